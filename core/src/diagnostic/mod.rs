//! Builds the text of an error: a summary, an excerpt with carets, and a help.
//!
//! `excerpt` lays that out in a buffer from `message`, `width` lines the carets up, and `nearest`
//! suggests a name for a misspelt one. All of it is `const`, so that a procedural macro, constant
//! evaluation and a running program give the same words. Only `help`, for escaping, is not.

mod excerpt;
mod help;
mod message;
mod nearest;
mod width;

pub use excerpt::{report, report_with_cause, report_with_label};
pub use help::help_for;
pub use message::BoundedText;
pub(crate) use nearest::equal;
pub use nearest::{edit_distance, nearest};
pub(crate) use width::char_at;
