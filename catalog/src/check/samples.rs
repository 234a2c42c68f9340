//! Arguments that lead to each form of a message.

use slashfmt_locale::{Category, Operands, PluralRule, Tag};

use super::paths;
use crate::model::{ArgumentName, Arm, ArmKey, MessageTree, Selector};

/// For each path through `message` that some arguments reach, values for those that it selects by.
/// `plural_tag` is that of the locale whose text it is.
#[must_use]
pub fn samples(message: &MessageTree, plural_tag: &Tag) -> Vec<Vec<(ArgumentName, String)>> {
    let sample = |path: &paths::MessagePath<'_>| {
        let mut values: Vec<(ArgumentName, String)> = Vec::new();
        for &(selector, arm) in &path.turns {
            if values.iter().all(|(name, _)| *name != selector.argument.name) {
                values.push((selector.argument.name.clone(), value(selector, arm, plural_tag)?));
            }
        }
        Some(values)
    };
    paths::all(message).unwrap_or_default().iter().filter_map(sample).collect()
}

/// A value for which `selector` takes `arm`.
fn value(selector: &Selector, arm: &Arm, tag: &Tag) -> Option<String> {
    match &arm.key {
        ArmKey::Exact(text) | ArmKey::Text(text) => return Some(text.to_string()),
        ArmKey::Category(category) if !selector.counts() => {
            return Some(category.name().to_owned());
        }
        ArmKey::Category(_) => {}
        ArmKey::Form(form) => {
            let counts = &selector.formula.as_ref()?.counts[usize::from(*form)];
            return counts.iter().find(|&&count| count > 0).or(counts.first()).map(u64::to_string);
        }
    }
    let rule = if selector.is_ordinal { PluralRule::ordinal_of(tag) } else { PluralRule::of(tag) };
    let category = |number: &str| -> Option<Category> {
        let less = (number.parse::<f64>().ok()? - f64::from(selector.argument.offset)).to_string();
        Some(
            rule.unwrap_or(PluralRule::ROOT)
                .category_of(&Operands::parse(&less).filter(|_| !less.starts_with('-'))?),
        )
    };
    // Zero reads oddly in most sentences, so it comes late.
    let mut numbers = (1..=200)
        .chain([0, 1000, 1_000_000])
        .map(|number| number.to_string())
        .chain(["1.5", "0.5", "0.1"].map(str::to_owned));
    numbers.find(|number| {
        let is_exact =
            selector.arms.iter().any(|other| Some(&other.key) == ArmKey::number(number).as_ref());
        !is_exact
            && category(number)
                .is_some_and(|it| selector.arm(Some(&ArmKey::Category(it))).key == arm.key)
    })
}
