//! From a text to its keys, in any format that holds a tree of them.

use super::value::FileEntry;
use super::{json, toml, yaml};
use crate::folder::FileFormat;
use crate::model::Finding;

/// Gives the keys at the top of a text, or `None` after a syntax error.
pub type KeyParser = for<'a> fn(&'a str, &mut Vec<Finding>) -> Option<Vec<FileEntry<'a>>>;

/// The parser for `format`, if that holds a tree of keys.
pub fn parser(format: FileFormat) -> Option<KeyParser> {
    match format {
        FileFormat::Toml => Some(toml::entries),
        FileFormat::Json => Some(json::entries),
        FileFormat::Yaml => Some(yaml::entries),
        FileFormat::Fluent | FileFormat::Po => None,
    }
}
