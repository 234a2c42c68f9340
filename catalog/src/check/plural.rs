//! Checks that a plural has the categories of its language.

use std::collections::BTreeSet;

use slashfmt_locale::Category;

use super::checker::Checker;
use crate::model::{
    ArgumentName, Arm, ArmKey, Code, Finding, MessagePart, MessageTree, Selector, Signature, Span,
};
use crate::options::Syntax;
use crate::syntaxes::Dialect;

impl Checker<'_> {
    /// Checks every plural in `message`, which findings call `label`.
    pub(super) fn check_plurals(&mut self, label: &dyn Fn() -> String, message: &MessageTree) {
        for selector in message.selectors() {
            let label = label();
            if selector.counts() && selector.formula.is_none() {
                let is_fault = !self.is_lenient();
                let found = self.plural_findings(&label, selector);
                self.found.extend(found.into_iter().map(|finding| finding.fault_if(is_fault)));
            }
            for arm in selector.arms.iter().filter(|arm| arm.message.selectors().next().is_some()) {
                let label = self.arm_label(&label, &arm.key);
                self.check_plurals(&|| label.clone(), &arm.message);
            }
        }
    }

    fn plural_findings(&self, label: &str, selector: &Selector) -> Vec<Finding> {
        let (usage, mut found) = (self.usage_for(selector.is_ordinal), Vec::new());
        let has = |category: Category| {
            selector.arms.iter().any(|arm| arm.key == ArmKey::Category(category))
        };
        let is_like_ordinal = !selector.is_ordinal
            && has(Category::Two)
            && has(Category::Few)
            && self.tag.to_string().split('-').next() == Some("en");
        for arm in selector.arms.iter().filter(|arm| self.is_spare(selector, &arm.key)) {
            let (label, kind) = (
                self.arm_label(label, &arm.key),
                if selector.is_ordinal { "ordinal" } else { "plural" },
            );
            let title = format!(
                "`{label}` would never be used: `{}` has no {kind} category `{}`",
                self.tag, arm.key
            );
            let help = match (self.dialect, is_like_ordinal) {
                (Dialect::Fluent, true) => {
                    r#"for 1st, 2nd and 3rd, select by `NUMBER($n, type: "ordinal")`"#.to_owned()
                }
                (Dialect::Fluent, false) => {
                    "remove it; the variant for one particular count is written as `[0]`".to_owned()
                }
                (Dialect::Strings(Syntax::Icu), true) => {
                    "for 1st, 2nd and 3rd, write `selectordinal`".to_owned()
                }
                (Dialect::Strings(Syntax::Icu), false) => {
                    "remove it; the arm for one particular count is written as `=0`".to_owned()
                }
                (Dialect::Strings(Syntax::I18next), _) => "remove it".to_owned(),
                (_, true) => {
                    let name = self.dialect.spell(&selector.argument.name);
                    let name = name.trim_matches(['`', '{', '}']);
                    format!(r#"for 1st, 2nd and 3rd, add `"$ordinal" = "{name}"` to the table"#)
                }
                (_, false) => {
                    r#"remove it; the arm for one particular count is written as `"=0"`"#.to_owned()
                }
            };
            found.push(Finding::new(Code::SpareForm, title, arm.span, help).note(usage.note()));
        }
        let lacking = self.lacking(selector);
        if !lacking.is_empty() {
            found.push(usage.lacks(label, selector.span, &lacking));
        }
        found
    }

    /// The categories that have no arm, unless each of their numbers has its own.
    pub(super) fn lacking(&self, selector: &Selector) -> Vec<Category> {
        let usage = self.usage_for(selector.is_ordinal);
        let has = |key: ArmKey| selector.arms.iter().any(|arm| arm.key == key);
        let has_each = |counts: &[u32]| {
            counts.iter().all(|count| has(ArmKey::Exact(count.to_string().into())))
        };
        let mut lacking = usage.needed();
        lacking.retain(|&category| {
            !has(ArmKey::Category(category)) && !usage.few_counts(category).is_some_and(has_each)
        });
        lacking
    }

    /// Finds a plural of the source that `message`, whose key is at `span`, has turned into text.
    pub(super) fn check_kept_plurals(
        &mut self,
        message: &MessageTree,
        signature: &Signature,
        span: Span,
    ) {
        if !signature.parameters.iter().any(|parameter| parameter.is_counted) {
            return;
        }
        let is_by_category = |selector: &Selector| {
            let is_form =
                |arm: &Arm| matches!(arm.key, ArmKey::Category(it) if it != Category::Other);
            selector.is_plural || selector.arms.iter().any(is_form)
        };
        let own = selected(message, &Selector::counts);
        let is_lost = |(name, is_ordinal): &(&ArgumentName, bool)| {
            self.usage_for(*is_ordinal).categories().len() > 1
                && !own.contains(&(*name, false))
                && !own.contains(&(*name, true))
        };
        let Some((name, is_ordinal)) =
            selected(&signature.message, &is_by_category).into_iter().find(is_lost)
        else {
            return;
        };
        let (label, usage) = (signature.label(), self.usage_for(is_ordinal));
        let title = match message.selectors().next() {
            None => format!("`{label}` is a text here, but a plural in the source"),
            Some(_) => format!(
                "`{label}` has no plural of {}, which the source has",
                self.dialect.spell(name)
            ),
        };
        let form = match self.dialect {
            Dialect::Fluent => "a selector",
            Dialect::Strings(Syntax::Icu) => "a `plural`",
            Dialect::Strings(Syntax::I18next) => "keys that end",
            Dialect::Strings(_) => "a table",
        };
        let help = format!("write {form} with {}", usage.with_examples(&usage.needed()));
        self.found
            .push(Finding::new(Code::MissingForm, title, span, help).fault_if(!self.is_lenient()));
    }
}

/// The arguments of the selectors that are `wanted`, each with whether it is an ordinal.
fn selected<'a>(
    message: &'a MessageTree,
    wanted: &dyn Fn(&Selector) -> bool,
) -> BTreeSet<(&'a ArgumentName, bool)> {
    let mut found = BTreeSet::new();
    message.walk(&mut |part| {
        if let MessagePart::Selector(selector) = part
            && wanted(selector)
        {
            found.insert((&selector.argument.name, selector.is_ordinal));
        }
    });
    found
}
