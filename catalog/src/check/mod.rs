//! Checks the source locale, and each translation against it.
//!
//! `source` and `translation` go through a file's keys. `shape` tells what a table is, and `text`
//! and `table` read a value into a message. `plural` and `placeholders` check the message, the latter along
//! each of its `paths`, and `arms` looks for a mistyped arm.

mod arms;
mod checker;
mod html;
mod name;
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
pub use name::rust_name;
pub use samples::samples;
pub use source::SourceLocale;
pub use translation::Progress;
