//! Checks that a plural has the categories of its language.

use slashfmt_runtime::__compiler::locale::Category;

use super::checker::Checker;
use super::usage::Usage;
use crate::model::{ArmKey, Code, Finding, Message, Selector, Span};
use crate::words::{list_briefly, quoted};

impl Checker<'_> {
    /// Checks every plural in `message`, which findings call `label`.
    pub(super) fn check_plurals(&mut self, label: &dyn Fn() -> String, message: &Message) {
        for selector in message.selectors() {
            let found = self.plural_findings(&label(), selector);
            self.found.extend(found);
            for arm in &selector.arms {
                self.check_plurals(&|| format!("{}.{}", label(), arm.key), &arm.message);
            }
        }
    }

    fn plural_findings(&self, label: &str, selector: &Selector) -> Vec<Finding> {
        let (usage, mut found) = (&self.usage, Vec::new());
        let mut lacking = usage.categories().to_vec();
        for arm in &selector.arms {
            let ArmKey::Category(category) = arm.key else { continue };
            lacking.retain(|&other| other != category);
            if self.is_spare(selector, &arm.key) {
                let (name, tag) = (category.name(), self.tag);
                let title = format!(
                    "`{label}.{name}` would never be used: `{tag}` has no plural category `{name}`"
                );
                let help = "remove it; a text for one particular count is a message of its own";
                found.push(
                    Finding::new(Code::SpareForm, title, arm.span, help)
                        .note(self.categories_note(usage)),
                );
            }
        }
        lacking.retain(|&category| usage.is_needed(category));
        if !lacking.is_empty() {
            found.push(self.lacks(label, selector.span, &lacking, usage));
        }
        found
    }

    /// Whether no number reaches the arm with `key`.
    pub(super) fn is_spare(&self, _selector: &Selector, key: &ArmKey) -> bool {
        matches!(key, ArmKey::Category(category) if !self.usage.categories().contains(category))
    }

    pub(super) fn categories_note(&self, usage: &Usage) -> String {
        let tag = self.tag;
        if usage.is_known() {
            format!("`{tag}` has {}", names(usage.categories()))
        } else {
            format!("CLDR has no plural rules for `{tag}`, so `other` serves every count")
        }
    }

    pub(super) fn lacks(
        &self,
        label: &str,
        span: Span,
        lacking: &[Category],
        usage: &Usage,
    ) -> Finding {
        let title =
            format!("the plural `{label}` lacks {}, which `{}` needs", names(lacking), self.tag);
        Finding::new(
            Code::MissingForm,
            title,
            span,
            format!("add {}", with_examples(lacking, usage)),
        )
    }
}

/// "`one` (for 1) and `other` (for 0, 2, 3, …)".
pub(super) fn with_examples(categories: &[Category], usage: &Usage) -> String {
    list_briefly(
        categories
            .iter()
            .map(|&category| format!("`{}` (for {})", category.name(), usage.examples(category))),
    )
}

fn names(categories: &[Category]) -> String {
    list_briefly(categories.iter().map(|category| quoted(category.name())))
}
