//! From a folder to a tree of keys for each file.

mod decode;
mod file;
mod fluent;
mod folder;
mod json;
mod limits;
mod listing;
mod open;
mod quoted;
mod toml;
mod tree;
mod value;
mod walk;

pub use decode::document;
pub use file::{Format, shown_path};
pub use folder::{Disk, Folder};
pub use limits::MAX_MESSAGES;
pub use open::{Contents, Listing, open};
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
    let entries = match format {
        Format::Toml => toml::entries(&document.text, faults),
        Format::Json | Format::Yaml => json::entries(&document.text, faults),
        Format::Fluent => unreachable!("its reader makes entries"),
    }?;
    Some(Tree::new(entries, is_macro_style, faults))
}
