//! Parses a catalog's files, and hands each message to a `receiver` as an entry with its spans.
//!
//! `open` lists the folder, and picks the container. `decode` gives a file's text. From there:
//!
//! - `toml`, `json` and `yaml` give keys and `value`s. `keys` reads those as namespaces, plurals and
//!   texts, and `rust_i18n` and `i18next` in those libraries' layouts.
//! - `po` reads gettext's files.
//! - `fluent` has a grammar of its own for the texts too, whose references `linked` writes out.

mod decode;
mod fluent;
mod i18next;
mod json;
mod keys;
mod linked;
mod open;
mod parse;
mod po;
mod quoted;
mod receiver;
mod rust_i18n;
mod toml;
mod value;
mod wrapped;
mod yaml;

pub use fluent::{FluentName, fluent_names};
pub use i18next::i18next_prefix;
pub use open::{Listing, open, tags};
pub use parse::parser;
pub use po::{COUNT, PoEntry, PoReader, PoText, gettext_key, po_entries};
pub use receiver::{Receiver, Role};
pub use value::{FileEntry, FileValue};
