//! What the checks of one locale share.

use slashfmt_locale::{Category, Tag};

use crate::model::{Arm, ArmKey, CategoryCounts, Finding, FolderLocale, Selector};
use crate::options::{Options, Syntax};
use crate::syntaxes::Dialect;
use crate::words::clip;

/// Checks the texts of one locale.
pub struct Checker<'a> {
    pub options: &'a Options,
    pub(super) dialect: Dialect,
    pub tag: Tag,
    /// Which counts each cardinal and each ordinal category covers.
    usage: [CategoryCounts; 2],
    /// What has been found in the current message.
    pub found: Vec<Finding>,
}

impl<'a> Checker<'a> {
    pub fn new(locale: &FolderLocale, dialect: Dialect, options: &'a Options) -> Self {
        let usage = CategoryCounts::of(locale);
        Self { options, dialect, tag: locale.tag, usage, found: Vec::new() }
    }

    pub(super) fn usage_for(&self, is_ordinal: bool) -> &CategoryCounts {
        &self.usage[usize::from(is_ordinal)]
    }

    /// Whether a missing plural form is only a notice, because the default arm is used instead.
    pub(super) fn is_lenient(&self) -> bool {
        self.options.lenient_plurals
            || matches!(
                self.dialect,
                Dialect::Fluent | Dialect::Strings(Syntax::Icu | Syntax::I18next)
            )
    }

    /// Whether no number reaches the arm with `key`.
    pub(super) fn is_spare(&self, selector: &Selector, key: &ArmKey) -> bool {
        let is_default = self.is_lenient() && selector.arms[selector.default].key == *key;
        let categories = self.usage_for(selector.is_ordinal).categories();
        matches!(key, ArmKey::Category(it) if !categories.contains(it))
            && !is_default
            && !selector.takes_text
    }

    /// Whether at most two counts take `arm`.
    pub(super) fn serves_few(&self, (selector, arm): (&Selector, &Arm)) -> bool {
        let usage = self.usage_for(selector.is_ordinal);
        match (&arm.key, &selector.formula) {
            (ArmKey::Form(form), Some(formula)) => formula.counts[usize::from(*form)].len() <= 2,
            (&ArmKey::Category(it), _) => {
                it != Category::Other
                    && usage.few_counts(it).is_some_and(|counts| counts.len() <= 2)
            }
            (key, _) => matches!(key, ArmKey::Exact(_)),
        }
    }

    /// The name by which findings refer to an arm of the message `label`, such as `files.one`.
    pub(super) fn arm_label(&self, label: &str, key: &ArmKey) -> String {
        let key = key.to_string();
        match self.dialect {
            Dialect::Fluent => format!("{label}[{}]", clip(key.trim_start_matches('='))),
            Dialect::Strings(Syntax::Icu | Syntax::Gettext) => format!("{label}[{}]", clip(&key)),
            Dialect::Strings(Syntax::I18next) => format!("{label}_{}", key.replace("=0", "zero")),
            _ => format!("{label}.{}", clip(&key)),
        }
    }

    pub(super) fn has_fault(&self) -> bool {
        self.found.iter().any(Finding::is_fault)
    }
}
