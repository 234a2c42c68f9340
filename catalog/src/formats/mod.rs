//! Finds a folder's files, and parses them.
//!
//! `open` is the entry point. `walk` finds the files in a `folder`, `listing` groups them by
//! locale, and `decode` reads their text. From there:
//!
//! - `toml`, `json` and `yaml` give the entries of `value`, which become a `tree` of keys. The
//!   checks then parse its texts.
//! - `fluent` and `rust_i18n` give finished messages.

mod contents;
mod decode;
mod embedded;
mod file;
mod fluent;
mod folder;
mod json;
mod limits;
mod listing;
mod open;
mod parse;
mod quoted;
mod rust_i18n;
mod toml;
mod tree;
mod value;
mod walk;
mod yaml;

pub use contents::{Contents, Listing};
pub use decode::document;
pub use embedded::EmbeddedFolder;
pub use file::{FileFormat, shown_path};
pub use folder::{Disk, Folder};
pub use limits::{MAX_MESSAGES, too_many_messages};
pub use open::{open, open_over, tags};
pub use tree::{DottedKey, KeyNode, Selection, TableKind, Tree};
pub use value::FileText;
pub use walk::is_named_as_locale;

use crate::model::{CatalogFinding, Document};

/// The keys of a document, or `None` after a syntax error.
pub fn tree<'a>(
    document: &'a Document,
    format: FileFormat,
    is_source: bool,
    faults: &mut Vec<CatalogFinding>,
) -> Option<Tree<'a>> {
    let entries = parse::entries(&document.text, format, faults)?;
    Some(Tree::new(entries, is_source, faults))
}
