//! What the checks of one locale share.

use std::sync::Arc;

use slashfmt_runtime::__compiler::locale::Tag;

use super::usage::Usage;
use crate::model::Finding;
use crate::options::Options;

/// Checks the texts of one locale.
pub struct Checker<'a> {
    pub(super) options: &'a Options,
    pub(super) tag: &'a Tag,
    pub(super) usage: Usage,
    pub(super) is_source: bool,
    /// What has been found in the current file.
    pub found: Vec<Finding>,
}

impl<'a> Checker<'a> {
    pub fn new(tag: &'a Tag, is_source: bool, options: &'a Options) -> Self {
        Self { options, tag, usage: Usage::of(tag), is_source, found: Vec::new() }
    }

    /// Gives `key` to the findings from `start` on, and says whether one of them is a fault.
    pub(super) fn settle(&mut self, start: usize, key: impl FnOnce() -> Arc<str>) -> bool {
        let new = &mut self.found[start..];
        if !new.is_empty() {
            let key = key();
            new.iter_mut().for_each(|finding| finding.key = Some(key.clone()));
        }
        new.iter().any(Finding::is_fault)
    }
}
