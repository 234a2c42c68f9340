//! From a text to its keys, in any format that holds a tree of them.

use super::file::FileFormat;
use super::value::FileEntry;
use super::{json, toml, yaml};
use crate::model::CatalogFinding;

/// The keys at the top of `text`, or `None` after a syntax error.
pub fn entries<'a>(
    text: &'a str,
    format: FileFormat,
    faults: &mut Vec<CatalogFinding>,
) -> Option<Vec<FileEntry<'a>>> {
    match format {
        FileFormat::Toml => toml::entries(text, faults),
        FileFormat::Json => json::entries(text, faults),
        FileFormat::Yaml => yaml::entries(text, faults),
        FileFormat::Fluent => unreachable!("Fluent has no tree of keys, and its own reader"),
    }
}
