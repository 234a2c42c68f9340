//! Makes a plural's form agree with the count that the reader sees.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use slashfmt_core::syntax::Style;
use slashfmt_locale::{Category, Operands, PluralRule};

use crate::model::{
    ArgumentName, Arm, ArmKey, MessagePart, MessageTree, PrintedArgument, Selector,
};

const ONE: ArmKey = ArmKey::Category(Category::One);
const OTHER: ArmKey = ArmKey::Category(Category::Other);

/// `message`, whose language has the cardinal `rule`, with its selectors as they are packed. All
/// selectors on one argument change alike, so that they still agree.
pub(super) fn agreeing(message: &MessageTree, rule: PluralRule) -> Cow<'_, MessageTree> {
    if message.selectors().next().is_none() {
        return Cow::Borrowed(message);
    }
    let (mut models, mut silent_ones) = (BTreeMap::new(), BTreeSet::new());
    let mut has_offset = false;
    let mut printed: BTreeMap<&ArgumentName, &PrintedArgument> = BTreeMap::new();
    message.walk(&mut |part| match part {
        MessagePart::Selector(selector) if selector.counts() => {
            has_offset |= selector.argument.offset > 0;
            let name = &selector.argument.name;
            if let Some(shown) = shown(selector, &selector.arm(Some(&OTHER)).message) {
                models.entry(name).or_insert(shown);
                if has_silent_one(selector) && is_one_wider(rule) {
                    silent_ones.insert(name);
                }
            }
        }
        MessagePart::Argument(argument) => drop(printed.entry(&argument.name).or_insert(argument)),
        _ => {}
    });
    printed.extend(models);
    printed.retain(|_, argument| changes_digits(argument));
    if printed.is_empty() && silent_ones.is_empty() && !has_offset {
        return Cow::Borrowed(message);
    }
    let mut changed = message.clone();
    changed.walk_mut(&mut |part| {
        let MessagePart::Selector(selector) = part else { return };
        if selector.argument.offset > 0 && selector.arms.iter().any(is_exact) {
            nest_forms(selector);
            (selector.argument.number, selector.argument.offset) = (None, 0);
            return;
        }
        if let Some(model) =
            printed.get(&selector.argument.name).filter(|it| can_follow(selector, it))
        {
            if selector.arms.iter().any(is_exact) {
                return nest_forms(selector);
            }
            let precision = model.style.precision();
            selector.argument.number = model.number;
            selector.argument.style =
                precision.map_or(Style::PLAIN, |digits| Style::PLAIN.with_precision(digits as u16));
        }
        if silent_ones.contains(&selector.argument.name) && !selector.is_ordinal {
            narrow_one(selector);
        }
    });
    Cow::Owned(changed)
}

/// Where `arm` first prints the argument of `selector`.
fn shown<'a>(selector: &Selector, arm: &'a MessageTree) -> Option<&'a PrintedArgument> {
    let mut found = None;
    arm.walk(&mut |part| match part {
        MessagePart::Argument(argument) if argument.name == selector.argument.name => {
            found.get_or_insert(argument);
        }
        _ => {}
    });
    found
}

fn changes_digits(argument: &PrintedArgument) -> bool {
    argument.style.precision().is_some()
        || argument.number.is_some_and(|number| number.changes_digits())
}

/// Whether `selector` may judge the digits that `model` prints. It may not if it names its own.
fn can_follow(selector: &Selector, model: &PrintedArgument) -> bool {
    // A precision would cut the text that such an arm is compared with.
    let compares_text = selector.arms.iter().any(|arm| matches!(arm.key, ArmKey::Text(_)));
    let would_cut = compares_text && model.style.precision().is_some();
    selector.counts()
        && !changes_digits(&selector.argument)
        && !is_exact(&selector.arms[selector.default])
        && !would_cut
}

fn is_exact(arm: &Arm) -> bool {
    matches!(arm.key, ArmKey::Exact(_))
}

/// Leaves `selector` its exact arms, and moves the others into a selector in its default arm. An
/// exact arm goes by the value, not by rounded digits or less an offset: 0.4 dollars are not "free".
fn nest_forms(selector: &mut Selector) {
    let default = selector.arms[..selector.default].iter().filter(|arm| !is_exact(arm)).count();
    let (exact, arms) = std::mem::take(&mut selector.arms).into_iter().partition(is_exact);
    let mut message = MessageTree::default();
    message.push(MessagePart::Selector(Box::new(Selector { arms, default, ..selector.clone() })));
    selector.arms = exact;
    selector.default = selector.arms.len();
    selector.arms.push(Arm { key: OTHER, message, span: selector.span });
}

/// Whether the form `one` leaves the count out, as "1 place libre" does.
fn has_silent_one(selector: &Selector) -> bool {
    let one = selector.arms.iter().find(|arm| arm.key == ONE);
    !selector.is_ordinal && one.is_some_and(|one| shown(selector, &one.message).is_none())
}

/// Whether `one` is also for 0 or for fractions, as in French, but for no larger whole number. A
/// form for 21 too can't leave the count out, which the checks see to.
fn is_one_wider(rule: PluralRule) -> bool {
    let is_one = |count: &str| {
        Operands::parse(count).is_some_and(|count| rule.category_of(&count) == Category::One)
    };
    is_one("1")
        && ["0", "0.1", "0.5", "1.5"].into_iter().any(is_one)
        && (2..=101).all(|count| rule.category(count) != Category::One)
}

/// Makes the form `one` the arm for exactly 1. An arm that the file has for 1 comes before it.
fn narrow_one(selector: &mut Selector) {
    let exact = ArmKey::Exact("1".into());
    let Some(at) = selector.arms.iter().position(|arm| arm.key == ONE) else { return };
    // In Fluent any arm may be the default.
    selector.default =
        selector.arms.iter().position(|arm| arm.key == OTHER).unwrap_or(selector.default);
    if at == selector.default {
        return;
    }
    if selector.arms.iter().any(|arm| arm.key == exact) {
        selector.arms.remove(at);
        selector.default -= usize::from(at < selector.default);
    } else {
        selector.arms[at].key = exact;
    }
}
