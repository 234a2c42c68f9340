//! A message in all locales, and in one. The other files here add the methods that fill it.

#[cfg(feature = "std")]
use slashfmt_locale::Locales;
use slashfmt_locale::packed::TableCursor;
use slashfmt_locale::{Choice, Preference, UserSymbols};

#[cfg(feature = "std")]
use crate::locale::CurrentLocale;

/// One message in all locales.
#[derive(Clone, Copy, Debug)]
pub struct MessageTable<'a>(pub &'a str);

/// One message in one locale, and how its reader writes numbers.
#[derive(Clone, Copy, Debug)]
pub struct Body<'a>(
    pub(super) TableCursor<'a>,
    #[cfg_attr(not(feature = "alloc"), expect(dead_code, reason = "only filling reads it"))]
    pub(super) UserSymbols,
);

impl<'a> MessageTable<'a> {
    /// The message in `locale`, or in the locale that it falls back to.
    #[must_use]
    #[inline(always)]
    pub fn body(self, locale: usize) -> Body<'a> {
        Body(TableCursor::at_body(self.0, locale), UserSymbols::NONE)
    }

    /// The message in the first of a user's locales that has it.
    #[must_use]
    #[inline(always)]
    pub fn preferred(self, user: &Preference, source: usize) -> Body<'a> {
        self.at(self.chosen(user.0[0], source).unwrap_or_else(|| self.later(user, source)))
    }

    /// [`preferred`](Self::preferred), for the request that `set_locale` was given.
    #[cfg(feature = "std")]
    #[inline(always)]
    pub(super) fn current(self, current: &CurrentLocale, locales: &Locales) -> Body<'a> {
        #[cold]
        #[inline(never)]
        fn slowly(
            table: MessageTable<'_>,
            current: &CurrentLocale,
            locales: &Locales,
        ) -> (usize, UserSymbols) {
            table.later(&current.all(&|request| locales.prefer(request)), locales.source)
        }
        let quickly = current.first().and_then(|first| self.chosen(first, locales.source));
        self.at(quickly.unwrap_or_else(|| slowly(self, current, locales)))
    }

    #[inline(always)]
    fn at(self, (at, symbols): (usize, UserSymbols)) -> Body<'a> {
        let mut cursor = TableCursor::new(self.0);
        cursor.at = at;
        Body(cursor, symbols)
    }

    /// Where the body for `choice` starts, unless the user would rather read a later locale's.
    #[inline(always)]
    fn chosen(self, choice: Choice, source: usize) -> Option<(usize, UserSymbols)> {
        let cursor = TableCursor::at_body(self.0, choice.locale());
        (choice.is_last() || cursor.supplier() != source).then(|| (cursor.at, choice.symbols()))
    }

    #[cold]
    #[inline(never)]
    fn later(self, all: &Preference, source: usize) -> (usize, UserSymbols) {
        let found = all.0.iter().find_map(|&choice| self.chosen(choice, source));
        found.expect("a preference has a last choice")
    }
}

impl<'a> Body<'a> {
    /// The text of a message that has no arguments.
    #[must_use]
    #[inline(always)]
    pub fn as_str(mut self) -> &'a str {
        self.0.text()
    }

    /// The locale whose file has this text.
    #[must_use]
    pub fn supplier(self) -> usize {
        self.0.supplier()
    }
}
