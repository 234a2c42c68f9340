//! Reading a table of a TOML, JSON or YAML file into a selector.

use slashfmt_core::syntax::is_name;
use slashfmt_locale::Category;

use super::reader::KeyReader;
use super::shape;
use super::tree::{DottedKey, KeyNode, Selection, TableKind, Tree};
use crate::containers::value::FileText;
use crate::folder::FileFormat;
use crate::limits::MAX_ARMS;
use crate::model::{
    ArgumentName, Arm, ArmKey, Code, Finding, MessagePart, MessageTree, PrintedArgument, Selector,
    Signature, Span,
};
use crate::options::Syntax;
use crate::words::quoted;

impl KeyReader<'_> {
    /// The message in `table`, the value of `node`. A translation has the source's `signature`.
    pub(super) fn table(
        &mut self,
        key: &DottedKey<'_>,
        node: &KeyNode<'_>,
        table: &Tree<'_>,
        signature: Option<&Signature>,
    ) -> MessageTree {
        let mut message =
            self.selector(key, node, table, signature.map(|signature| &signature.message));

        // A plural that names no argument is chosen by `count`, or in a numbered message by the
        // first argument.
        let mut is_numbered = self.texts.options.syntax == Syntax::Dotnet;
        signature.map_or(&message, |signature| &signature.message).walk(&mut |part| {
            is_numbered |= part
                .argument()
                .is_some_and(|argument| matches!(argument.name, ArgumentName::Number(_)));
        });
        message.walk_mut(&mut |part| {
            if let MessagePart::Selector(selector) = part
                && selector.argument.name == unnamed()
            {
                selector.argument.name = if is_numbered {
                    ArgumentName::Number(0)
                } else {
                    ArgumentName::Named("count".into())
                };
            }
        });
        message
    }

    /// Reads `table` as a selector. Unless it has its own `$plural`, `$select` or `$ordinal`, it
    /// selects as `model` does, which is the matching part of the source's message.
    fn selector(
        &mut self,
        key: &DottedKey<'_>,
        node: &KeyNode<'_>,
        table: &Tree<'_>,
        model: Option<&MessageTree>,
    ) -> MessageTree {
        let span: Span = node.span.clone().into();
        let (mut message, model) = (
            MessageTree { span, ..MessageTree::default() },
            model.and_then(|model| model.selectors().next()),
        );
        if table.kind == Some(TableKind::Empty) {
            if !table.nodes.is_empty() || table.selects.is_some() {
                let title = format!("`{key}` is marked as empty, but has other keys");
                self.found.push(Finding::new(
                    Code::Shape,
                    title,
                    span,
                    "remove them, or remove `$kind`",
                ));
            }
            return message;
        }
        let (selection, argument) = match (table.selects.as_deref(), model) {
            (Some((selection, name)), _) => (
                *selection,
                PrintedArgument::plain(self.selected_name(key, name), name.span.clone().into()),
            ),
            (None, Some(model)) if table.kind.is_none() || model.is_plural => {
                (selection_of(model), PrintedArgument::plain(model.argument.name.clone(), span))
            }
            (None, _) => (Selection::Plural, PrintedArgument::plain(unnamed(), span)),
        };
        let (is_plural, is_ordinal) =
            (selection != Selection::Text, selection == Selection::Ordinal);
        // A nested table follows the source's nested selector, unless the translation has nested
        // them in another order.
        let inner_model = |arm_key: &ArmKey| {
            model
                .filter(|model| model.argument.name == argument.name)
                .map(|model| &model.arm(Some(arm_key)).message)
        };

        let mut arms: Vec<Arm> = Vec::new();
        for node in table.nodes.iter().filter(|node| !node.is_blank()) {
            let key = DottedKey { parent: Some(key), part: &node.part };
            let Some(arm_key) = self.arm_key(&key, node, selection) else { continue };
            if arms.len() == MAX_ARMS {
                let title =
                    format!("`{}` has more than {MAX_ARMS} arms", key.parent.unwrap_or(&key));
                self.found.push(Finding::new(
                    Code::Limit,
                    title,
                    node.span.clone(),
                    "make each a message of its own",
                ));
                break;
            }
            if arms.iter().any(|arm| arm.key == arm_key) {
                let title = format!("`{key}` is a second arm for `{arm_key}`");
                self.found.push(Finding::new(
                    Code::DuplicateKey,
                    title,
                    node.span.clone(),
                    "remove one of the two",
                ));
                continue;
            }
            let message = self.arm(&key, node, inner_model(&arm_key));
            arms.push(Arm { key: arm_key, message, span: node.span.clone().into() });
        }
        arms.sort_by(|a, b| a.key.cmp(&b.key));

        // A plural's last category is `other`, unless its language needs none for whole numbers.
        let is_default = |arm: &Arm| {
            arm.key == ArmKey::Category(Category::Other)
                || (is_plural && matches!(arm.key, ArmKey::Category(_)))
        };
        match arms.iter().rposition(is_default) {
            Some(default) => message.push(MessagePart::Selector(Box::new(Selector {
                is_ordinal,
                is_plural,
                ..Selector::new(argument, arms, default, span)
            }))),
            None => {
                self.found.push(match is_plural {
                    true => {
                        let usage = self.usage_for(is_ordinal);
                        usage.lacks(&key.to_string(), span, &usage.needed())
                    }
                    false => Finding::new(
                        Code::MissingForm,
                        format!("`{key}` has no default"),
                        span,
                        "add `other`, for every value that has no arm",
                    ),
                });
                message.is_broken = true;
            }
        }
        message
    }

    fn arm(
        &mut self,
        key: &DottedKey<'_>,
        node: &KeyNode<'_>,
        model: Option<&MessageTree>,
    ) -> MessageTree {
        match (&node.text, &node.table) {
            (Some(text), _) => self.text(key, text),
            (None, Some(table)) => self.selector(key, node, table, model),
            (None, None) => MessageTree { is_broken: true, ..MessageTree::default() },
        }
    }

    /// The argument in `"$plural" = "files"`.
    fn selected_name(&mut self, key: &DottedKey<'_>, text: &FileText<'_>) -> ArgumentName {
        let first = u16::from(self.texts.options.syntax == Syntax::Strict);
        let number = text.content.parse::<u16>().ok().and_then(|number| number.checked_sub(first));
        if number.is_none() && !is_name(&text.content) {
            let title = format!(
                "`{key}` selects by {}, which is no argument's name",
                quoted(&text.content)
            );
            self.found.push(Finding::new(
                Code::Syntax,
                title,
                text.span.clone(),
                "write only the name or number, without braces",
            ));
        }
        number.map_or_else(|| ArgumentName::Named((*text.content).into()), ArgumentName::Number)
    }

    fn arm_key(
        &mut self,
        key: &DottedKey<'_>,
        node: &KeyNode<'_>,
        selection: Selection,
    ) -> Option<ArmKey> {
        let exact = node.part.strip_prefix('=').and_then(ArmKey::number);
        let usage = self.usage_for(selection == Selection::Ordinal);
        let help = match (ArmKey::word(&node.part), &exact) {
            (_, Some(_)) => return exact,
            (word @ ArmKey::Category(_), _) => return Some(word),
            (word, _) if selection == Selection::Text => return Some(word),
            _ => match shape::near_miss(&node.part)
                .filter(|meant| usage.categories().contains(meant))
            {
                Some(meant) => format!("write `{}`", meant.name()),
                None if ArmKey::number(&node.part).is_some() => {
                    format!("write `\"={}\"`", node.part)
                }
                None if self.format == FileFormat::Toml => {
                    let header = key.parent.unwrap_or(key);
                    format!(
                        "if it is a message of its own, move it above the header `[{header}]`; else remove it"
                    )
                }
                None => "remove it, or make it a message of its own".to_owned(),
            },
        };
        let title = format!(
            "in the plural `{}`, {} is no category",
            key.parent.unwrap_or(key),
            quoted(&node.part)
        );
        self.found
            .push(Finding::new(Code::SpareForm, title, node.span.clone(), help).note(usage.note()));
        None
    }
}

/// Stands for the argument of a plural that names none, until the whole message has been read.
fn unnamed() -> ArgumentName {
    ArgumentName::Named("".into())
}

fn selection_of(selector: &Selector) -> Selection {
    match (selector.is_plural, selector.is_ordinal) {
        (_, true) => Selection::Ordinal,
        (true, false) => Selection::Plural,
        (false, false) => Selection::Text,
    }
}
