//! Packs one message in one locale.

use slashfmt_core::syntax::Style;
use slashfmt_locale::packed::{ArmTest, Localized, PackedFormat, PackedPlaceholder, TableWriter};
use slashfmt_locale::{Category, NumberSymbols, PluralRule};

use crate::model::{Arm, ArmKey, MessagePart, MessageTree, Parameter, PrintedArgument, Selector};

/// What is needed to encode a text, besides the text.
pub(super) struct Encoder<'a> {
    /// The source's parameters. A call passes its arguments in this order.
    pub(super) parameters: &'a [Parameter],
    /// The cardinal and the ordinal rule of the text's language.
    pub(super) rules: [PluralRule; 2],
    pub(super) symbols: NumberSymbols<'a>,
}

impl Encoder<'_> {
    /// Appends the body of `message`.
    pub(super) fn body(&self, message: &MessageTree, out: &mut String) {
        if self.parameters.is_empty() {
            let text = if let [MessagePart::Text(text)] = &message.parts[..] { text } else { "" };
            return TableWriter(out).text(text);
        }
        TableWriter(out).number(longest_text(message));
        self.steps(message, true, out);
    }

    /// Appends the steps of `message`. Unless `is_last`, the output ends with a text, and the
    /// caller appends the step that follows it.
    fn steps(&self, message: &MessageTree, is_last: bool, out: &mut String) {
        let mut text = "";
        for (index, part) in message.parts.iter().enumerate() {
            if let MessagePart::Text(own) = part {
                text = own;
                continue;
            }
            TableWriter(out).text(std::mem::take(&mut text));
            // The checks skip arms that no count reaches, so such an arm may name an unknown
            // argument.
            match (part, part.argument().and_then(|argument| self.placeholder(argument))) {
                (MessagePart::Selector(selector), Some(placeholder)) => {
                    let ends = is_last && index + 1 == message.parts.len();
                    self.selector(selector, &placeholder, ends, out);
                    if ends {
                        return;
                    }
                }
                (_, Some(placeholder)) => TableWriter(out).print(&placeholder),
                (_, None) => TableWriter(out).jump(0),
            }
        }
        TableWriter(out).text(text);
        if is_last {
            TableWriter(out).end();
        }
    }

    /// Appends a selector. If it `ends` the message, so does each arm. Otherwise each arm ends with
    /// a jump past the remaining arms.
    fn selector(
        &self,
        selector: &Selector,
        by: &PackedPlaceholder<'_>,
        ends: bool,
        out: &mut String,
    ) {
        let default = &selector.arms[selector.default];
        let mut tested: Vec<&Arm> = selector.arms.iter().collect();
        tested.sort_by_key(|arm| precedence(&arm.key));
        tested.pop_if(|last| std::ptr::eq(*last, default));

        // A jump needs the length of what it skips, so the arms are packed from the last.
        let (mut pieces, mut after) = (Vec::new(), 0);
        // For each category, the distance from its steps to the selector's end.
        let mut rests = [0; Category::ALL.len()];
        for arm in tested.into_iter().map(Some).chain([None]).rev() {
            let (mut head, mut steps) = (String::new(), String::new());
            if !arm.is_some_and(|arm| std::ptr::eq(arm, default)) {
                self.steps(&arm.unwrap_or(default).message, ends, &mut steps);
                if !ends {
                    TableWriter(&mut steps).jump(after);
                }
            }
            match arm {
                Some(arm) => TableWriter(&mut head).arm(test(&arm.key), steps.len()),
                None => TableWriter(&mut head).default_arm(),
            }
            match arm.map(|arm| test(&arm.key)) {
                None => rests.fill(steps.len()),
                Some(ArmTest::Category(category)) if !steps.is_empty() => {
                    rests[category as usize] = after + steps.len();
                }
                Some(_) => {}
            }
            after += head.len() + steps.len();
            pieces.extend([steps, head]);
        }
        let (rule, mut head) = (self.rules[usize::from(selector.is_ordinal)], String::new());
        match &selector.formula {
            Some(formula) => TableWriter(&mut head).formula(by.argument, &formula.code),
            None => TableWriter(&mut head).select(by, rule),
        }
        let keeps_integers = by.format.is_none_or(|PackedFormat { style, localized }| {
            style == Style::PLAIN
                && localized.is_none_or(|it| it.offset == 0 && it.format.keeps_integers())
        });
        let is_category = |arm: &Arm| matches!(arm.key, ArmKey::Category(_));
        let rests = match &selector.formula {
            Some(formula) => formula
                .forms_by_category(rule)
                .map(|forms| forms.map(|form| rests[form.unwrap_or(0) as usize])),
            None => Some(rests).filter(|_| keeps_integers && selector.arms.iter().all(is_category)),
        };
        if let Some(rests) = rests {
            TableWriter(out).count(by.argument, rule, rests.map(|rest| head.len() + after - rest));
        }
        out.push_str(&head);
        pieces.iter().rev().for_each(|piece| out.push_str(piece));
    }

    fn placeholder(&self, argument: &PrintedArgument) -> Option<PackedPlaceholder<'_>> {
        let PrintedArgument { name, style, number, offset, html_place, .. } = argument;
        let localized =
            number.map(|format| Localized { symbols: self.symbols, format, offset: *offset });
        let has_format = *style != Style::PLAIN || localized.is_some();
        Some(PackedPlaceholder {
            argument: self.parameters.binary_search_by(|other| other.name.cmp(name)).ok()?,
            format: has_format.then_some(PackedFormat { style: *style, localized }),
            html_place: *html_place,
        })
    }
}

/// The order in which arms are tried. `other` goes last, or it would catch the number 404 before a
/// text arm `404` was tried.
fn precedence(key: &ArmKey) -> u8 {
    match key {
        ArmKey::Exact(_) => 0,
        ArmKey::Category(Category::Other) => 3,
        ArmKey::Category(_) | ArmKey::Form(_) => 1,
        ArmKey::Text(_) => 2,
    }
}

fn test(key: &ArmKey) -> ArmTest<'_> {
    match key {
        ArmKey::Exact(number) => ArmTest::Exact(number),
        ArmKey::Category(category) => ArmTest::Category(*category),
        ArmKey::Text(text) => ArmTest::Text(text),
        ArmKey::Form(form) => ArmTest::Category(Category::ALL[usize::from(*form)]),
    }
}

/// The most bytes of text on one path through `message`.
fn longest_text(message: &MessageTree) -> usize {
    let mut len = 0;
    for part in &message.parts {
        len += match part {
            MessagePart::Text(text) => text.len(),
            MessagePart::Argument(argument) => argument.style.width(),
            MessagePart::Selector(selector) => {
                selector.arms.iter().map(|arm| longest_text(&arm.message)).max().unwrap_or(0)
            }
        };
    }
    len
}
