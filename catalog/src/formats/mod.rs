//! From a folder to a tree of keys for each file.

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
pub use embedded::Embedded;
pub use file::{Format, shown_path};
pub use folder::{Disk, Folder};
pub use limits::{MAX_MESSAGES, too_many_messages};
pub use open::{open, open_over, tags};
pub use tree::{Key, Kind, Node, Selection, Tree};
pub use value::Text;

use crate::model::{Document, Finding};

/// The keys of a document, or `None` after a syntax error.
pub fn tree<'a>(
    document: &'a Document,
    format: Format,
    is_macro_style: bool,
    faults: &mut Vec<Finding>,
) -> Option<Tree<'a>> {
    let entries = parse::entries(&document.text, format, faults)?;
    Some(Tree::new(entries, is_macro_style, faults))
}
