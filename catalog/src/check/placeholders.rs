//! Compares a message's placeholders with the source's.

use std::collections::{BTreeSet, HashSet};

use super::checker::Checker;
use super::paths::{self, MessagePath};
use crate::limits::MAX_ARGUMENTS;
use crate::model::{
    ArgumentName, Arm, ArmKey, Code, Finding, Findings, MessagePart, MessageTree, Selector,
    Signature, Span,
};
use crate::options::{Audience, Syntax};
use crate::words::{list_briefly, quoted};

impl Checker<'_> {
    /// Checks the limit on the source's arguments. `label` is what findings call the message.
    pub(super) fn check_limit(&mut self, label: &dyn Fn() -> String, message: &MessageTree) {
        let dialect = self.dialect;
        let mut arguments = message.parts.iter().filter_map(MessagePart::argument);
        let too_high = arguments
            .find(|argument| matches!(argument.name, ArgumentName::Number(MAX_ARGUMENTS..)));
        if let Some(argument) = too_high {
            let spelt = dialect.spell(&argument.name);
            let title = format!(
                "`{}` uses {spelt}, but a message takes at most {MAX_ARGUMENTS} arguments",
                label()
            );
            let help =
                format!("number the arguments from {} up", dialect.spell(&ArgumentName::Number(0)));
            self.found.push(Finding::new(Code::Limit, title, argument.span, help));
        }
        for arm in message.selectors().flat_map(|selector| &selector.arms) {
            self.check_limit(&|| format!("{}.{}", label(), arm.key), &arm.message);
        }
    }

    /// A call passes all of its arguments by name, or all in order, and not too many.
    pub(super) fn check_parameters(&mut self, signature: &Signature) {
        let (label, parameters) = (signature.label(), &signature.parameters);
        let (code, title, help) = match &parameters[..] {
            [first, .., last]
                if self.dialect.syntax() != Syntax::Gettext
                    && matches!(
                        (&first.name, &last.name),
                        (ArgumentName::Number(_), ArgumentName::Named(_))
                    ) =>
            {
                let [number, name] =
                    [first, last].map(|parameter| self.dialect.spell(&parameter.name));
                (
                    Code::Syntax,
                    format!("`{label}` has both {number} and {name}"),
                    "give every placeholder of a message a name, or every one a number",
                )
            }
            [first, ..]
                if matches!(first.name, ArgumentName::Named(_))
                    && parameters.len() > MAX_ARGUMENTS.into() =>
            {
                (
                    Code::Limit,
                    format!("`{label}` has more than {MAX_ARGUMENTS} arguments"),
                    "split it into several messages",
                )
            }
            _ => return,
        };
        self.found.push(Finding::new(code, title, signature.span, help));
    }

    /// Whether no whole number reaches `arm`, which most programs therefore never show.
    fn takes_only_fractions(&self, (selector, arm): (&Selector, &Arm)) -> bool {
        let usage = self.usage_for(selector.is_ordinal);
        let is_default = selector.arms[selector.default].key == arm.key;
        matches!(arm.key, ArmKey::Category(category) if usage.is_for_fractions(category))
            && selector.counts()
            && (!is_default || self.lacking(selector).is_empty())
    }

    /// Checks each whole path through `message`. For the source, that is the signature's own.
    pub(super) fn compare(&mut self, message: &MessageTree, signature: &Signature) {
        // Most texts have no placeholder on either side.
        if signature.parameters.is_empty()
            && matches!(message.parts[..], [] | [MessagePart::Text(_)])
        {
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
                model: MessagePath::like(&signature.message, path),
                signature,
                message,
            };
            let mut found = comparison.foreign();
            // `{3}` in place of `{2}` is one fault, not two.
            if found.is_empty() && !self.options.allow_unused {
                let is_fault = !path.turns.iter().any(|&turn| self.takes_only_fractions(turn));
                let weighed = |it: Finding| (None, if is_fault { it } else { it.fault_if(false) });
                found.extend(comparison.all_dropped().into_iter().map(weighed));
            }
            // Several paths may lead through the same faulty placeholder, or through one string that
            // has the same slip in each arm.
            found.retain(|(name, it)| {
                seen.insert((name.clone(), it.span.range(), it.is_fault(), it.help.clone()))
            });
            self.found.extend(found.into_iter().map(|(_, finding)| finding));
        }
    }
}

/// One path of a message, beside the path that the source takes for the same arguments.
struct Comparison<'a> {
    checker: &'a Checker<'a>,
    message: &'a MessageTree,
    path: &'a MessagePath<'a>,
    model: MessagePath<'a>,
    signature: &'a Signature,
}

