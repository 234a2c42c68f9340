//! Checks the source locale, and each translation against it.
//!
//! - `source` and `translation` go through a file's keys, with the state in `checker`.
//! - `shape` decides whether a table is a plural or a namespace. `text` and `table` then read a
//!   value into a message.
//! - `plural` checks a message's forms, `placeholders` checks each of its `paths` against the
//!   source, `additions` looks for what only it has, and `html` and `links` check its markup.

mod additions;
mod checker;
mod html;
mod links;
mod paths;
mod placeholders;
mod plural;
mod samples;
mod shape;
mod source;
mod table;
mod text;
mod translation;
mod usage;

pub use checker::Checker;
pub use samples::samples;
pub use source::SourceLocale;
pub use translation::Progress;
