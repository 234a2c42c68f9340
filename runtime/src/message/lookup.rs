//! Fills a message for `Translator::lookup`, whose arguments are all `&dyn Display`.
//!
//! Their types are unknown, so the only way to learn that one is a number is to print it and read
//! the digits. Most plurals both show their count and choose an arm by it. This filler prints such
//! a count once, into the output itself, and reads it there.

use alloc::borrow::Cow;
use alloc::string::String;
use core::fmt::{self, Display, Write};
use core::ops::Range;

use slashfmt_locale::packed::{PackedPlaceholder, TableCursor};
use slashfmt_locale::{Category, PluralRule, UserSymbols};

use super::body::Body;
use super::fill::{self, Filler};
use super::print::Formatted;
use super::select::{by_formula, select};
use crate::buffer;
use crate::template::Arg;

impl<'a> Body<'a> {
    /// [`fill`](Self::fill), for arguments whose types are not known.
    #[must_use]
    #[inline(never)]
    #[track_caller]
    pub fn fill_displayed(self, args: &[&dyn Display]) -> Cow<'a, str> {
        let mut cursor = self.0;
        let room =
            args.iter().fold(cursor.number(), |room, &arg| room + Arg::Other(arg).size_hint());
        let mut filler = DisplayFiller {
            out: String::with_capacity(room),
            args,
            user: self.1,
            known: LastPrinted::Nothing,
        };
        fill::walk(cursor, &mut filler);
        Cow::Owned(filler.out)
    }
}

struct DisplayFiller<'a> {
    out: String,
    args: &'a [&'a dyn Display],
    user: UserSymbols,
    known: LastPrinted,
}

/// What was learnt from the latest argument to be printed, and that argument's index.
enum LastPrinted {
    Nothing,
    /// Its text is this part of the output.
    Shown(usize, Range<usize>),
    /// It was printed only for a selector, and was this number.
    Count(usize, u64),
}

impl DisplayFiller<'_> {
    /// Appends the argument `index`, and says where its text is.
    #[inline(always)]
    fn append(&mut self, index: usize) -> Result<Range<usize>, fmt::Error> {
        let (start, value) = (self.out.len(), self.args[index]);
        write!(self, "{value}")?;
        Ok(start..self.out.len())
    }

    /// Shows `read` the text of the argument `index`, and leaves the output as it was.
    #[inline(always)]
    fn with_text<T>(
        &mut self,
        index: usize,
        read: impl FnOnce(&str) -> T,
    ) -> Result<T, fmt::Error> {
        let end = self.out.len();
        let range = match &self.known {
            LastPrinted::Shown(shown, range) if *shown == index => Ok(range.clone()),
            _ => self.append(index),
        };
        let result = range.map(|range| read(&self.out[range]));
        self.out.truncate(end);
        result
    }
}

impl Write for DisplayFiller<'_> {
    #[inline(always)]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        buffer::push(&mut self.out, text);
        Ok(())
    }
}

impl<'a> Filler<'a> for DisplayFiller<'_> {
    #[inline(always)]
    fn text(&mut self, text: &str) -> fmt::Result {
        self.write_str(text)
    }

    #[inline(always)]
    fn print(&mut self, placeholder: PackedPlaceholder<'a>) -> fmt::Result {
        let index = placeholder.argument;
        match (placeholder.format, &self.known) {
            (Some(format), _) => {
                let arg = Arg::Other(self.args[index]);
                write!(self, "{}", Formatted::new(arg, format, self.user))
            }
            (None, &LastPrinted::Count(counted, count)) if counted == index => {
                self.write_str(itoa::Buffer::new().format(count))
            }
            (None, _) => {
                self.append(index).map(|range| self.known = LastPrinted::Shown(index, range))
            }
        }
    }

    #[inline(always)]
    fn category(&mut self, index: usize, rule: PluralRule) -> Option<Category> {
        // If the `Display` fails, `select` is asked next, and reports it.
        let count = self.with_text(index, plain_count).ok()??;
        self.known = LastPrinted::Count(index, count);
        Some(rule.category(count.into()))
    }

    fn select(&mut self, cursor: &mut TableCursor<'a>) -> fmt::Result {
        let PackedPlaceholder { argument, format, .. } = { *cursor }.placeholder();
        if format.is_some() {
            return select(cursor, |index| Arg::Other(self.args[index]));
        }
        self.with_text(argument, |text| select(cursor, |_| Arg::Str(text)))?
    }

    fn formula(&mut self, cursor: &mut TableCursor<'a>) -> fmt::Result {
        by_formula(cursor, |index| Arg::Other(self.args[index]))
    }
}

/// The number that prints as exactly `text`, so not for `007`, `+7` or `7.0`.
#[inline(always)]
fn plain_count(text: &str) -> Option<u64> {
    match text.as_bytes() {
        [b'0'] | [b'1'..=b'9', ..] => text.parse().ok(),
        _ => None,
    }
}
