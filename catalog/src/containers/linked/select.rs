//! Select expressions. One whose value is a literal is decided here, and any other becomes a
//! selector for the program to decide.

use slashfmt_locale::{Category, NumberFormat, Operands, PluralRule};

use super::inline::Inliner;
use super::limits::{self, PLACEABLE_SIZE};
use super::pattern::{Expression, Literal, NumberOptions, Placeable, Variant};
use super::scope::{Scope, Value};
use crate::limits::MAX_DEPTH;
use crate::model::{
    ArgumentName, Arm, ArmKey, Code, Finding, MessagePart, MessageTree, PrintedArgument, Selector,
    Span,
};

/// Testing the counts up to this shows whether a category has more than a few, except for one that
/// has only millions.
const SAMPLE: u8 = 130;

/// The key of each arm, with the index of the variant that gives its text.
type Keys = Vec<(ArmKey, usize)>;

impl<'a> Inliner<'a> {
    pub(super) fn select(
        &mut self,
        placeable: &'a Placeable,
        scope: Scope<'a>,
        out: &mut MessageTree,
    ) -> Result<(), Finding> {
        let (variants, span) = (&*placeable.variants, scope.place(placeable.span));
        self.charge(variants.len(), scope)?;
        let chosen = match &placeable.expression {
            Expression::Term(key, arguments) => self
                .term_attribute(key, arguments, span, scope)?
                .and_then(|text| position(variants, &ArmKey::word(&text))),
            other => match scope.value(other, span)? {
                Value::Argument(name, options) => {
                    out.push(MessagePart::Selector(Box::new(
                        self.selector(placeable, name, options, scope)?,
                    )));
                    return Ok(());
                }
                Value::Known(literal, options) => {
                    self.charge(literal.printed().len(), scope)?;
                    let rule =
                        scope.resources.rule(options.is_some_and(|options| options.is_ordinal));
                    match literal {
                        Literal::Text(text) => position(variants, &ArmKey::word(text)),
                        Literal::Number(number) => by_number(variants, number, options, rule),
                    }
                }
                Value::Absent(_) => None,
            },
        };
        self.pattern(&variants[chosen.unwrap_or(placeable.default)].pattern, scope, out)
    }

    fn selector(
        &mut self,
        placeable: &'a Placeable,
        name: &str,
        options: Option<NumberOptions>,
        mut scope: Scope<'a>,
    ) -> Result<Selector, Finding> {
        let (variants, span) = (&*placeable.variants, scope.place(placeable.span));
        scope.selectors += 1;
        if scope.selectors > MAX_DEPTH {
            return Err(limits::too_deep("selectors", MAX_DEPTH, span));
        }
        self.charge(name.len(), scope)?;
        let is_ordinal = options.is_some_and(|options| options.is_ordinal);
        let rule = scope.resources.rule(is_ordinal);
        let keys: Keys = if rule == self.home.rule(is_ordinal) {
            variants.iter().map(|variant| variant.key.clone()).zip(0..).collect()
        } else {
            self.charge(SAMPLE.into(), scope)?;
            exact_keys(placeable, rule).ok_or_else(|| self.foreign_plural(scope, span))?
        };
        let default =
            keys.iter().position(|&(_, index)| index == placeable.default).unwrap_or_default();
        self.branch(keys.len(), scope)?;
        let mut arms = Vec::with_capacity(keys.len());
        for (key, index) in keys {
            let Variant { span, pattern, .. } = &variants[index];
            self.charge(PLACEABLE_SIZE + span.range().len(), scope)?;
            arms.push(Arm { key, message: self.whole(pattern, scope)?, span: scope.place(*span) });
        }
        let number = options.map(|options| options.format).filter(NumberFormat::changes_digits);
        let argument = PrintedArgument {
            number,
            ..PrintedArgument::plain(ArgumentName::Named(name.into()), span)
        };
        let is_word = |arm: &Arm| match arm.key {
            ArmKey::Exact(_) | ArmKey::Form(_) => false,
            ArmKey::Category(category) => {
                category == Category::Other
                    || !self.home.rule(false).categories().contains(&category)
            }
            ArmKey::Text(_) => true,
        };
        let takes_text = options.is_none() && arms.iter().all(is_word);
        Ok(Selector {
            is_ordinal,
            is_plural: !self.home.is_fluent,
            takes_text,
            ..Selector::new(argument, arms, default, span)
        })
    }

    fn foreign_plural(&self, scope: Scope<'a>, span: Span) -> Finding {
        let (home, other) = (self.home.tag, scope.resources.tag);
        let title =
            format!("this brings in a plural from `{other}`, whose forms don't fit `{home}`");
        Finding::new(Code::Reference, title, span, "translate the message that it refers to")
    }
}

fn position(variants: &[Variant], key: &ArmKey) -> Option<usize> {
    variants.iter().position(|variant| variant.key == *key)
}

fn by_number(
    variants: &[Variant],
    number: &str,
    options: Option<NumberOptions>,
    rule: PluralRule,
) -> Option<usize> {
    let format = options.map_or(NumberFormat::AS_PRINTED, |options| options.format);
    let operands = Operands::parse_as(number, &format)?;
    let is_exact =
        |variant: &Variant| matches!(&variant.key, ArmKey::Exact(exact) if operands.equals(exact));
    variants
        .iter()
        .position(is_exact)
        .or_else(|| position(variants, &ArmKey::Category(rule.category_of(&operands))))
}

/// The keys for a plural that comes from a fallback locale with another plural `rule`.
///
/// English `[one]` in a Russian message would be chosen for 21 too, so it becomes `[1]`. Gives
/// `None` if a category has more than two numbers.
fn exact_keys(placeable: &Placeable, rule: PluralRule) -> Option<Keys> {
    let (variants, mut keys) = (&*placeable.variants, Keys::new());
    for (index, variant) in variants.iter().enumerate() {
        match variant.key {
            ArmKey::Category(_) if index == placeable.default => {
                keys.push((ArmKey::Category(Category::Other), index))
            }
            ArmKey::Category(category) if rule.categories().contains(&category) => {
                let counts: Vec<u8> =
                    (0..=SAMPLE).filter(|&count| rule.category(count.into()) == category).collect();
                if !matches!(counts.len(), 1 | 2) {
                    return None;
                }
                let exact = counts.iter().map(|count| ArmKey::Exact(count.to_string().into()));
                keys.extend(
                    exact.filter(|key| position(variants, key).is_none()).map(|key| (key, index)),
                );
            }
            ArmKey::Category(_) => {}
            _ => keys.push((variant.key.clone(), index)),
        }
    }
    Some(keys)
}
