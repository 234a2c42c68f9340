//! The limits on a folder and its files.

use crate::model::{Code, Finding, Span};

/// The most bytes in a file.
pub const MAX_BYTES: usize = 16 << 20;

/// The most bytes in all files of a catalog.
pub const MAX_TOTAL_BYTES: usize = 64 << 20;

/// The most parts in a key, whether they come from nesting or from dots.
pub const MAX_DEPTH: usize = 16;

/// The most files and folders below a catalog's folder, and the most locales.
pub const MAX_ENTRIES: usize = 100_000;

/// The most levels of subfolders.
pub const MAX_FOLDER_DEPTH: usize = 8;

/// The most messages of a catalog.
pub const MAX_MESSAGES: usize = 250_000;

/// The most arguments of a message. Each is a parameter of its function, and a slip such as
/// `{65000}` would keep the compiler busy for minutes.
pub const MAX_ARGUMENTS: u16 = 1000;

/// The most arms of one selector.
pub const MAX_ARMS: usize = 500;

/// The most bytes in the key of a namespace. Each message below it repeats them.
pub const MAX_PREFIX: usize = 256;

pub fn too_many_messages(span: Span) -> Finding {
    let title = "the catalog has more than 250,000 messages";
    Finding::new(Code::Limit, title, span, "split it into several catalogs")
}
