//! From a folder to a tree of keys for each locale.

mod document;
mod folder;
mod json;
mod listing;
mod toml;
mod tree;
mod value;

pub use document::{Document, Format, document};
pub use folder::{Disk, Folder};
pub use listing::{LocaleFile, find_source, list};
pub use tree::{Key, Kind, Node, Tree, tree};
pub use value::Text;

/// The most bytes in a file.
const MAX_BYTES: usize = 16 << 20;

/// The most parts in a key, whether they come from nesting or from dots.
const MAX_DEPTH: usize = 16;
