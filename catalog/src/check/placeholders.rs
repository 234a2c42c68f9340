//! Compares a message's placeholders with the source's.

use std::collections::{BTreeSet, HashSet};

use super::checker::Checker;
use super::paths::{self, Path};
use crate::model::{ArmKey, Code, Finding, Message, Name, Part, Signature, Span};
use crate::words::{clip, list_briefly, quoted};

/// The most arguments of a message. Each is a parameter of its function, and a slip such as
/// `{65000}` would keep the compiler busy for minutes.
const MAX_ARGUMENTS: u16 = 1000;

impl Checker<'_> {
    /// Checks the limit on the source's arguments. `label` is what findings call the message.
    pub(super) fn check_limit(&mut self, label: &dyn Fn() -> String, message: &Message) {
        let syntax = self.options.syntax;
        let too_high = message.parts.iter().find_map(|part| match part {
            Part::Argument(argument) if matches!(argument.name, Name::Number(MAX_ARGUMENTS..)) => {
                Some(argument)
            }
            _ => None,
        });
        if let Some(argument) = too_high {
            let spelt = syntax.spell(&argument.name);
            let title = format!(
                "`{}` uses {spelt}, but a message takes at most {MAX_ARGUMENTS} arguments",
                label()
            );
            let help = format!("number the arguments from {} up", syntax.spell(&Name::Number(0)));
            self.found.push(Finding::new(Code::Limit, title, argument.span, help));
        }
        for arm in message.selectors().flat_map(|selector| &selector.arms) {
            self.check_limit(&|| format!("{}.{}", label(), arm.key), &arm.message);
        }
    }

    /// Checks each whole path through `message`. For the source, that is the signature's own.
    pub(super) fn compare(&mut self, message: &Message, signature: &Signature) {
        // Most texts have no placeholder on either side.
        if signature.parameters.is_empty() && matches!(message.parts[..], [] | [Part::Text(_)]) {
            return;
        }
        let Some(paths) = paths::all(message) else {
            let title = format!(
                "`{}` has too many selectors to check every text that it can give",
                signature.label()
            );
            return self.found.push(Finding::new(
                Code::Limit,
                title,
                message.span,
                "split it into several messages",
            ));
        };
        let mut seen = HashSet::new();
        for path in &paths {
            if path.is_broken
                || path.turns.iter().any(|&(selector, arm)| self.is_spare(selector, &arm.key))
            {
                continue;
            }
            let comparison = Comparison {
                checker: self,
                path,
                model: Path::like(&signature.message, path),
                signature,
                message,
            };
            let mut found = comparison.foreign();
            // `{3}` in place of `{2}` is one mistake, not two.
            if found.is_empty() && !self.options.allow_unused {
                found.extend(comparison.dropped().into_iter().chain(comparison.dropped_count()));
            }
            // Several paths may lead through one faulty place.
            self.found.extend(
                found
                    .into_iter()
                    .filter(|finding| seen.insert((finding.span, finding.help.clone()))),
            );
        }
    }
}

/// One path of a message, beside the path that the source takes for the same arguments.
struct Comparison<'a> {
    checker: &'a Checker<'a>,
    message: &'a Message,
    path: &'a Path<'a>,
    model: Path<'a>,
    signature: &'a Signature,
}

impl Comparison<'_> {
    /// The placeholders that the source lacks.
    fn foreign(&self) -> Vec<Finding> {
        let known = || self.signature.parameters.iter().filter(|parameter| parameter.is_printed);
        let printed = self.path.parts.iter().filter_map(|part| match part {
            Part::Argument(argument) => Some(argument),
            _ => None,
        });
        let mut seen = BTreeSet::new();
        let foreign = printed.filter(|argument| {
            self.signature.parameter(&argument.name).is_none_or(|parameter| !parameter.is_printed)
                && seen.insert(&argument.name)
        });
        let mut help = None;
        foreign
            .map(|argument| {
                let title = format!(
                    "`{}` uses {}, which the source lacks",
                    self.label(),
                    self.spell(&[&argument.name])
                );
                let help = help.get_or_insert_with(|| {
                    match &known().map(|parameter| &parameter.name).collect::<Vec<_>>()[..] {
                        [] => "remove it: the source has no placeholders".to_owned(),
                        names => format!("use only {}", self.spell(names)),
                    }
                });
                self.with_source(Finding::new(
                    Code::ForeignPlaceholder,
                    title,
                    argument.span,
                    help.clone(),
                ))
            })
            .collect()
    }

    fn dropped(&self) -> Option<Finding> {
        let printed = self.path.printed();
        let mut dropped: Vec<&Name> = self.model.printed().into_iter().collect();
        dropped.retain(|name| !printed.contains(name) && !self.is_count(name));
        if dropped.is_empty() {
            return None;
        }
        let dropped = self.spell(&dropped);
        let title = format!("`{}` drops {dropped}, which the source has", self.label());
        Some(self.with_source(Finding::new(
            Code::DroppedPlaceholder,
            title,
            self.span(),
            self.put_back(&dropped),
        )))
    }

    /// If the source shows a count at all, a text needs it unless its arm tells the count.
    fn dropped_count(&self) -> Vec<Finding> {
        let (usage, printed) = (&self.checker.usage, self.path.printed());
        let shown = self
            .signature
            .parameters
            .iter()
            .filter(|parameter| parameter.is_printed && self.is_count(&parameter.name));
        let mut found = Vec::new();
        for name in shown.map(|parameter| &parameter.name).filter(|name| !printed.contains(name)) {
            let turn = self.path.turns.iter().find(|(selector, _)| selector.argument.name == *name);
            let category = match turn.map(|(_, arm)| &arm.key) {
                Some(ArmKey::Exact(_) | ArmKey::Text(_)) => continue,
                Some(&ArmKey::Category(category)) if usage.implies_count(category) => continue,
                Some(&ArmKey::Category(category)) => Some(category),
                None => None,
            };
            let count = self.spell(&[name]);
            let title = format!("`{}` drops the count, {count}", self.label());
            let serves =
                category.map_or("0, 1, 2, …".to_owned(), |category| usage.examples(category));
            let note = format!("in `{}` this form serves {serves}", self.checker.tag);
            found.push(
                Finding::new(Code::DroppedPlaceholder, title, self.span(), self.put_back(&count))
                    .note(note),
            );
        }
        found
    }

    fn is_count(&self, name: &Name) -> bool {
        self.signature.parameter(name).is_some_and(|parameter| parameter.is_counted)
    }

    fn put_back(&self, placeholders: &str) -> String {
        format!(r#"put {placeholders} into the text, or pass `unused = "allow"`"#)
    }

    /// The key, and the arms that were taken.
    fn label(&self) -> String {
        let arms =
            self.path.turns.iter().map(|(_, arm)| format!(".{}", clip(&arm.key.to_string())));
        self.signature.label() + &arms.collect::<String>()
    }

    fn span(&self) -> Span {
        self.path.turns.last().map_or(self.message.span, |(_, arm)| arm.message.span)
    }

    fn spell(&self, names: &[&Name]) -> String {
        list_briefly(names.iter().map(|name| self.checker.options.syntax.spell(name)))
    }

    fn with_source(&self, finding: Finding) -> Finding {
        let arms = self.model.turns.iter().map(|(_, arm)| &arm.message);
        let written = [&self.signature.message]
            .into_iter()
            .chain(arms)
            .map(|message| &*message.written)
            .find(|text| !text.is_empty());
        finding.note(format!("the source is {}", quoted(written.unwrap_or_default())))
    }
}
