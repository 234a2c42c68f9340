//! Messages that refer to each other, as Fluent's do.
//!
//! A container turns each text into a `pattern`. A locale's patterns are its `definitions`. Once all
//! locales have theirs, `inline` and `select` replace each reference with the text that it refers to,
//! which they look up in the `library`. `files` goes through the locales.

mod definitions;
mod files;
mod inline;
mod library;
mod limits;
mod pattern;
mod scope;
mod select;

pub use definitions::{Definition, Definitions};
pub use files::LinkedFiles;
pub use library::Resources;
pub use limits::{MAX_SIZE, too_deep, too_large};
pub use pattern::{
    Element, Expression, Literal, NumberOptions, Pattern, Placeable, TermArgument, Variant,
};
pub use scope::no_number;