impl Comparison<'_> {
    /// The placeholders that the source lacks, each with its name.
    fn foreign(&self) -> Vec<(Option<ArgumentName>, Finding)> {
        let selecting = self.path.turns.iter().map(|(selector, _)| &selector.argument);
        let printed = self.path.parts.iter().filter_map(|part| part.argument());
        let mut seen = BTreeSet::new();
        let foreign = selecting
            .chain(printed)
            .filter(|argument| self.signature.parameter(&argument.name).is_none())
            .filter(|argument| seen.insert(&argument.name))
            .take(Findings::SHOWN);
        let mut help = None;
        foreign
            .map(|argument| {
                let title = format!(
                    "`{}` uses {}, which the source lacks",
                    self.label(),
                    self.spell(&[&argument.name])
                );
                let help = help.get_or_insert_with(|| {
                    match &self
                        .signature
                        .parameters
                        .iter()
                        .map(|parameter| &parameter.name)
                        .collect::<Vec<_>>()[..]
                    {
                        [] => "remove it: the source has no placeholders".to_owned(),
                        names => format!("use only {}", self.spell(names)),
                    }
                });
                let fault =
                    Finding::new(Code::ForeignPlaceholder, title, argument.span, help.clone());
                (Some(argument.name.clone()), self.with_source(fault))
            })
            .collect()
    }

    fn all_dropped(&self) -> Vec<Finding> {
        let printed = self.path.printed();
        if let [turn @ (Selector { formula: Some(_), .. }, _)] = self.path.turns[..] {
            let (lacking, is_fault) = self.lacking_in_form(turn, &printed);
            return self.dropped(&lacking).map(|it| it.fault_if(is_fault)).into_iter().collect();
        }
        let mut dropped: Vec<&ArgumentName> = self.model.printed().into_iter().collect();
        dropped.retain(|name| !printed.contains(name) && !self.is_count(name));
        let found = self.dropped(&dropped).into_iter().chain(self.dropped_count());
        // Catalogs of this kind select by `count`, and print a formatted `{counter}`.
        let few = self.path.turns.iter().filter(|&&turn| self.checker.serves_few(turn)).count();
        let may_drop =
            self.checker.dialect.syntax() == Syntax::Icu && (1..=few).contains(&dropped.len());
        found.enumerate().map(|(at, finding)| finding.fault_if(at > 0 || !may_drop)).collect()
    }

    /// What a form of a gettext plural must print and does not, and whether that is a fault. Any form
    /// needs what `msgid_plural` has.
    /// One for at most two counts does without the count, and without what `msgid` lacks.
    fn lacking_in_form(
        &self,
        turn: (&Selector, &Arm),
        printed: &BTreeSet<&ArgumentName>,
    ) -> (Vec<&ArgumentName>, bool) {
        let arms = self.signature.message.selectors().flat_map(|selector| &selector.arms);
        let [one, many] = [arms.clone().next(), arms.last()].map(|arm| {
            let parts = arm.into_iter().flat_map(|arm| &arm.message.parts);
            parts.filter_map(MessagePart::argument).map(|it| &it.name).collect::<BTreeSet<_>>()
        });
        let mut lacking: Vec<&ArgumentName> =
            many.iter().copied().filter(|it| !printed.contains(it)).collect();
        if self.checker.serves_few(turn) {
            let is_count =
                |name: &&ArgumentName| **name == turn.0.argument.name || !one.contains(name);
            // Where the msgids don't show which argument is the count, it may be any one. But a `{}`
            // might then have moved up into its place, as in `One file in {}` for `{} file in {}`.
            let mut arguments = self.path.parts.iter().filter_map(|part| part.argument());
            let may_have_moved =
                arguments.any(|it| it.span.content().is_some_and(|at| at.len() == 2));
            let may_be_count = !many.iter().any(is_count)
                && match lacking[..] {
                    [ArgumentName::Number(_)] => !may_have_moved,
                    [_] => true,
                    _ => false,
                };
            if let (true, [ArgumentName::Named(name)]) = (may_be_count, &lacking[..])
                && !name.contains("count")
                && !name.contains("num")
            {
                return (lacking, false);
            }
            lacking.retain(|name| !may_be_count && !is_count(name));
        }
        (lacking, true)
    }

    fn dropped(&self, dropped: &[&ArgumentName]) -> Option<Finding> {
        if dropped.is_empty() {
            return None;
        }
        let dropped = self.spell(dropped);
        let title = format!("`{}` drops {dropped}, which the source has", self.label());
        Some(self.with_source(Finding::new(
            Code::DroppedPlaceholder,
            title,
            self.span(),
            self.put_back(&dropped),
        )))
    }

    /// Finds texts that leave out the count. If the source prints it anywhere, a text must too,
    /// unless its arm implies the count, as English `one` does.
    fn dropped_count(&self) -> Vec<Finding> {
        let (checker, printed) = (self.checker, self.path.printed());
        let is_shown = |name: &&ArgumentName| {
            self.signature.parameter(name).is_some_and(|parameter| parameter.is_printed)
        };
        let counts: BTreeSet<&ArgumentName> =
            self.counting().map(|(selector, _)| &selector.argument.name).collect();
        let mut found = Vec::new();
        for name in counts.into_iter().filter(is_shown).filter(|name| !printed.contains(name)) {
            let mut serves = "0, 1, 2, …".to_owned();
            if let Some(&(selector, arm)) =
                self.path.turns.iter().find(|(selector, _)| selector.argument.name == *name)
            {
                let usage = checker.usage_for(selector.is_ordinal);
                let stands_in = checker.is_lenient()
                    && selector.arms[selector.default].key == arm.key
                    && !checker.lacking(selector).is_empty();
                match arm.key {
                    _ if stands_in => {
                        serves = "every number that has no form of its own".to_owned()
                    }
                    ArmKey::Category(category) if !usage.implies_count(category) => {
                        serves = usage.examples(category)
                    }
                    _ => continue,
                }
            }
            let count = self.spell(&[name]);
            let title = format!("`{}` drops the count, {count}", self.label());
            let note = format!("in `{}` this form serves {serves}", self.checker.tag);
            found.push(
                Finding::new(Code::DroppedPlaceholder, title, self.span(), self.put_back(&count))
                    .note(note),
            );
        }
        found
    }

    /// The arms that are chosen by a count, on this path or on the source's.
    fn counting(&self) -> impl Iterator<Item = &(&Selector, &Arm)> {
        self.path.turns.iter().chain(&self.model.turns).filter(|(selector, _)| selector.counts())
    }

    fn is_count(&self, name: &ArgumentName) -> bool {
        self.counting().any(|(selector, _)| selector.argument.name == *name)
    }

    fn put_back(&self, placeholders: &str) -> String {
        // A flag of the program would hide the fault, and leave the build failing.
        let other = match self.checker.options.audience {
            Audience::Translator => "ask a developer for",
            Audience::Compiler | Audience::Loader => "pass",
        };
        format!("put {placeholders} into the text, or {other} `unused = \"allow\"`")
    }

    /// The key, and the arms that were taken.
    fn label(&self) -> String {
        let turns = self.path.turns.iter().take(8);
        turns.fold(self.signature.label(), |label, (_, arm)| {
            self.checker.arm_label(&label, &arm.key)
        })
    }

    fn span(&self) -> Span {
        self.path.turns.last().map_or(self.message.span, |(_, arm)| arm.message.span)
    }

    fn spell(&self, names: &[&ArgumentName]) -> String {
        // A msgid mostly numbers its placeholders by their order.
        let is_in_order =
            self.checker.dialect.syntax() == Syntax::Gettext && !self.source_text().contains("{0");
        let has_second = self.signature.parameter(&ArgumentName::Number(1)).is_some();
        list_briefly(names.iter().map(|name| match name {
            ArgumentName::Number(0) if is_in_order && !has_second => "`{}`".to_owned(),
            ArgumentName::Number(at) if is_in_order => format!("`{{}}` number {}", at + 1),
            name => self.checker.dialect.spell(name),
        }))
    }

    fn with_source(&self, finding: Finding) -> Finding {
        finding.note(format!("the source is {}", quoted(self.source_text())))
    }

    fn source_text(&self) -> &str {
        // Of gettext's two msgids, the one that the form is nearer to.
        let is_many = self.path.turns.first().is_some_and(|&turn| !self.checker.serves_few(turn));
        let arms = self.model.turns.iter().map(|&(selector, arm)| match selector.formula {
            Some(_) => &selector.arm(Some(&ArmKey::Form(is_many.into()))).message,
            None => &arm.message,
        });
        let written = [&self.signature.message]
            .into_iter()
            .chain(arms)
            .map(|message| &*message.written)
            .find(|text| !text.is_empty());
        written.unwrap_or_default()
    }
}
