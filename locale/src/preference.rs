//! What a request means for one catalog: the locales to take a text from, and how to write numbers.

use super::UserSymbols;

/// One locale that a user reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice(pub u32);

/// A choice's low bits are the locale's index. Then comes `LAST`, and then the symbols.
const LAST: u32 = 1 << 18;
const SYMBOLS: u32 = LAST.trailing_zeros() + 1;

const _: () = assert!(SYMBOLS + UserSymbols::BITS <= u32::BITS);

impl Choice {
    pub(super) const fn new(locale: usize, symbols: UserSymbols, is_last: bool) -> Self {
        Self(locale as u32 | if is_last { LAST } else { 0 } | (symbols.0 as u32) << SYMBOLS)
    }

    /// The locale's index.
    #[must_use]
    #[inline]
    pub fn locale(self) -> usize {
        (self.0 % LAST) as usize
    }

    /// How the user writes numbers in its language.
    #[must_use]
    #[inline]
    pub fn symbols(self) -> UserSymbols {
        UserSymbols((self.0 >> SYMBOLS) as u16)
    }

    /// Whether the source's text will do, if the locale has no other. That is so for the source's
    /// own language, and at the end of the user's list.
    #[must_use]
    #[inline]
    pub fn is_last(self) -> bool {
        self.0 & LAST != 0
    }
}

/// A user's locales, best first. One of them is the last, and those after it mean nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preference(pub [Choice; Self::LEN]);

impl Preference {
    /// Seven locales, and the source.
    pub const LEN: usize = 8;

    /// Exactly the locale with this index.
    #[must_use]
    pub const fn only(locale: usize) -> Self {
        Self([Choice::new(locale, UserSymbols::NONE, true); Self::LEN])
    }

    /// The choices up to the last.
    pub fn choices(&self) -> impl Iterator<Item = Choice> {
        let last = self.0.iter().position(|choice| choice.is_last()).unwrap_or(Self::LEN);
        self.0.into_iter().take(last + 1)
    }
}
