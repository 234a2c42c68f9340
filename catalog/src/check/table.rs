//! Reading a value of a file, a text or a table of texts, into a message.

use slashfmt_runtime::__compiler::locale::Category;

use super::checker::Checker;
use super::shape;
use crate::formats::{Key, Node, Text, Tree};
use crate::model::{Argument, Arm, ArmKey, Code, Finding, Message, Name, Part, Selector};
use crate::syntaxes::Mistakes;
use crate::words::quoted;

impl Checker<'_> {
    /// The message in `text`, which is broken if its syntax is.
    pub(super) fn text(&mut self, key: &Key<'_>, text: &Text<'_>) -> Message {
        let mut mistakes = Mistakes::default();
        let mut message =
            self.options.syntax.read(&text.content, text.span.clone().into(), &mut mistakes);
        if self.is_source {
            message.written = (*text.content).into();
        }
        if !mistakes.shown.is_empty() {
            (message.parts, message.is_broken) = (Vec::new(), true);
        }
        for mistake in mistakes.shown {
            let title = format!("in `{key}`, {}", mistake.summary);
            let counts_from_zero = self.is_source && &text.content[mistake.span.clone()] == "{0}";
            let mut fault =
                Finding::new(Code::Syntax, title, message.span.within(mistake.span), mistake.help);
            if counts_from_zero {
                fault = fault.note(r#"a catalog that counts from `{0}` needs `syntax = "dotnet"`"#);
            }
            self.found.push(Finding { more: std::mem::take(&mut mistakes.more), ..fault });
        }
        message
    }

    /// The plural in `table`, which is the value of `node`.
    pub(super) fn table(&mut self, key: &Key<'_>, node: &Node<'_>, table: &Tree<'_>) -> Message {
        let mut arms = Vec::new();
        for node in table.nodes.iter().filter(|node| !node.is_blank()) {
            let key = Key { parent: Some(key), part: &node.part };
            let arm_key = ArmKey::word(&node.part);
            if matches!(arm_key, ArmKey::Text(_)) {
                self.found.push(self.no_category(&key, node));
                continue;
            }
            let message = match &node.text {
                Some(text) => self.text(&key, text),
                None => {
                    if node.table.is_some() {
                        let title = format!("the plural form `{key}` is a table, not a text");
                        self.found.push(Finding::new(
                            Code::Shape,
                            title,
                            node.span.clone(),
                            "write a text in quotes",
                        ));
                    }
                    Message { is_broken: true, ..Message::default() }
                }
            };
            arms.push(Arm { key: arm_key, message, span: node.span.clone().into() });
        }
        arms.sort_by(|a, b| a.key.cmp(&b.key));
        let span = node.span.clone().into();
        let mut message = Message { span, ..Message::default() };
        // The last is `other`, unless the language needs none.
        match arms.len().checked_sub(1) {
            Some(default) => {
                let argument = Argument::plain(Name::Number(0), span);
                message.push(Part::Selector(Box::new(Selector {
                    argument,
                    is_ordinal: false,
                    arms,
                    default,
                    span,
                })));
            }
            None => {
                let mut needed: Vec<Category> = self.usage.categories().to_vec();
                needed.retain(|&category| self.usage.is_needed(category));
                self.found.push(self.lacks(&key.to_string(), span, &needed, &self.usage));
                message.is_broken = true;
            }
        }
        message
    }

    fn no_category(&self, key: &Key<'_>, node: &Node<'_>) -> Finding {
        let title = format!(
            "in the plural `{}`, {} is no category",
            key.parent.unwrap_or(key),
            quoted(&node.part)
        );
        let help = match shape::near_miss(&node.part)
            .filter(|meant| self.usage.categories().contains(meant))
        {
            Some(meant) => format!("write `{}`", meant.name()),
            None => "remove it, or make it a message of its own".to_owned(),
        };
        Finding::new(Code::SpareForm, title, node.span.clone(), help)
            .note(self.categories_note(&self.usage))
    }
}
