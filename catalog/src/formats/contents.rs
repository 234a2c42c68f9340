//! What the reader of any format hands to the checks.

use std::sync::Arc;

use super::file::File;
use crate::model::{CatalogFinding, Document, FolderLocale, MessageEntry};
use crate::options::Syntax;

/// A folder's locales, before they are checked.
pub struct Listing {
    /// In the order of their tags.
    pub locales: Vec<FolderLocale>,
    /// One for each locale.
    pub contents: Vec<Contents>,
    /// The index of the source locale, if the folder has it.
    pub source: Option<usize>,
    /// How the texts write their placeholders.
    pub syntax: Syntax,
}

/// What one locale holds.
#[derive(Default)]
pub struct Contents {
    /// The files that hold a tree of keys. They are parsed later, one at a time, since the source
    /// decides whether a table is a plural or a namespace.
    pub files: Vec<File>,
    /// The messages that the format has already parsed, in the order of the files.
    pub entries: Vec<MessageEntry>,
    /// Faults in the files of `entries` that belong to no message, such as those of a Fluent term.
    pub faults: Vec<(Arc<Document>, CatalogFinding)>,
    /// Whether a file that would have given entries could not be read.
    pub is_partial: bool,
}
