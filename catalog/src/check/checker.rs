//! What the checks of one locale share.

use std::sync::Arc;

use slashfmt_locale::Tag;

use super::usage::CategoryCounts;
use crate::formats::FileFormat;
use crate::model::{ArmKey, CatalogFinding, FolderLocale, Selector};
use crate::options::{Options, Syntax};
use crate::words::clip;

/// Checks the texts of one locale.
pub struct Checker<'a> {
    pub(super) options: &'a Options,
    pub(super) syntax: Syntax,
    pub(super) tag: Tag,
    /// Which counts each cardinal category covers. `ordinal_usage` is the same for ordinals.
    pub(super) usage: CategoryCounts,
    ordinal_usage: CategoryCounts,
    pub(super) is_source: bool,
    /// The format of the current file, if it holds a tree of keys.
    pub format: Option<FileFormat>,
    /// What has been found in the current file.
    pub found: Vec<CatalogFinding>,
}

impl<'a> Checker<'a> {
    pub fn new(
        locale: &FolderLocale,
        is_source: bool,
        syntax: Syntax,
        options: &'a Options,
    ) -> Self {
        let [usage, ordinal_usage] =
            [false, true].map(|is_ordinal| CategoryCounts::of(&locale.plural_tag, is_ordinal));
        Self {
            options,
            syntax,
            tag: locale.tag,
            usage,
            ordinal_usage,
            is_source,
            format: None,
            found: Vec::new(),
        }
    }

    pub(super) fn usage_for(&self, is_ordinal: bool) -> &CategoryCounts {
        if is_ordinal { &self.ordinal_usage } else { &self.usage }
    }

    /// Whether a missing plural form is only a notice, because the default arm is used instead.
    pub(super) fn is_lenient(&self) -> bool {
        self.options.lenient_plurals || self.syntax == Syntax::Fluent
    }

    /// Whether no number reaches the arm with `key`.
    pub(super) fn is_spare(&self, selector: &Selector, key: &ArmKey) -> bool {
        let is_default = self.is_lenient() && selector.arms[selector.default].key == *key;
        matches!(key, ArmKey::Category(category) if !is_default && !self.usage_for(selector.is_ordinal).categories().contains(category))
    }

    /// The name by which findings refer to an arm of the message `label`, such as `files.one`.
    pub(super) fn arm_label(&self, label: &str, key: &ArmKey) -> String {
        let key = key.to_string();
        match self.syntax {
            Syntax::Fluent => format!("{label}[{}]", clip(key.trim_start_matches('='))),
            _ => format!("{label}.{}", clip(&key)),
        }
    }

    /// Sets the key of the findings from the index `start` on, and returns whether one is a fault.
    pub(super) fn settle(&mut self, start: usize, key: impl FnOnce() -> Arc<str>) -> bool {
        let new = &mut self.found[start..];
        if !new.is_empty() {
            let key = key();
            new.iter_mut().for_each(|finding| finding.key = Some(key.clone()));
        }
        new.iter().any(CatalogFinding::is_fault)
    }
}
