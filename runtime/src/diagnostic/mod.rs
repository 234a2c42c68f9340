//! The shape of an error's text. It is all `const`, so that a procedural macro, constant
//! evaluation and a running program use the same words.

mod excerpt;
mod message;
mod nearest;
mod width;

pub use excerpt::{report, report_with_cause};
pub use message::BoundedText;
pub(crate) use nearest::equal;
pub use nearest::{edit_distance, nearest};
pub(crate) use width::char_at;
