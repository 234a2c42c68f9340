//! What the functions of a catalog call for its simple messages: those that have no formats, and
//! select only by a count.

use alloc::string::String;
use core::fmt;

use slashfmt_locale::packed::{ArmTest, PackedPlaceholder, TableCursor};
use slashfmt_locale::{Category, PluralRule};

use super::body::MessageTable;
use super::fill::{self, Features};
use crate::template::{Arg, Output, Sink};

/// The text of a message without arguments.
#[must_use]
#[inline]
pub fn plain_text(table: &'static str, locale: usize) -> &'static str {
    MessageTable(table).body(locale).as_str()
}

/// Fills a message that is no plural.
#[must_use]
#[inline(never)]
#[track_caller]
pub fn format_text(table: &str, locale: usize, args: &[Arg<'_>]) -> String {
    fill::to_string(MessageTable(table).body(locale).0, args, KnownCount(None))
}

/// Fills the form for `count`.
#[must_use]
#[inline(never)]
#[track_caller]
pub fn format_plural(table: &str, locale: usize, count: u128, args: &[Arg<'_>]) -> String {
    fill::to_string(MessageTable(table).body(locale).0, args, KnownCount(Some(count)))
}

struct KnownCount(Option<u128>);

impl Features for KnownCount {
    #[inline(always)]
    fn print(&self, out: &mut Output<'_>, arg: Arg<'_>, _: PackedPlaceholder<'_>) -> fmt::Result {
        out.arg(arg)
    }

    #[inline(always)]
    fn category(&self, _: Arg<'_>, rule: PluralRule) -> Option<Category> {
        self.0.map(|count| rule.cardinal_category(count))
    }

    #[inline(always)]
    fn select(&self, cursor: &mut TableCursor<'_>, args: &[Arg<'_>]) -> fmt::Result {
        let count = self.0.expect("only a plural has a selector");
        let arg = args[cursor.placeholder().argument];
        let is_one = count == 1 && !matches!(arg, Arg::Integer(number) if number.is_negative());
        let category = cursor.rule().cardinal_category(count);
        // The only exact arm is a form `one` that can't serve the rest of its category.
        cursor.enter_arm(|test| {
            test == ArmTest::Category(category) || (is_one && test == ArmTest::Exact("1"))
        });
        Ok(())
    }

    #[inline(always)]
    fn formula(&self, _: &mut TableCursor<'_>, _: &[Arg<'_>]) -> fmt::Result {
        // No simple message has one.
        Err(fmt::Error)
    }
}
