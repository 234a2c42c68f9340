//! From a text to its keys, in any format that holds a tree of them.

use super::file::Format;
use super::value::Entry;
use super::{json, toml, yaml};
use crate::model::Finding;

/// The keys at the top of `text`, or `None` after a syntax error.
pub fn entries<'a>(
    text: &'a str,
    format: Format,
    faults: &mut Vec<Finding>,
) -> Option<Vec<Entry<'a>>> {
    match format {
        Format::Toml => toml::entries(text, faults),
        Format::Json => json::entries(text, faults),
        Format::Yaml => yaml::entries(text, faults),
        Format::Fluent => unreachable!("Fluent has no tree of keys, and its own reader"),
    }
}
