//! Checks that a plural has the categories of its language.

use std::ops::Range;

use slashfmt_runtime::__compiler::locale::Category;

use super::{Body, Checker, shape};
use crate::read::{Key, Node, Text, Tree};
use crate::report::Fault;
use crate::report::words::{list_briefly, quoted};
use crate::template::Template;

/// A text that has been read: a plural's form, or a plain message as its `other`.
pub struct ReadForm<'a> {
    pub category: Category,
    pub key: Key<'a>,
    pub text: &'a Text<'a>,
    pub template: Template,
}

impl Checker<'_> {
    pub(super) fn form<'a>(
        &mut self,
        category: Category,
        key: Key<'a>,
        text: &'a Text<'a>,
    ) -> Option<ReadForm<'a>> {
        Some(ReadForm { category, key, text, template: self.template(&key, text)? })
    }

    /// The sound forms of the plural at `span`, in CLDR's order.
    pub(super) fn forms<'a>(
        &mut self,
        key: &'a Key<'a>,
        span: &Range<usize>,
        table: &'a Tree<'a>,
    ) -> Vec<ReadForm<'a>> {
        let mut forms = Vec::new();
        let mut lacking = self.usage.categories().to_vec();
        for node in table.nodes.iter().filter(|node| !node.is_blank()) {
            let key = Key { parent: Some(key), part: &node.part };
            let Some(category) = self.category(&key, node) else { continue };
            lacking.retain(|&other| other != category);
            if let Some(text) = &node.text {
                forms.extend(self.form(category, key, text));
            } else if node.table.is_some() {
                let title = format!("the plural form `{key}` is a table, not a text");
                self.faults.push(Fault::new(title, node.span.clone(), "write a text in quotes"));
            }
        }
        lacking.retain(|&category| self.usage.is_needed(category));
        if !lacking.is_empty() {
            self.faults.push(self.lacks(key, span, &lacking));
        }
        forms.sort_by_key(|form| form.category);
        forms
    }

    /// A template for each category of the language. Where a rare one is absent, `other` serves.
    pub(super) fn plural_body(&self, forms: &[ReadForm<'_>]) -> Body {
        let find = |category: Category| forms.iter().find(|form| form.category == category);
        let forms = self
            .usage
            .categories()
            .iter()
            .map(|&category| find(category).or(find(Category::Other)));
        // Only a category of fractions can be left without a form, and no count reaches that.
        forms.map(|form| form.map(|form| form.template.clone()).unwrap_or_default()).collect()
    }

    fn category(&mut self, key: &Key<'_>, node: &Node<'_>) -> Option<Category> {
        let (tag, categories) = (self.tag, self.usage.categories());
        let (title, fix) = match shape::category(&node.part) {
            Some(category) if categories.contains(&category) => return Some(category),
            Some(category) => (
                format!(
                    "`{key}` would never be used: `{tag}` has no plural category `{}`",
                    category.name()
                ),
                "remove it; a text for one particular count is a message of its own".to_owned(),
            ),
            None => (
                format!(
                    "in the plural `{}`, {} is no category",
                    key.parent.unwrap_or(key),
                    quoted(&node.part)
                ),
                match shape::near_miss(&node.part).filter(|meant| categories.contains(meant)) {
                    Some(meant) => format!("write `{}`", meant.name()),
                    None => "remove it, or make it a message of its own".to_owned(),
                },
            ),
        };
        let note = if self.usage.is_known() {
            format!("`{tag}` has {}", names(categories))
        } else {
            format!("CLDR has no plural rules for `{tag}`, so `other` serves every count")
        };
        self.faults.push(Fault::new(title, node.span.clone(), fix).note(note));
        None
    }

    fn lacks(&self, key: &Key<'_>, span: &Range<usize>, lacking: &[Category]) -> Fault {
        let title =
            format!("the plural `{key}` lacks {}, which `{}` needs", names(lacking), self.tag);
        Fault::new(title, span.clone(), format!("add {}", self.with_examples(lacking)))
    }

    /// "`one` (for 1) and `other` (for 0, 2, 3, …)".
    pub(super) fn with_examples(&self, categories: &[Category]) -> String {
        list_briefly(categories.iter().map(|&category| {
            format!("`{}` (for {})", category.name(), self.usage.examples(category))
        }))
    }
}

fn names(categories: &[Category]) -> String {
    list_briefly(categories.iter().map(|category| quoted(category.name())))
}
