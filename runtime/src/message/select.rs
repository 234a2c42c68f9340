//! Which arm of a selector an argument takes.

use core::fmt;

use slashfmt_core::syntax::Style;
use slashfmt_locale::packed::{ArmTest, PackedFormat, TableCursor, evaluate};
use slashfmt_locale::{Operands, PluralRule};

use super::print::Formatted;
use crate::template::Arg;

/// Reads a selector, and moves `cursor` into its arm. `arg_at` gives the argument with an index.
#[inline(always)]
pub(super) fn select<'a>(
    cursor: &mut TableCursor<'_>,
    arg_at: impl FnOnce(usize) -> Arg<'a>,
) -> fmt::Result {
    let (placeholder, rule) = (cursor.placeholder(), cursor.rule());
    match (arg_at(placeholder.argument), placeholder.format) {
        (Arg::Integer(number), None) => {
            let category = rule.category(number.magnitude().into());
            cursor.enter_arm(|test| match test {
                ArmTest::Category(other) => other == category,
                ArmTest::Exact(text) | ArmTest::Text(text) => {
                    number.format(&mut itoa::Buffer::new()) == text
                }
            });
        }
        (arg, format) => cursor.at = by_text(*cursor, rule, arg, format)?,
    }
    Ok(())
}

/// [`select`] for a selector with a formula. As in gettext, a form that can't be worked out is the first.
#[inline(always)]
pub(super) fn by_formula<'a>(
    cursor: &mut TableCursor<'_>,
    arg_at: impl FnOnce(usize) -> Arg<'a>,
) -> fmt::Result {
    let count = match arg_at(cursor.number()) {
        Arg::Integer(number) => Operands::from_integer(false, number.magnitude().into()).whole(),
        arg => whole_part(arg)?,
    };
    let form = evaluate(cursor.text(), count);
    cursor.enter_arm(|test| matches!(test, ArmTest::Category(it) if form == Some(it as u64)));
    Ok(())
}

#[inline(never)]
fn whole_part(arg: Arg<'_>) -> Result<u64, fmt::Error> {
    let format = PackedFormat { style: Style::PLAIN, localized: None };
    Formatted { arg, format }
        .with_digits(|printed, _| Ok(Operands::parse(printed).map_or(0, |it| it.whole())))
}

/// Where the arm starts for an argument that has to be printed first.
#[inline(never)]
fn by_text(
    mut cursor: TableCursor<'_>,
    rule: PluralRule,
    arg: Arg<'_>,
    format: Option<PackedFormat<'_>>,
) -> Result<usize, fmt::Error> {
    let format = format.unwrap_or(PackedFormat { style: Style::PLAIN, localized: None });
    Formatted { arg, format }.with_digits(|printed, digits| {
        let number = Operands::parse_as(printed, digits);
        let category = number.as_ref().map(|number| rule.category_of(number));
        cursor.enter_arm(|test| match test {
            ArmTest::Exact(exact) => number.as_ref().is_some_and(|number| number.equals(exact)),
            ArmTest::Category(other) => category == Some(other) || printed == other.name(),
            ArmTest::Text(text) => printed == text,
        });
        Ok(cursor.at)
    })
}
