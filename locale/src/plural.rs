//! CLDR's plural rules, cardinal ("2 files") and ordinal ("2nd").

use super::category::Category;
use super::cldr::{self, CldrTable, IntegerRule};
use super::operands::{Operands, shorten};
use super::tag::{Subtag, Tag};

/// The cardinal or the ordinal rule of a language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PluralRule(usize);

impl PluralRule {
    /// The rule for a language that CLDR lacks: every count is `other`.
    pub const ROOT: Self = Self(0);

    /// The cardinal rule of `tag`, if CLDR has its language.
    #[must_use]
    pub fn of(tag: &Tag) -> Option<Self> {
        Self::find(&cldr::CARDINAL_NUMBERS, tag)
    }

    /// The ordinal rule of `tag`, if CLDR has one for its language.
    #[must_use]
    pub fn ordinal_of(tag: &Tag) -> Option<Self> {
        Self::find(&cldr::ORDINAL_NUMBERS, tag)
    }

    fn find(numbers: &CldrTable<6, 2>, tag: &Tag) -> Option<Self> {
        let tag = tag.canonical();
        let mut regions = tag.regions().chain([Subtag::EMPTY.0]);
        regions.find_map(|region| numbers.index(&tag.language.0, &region)).map(Self)
    }

    /// The number that stands for this rule in a packed message.
    #[must_use]
    pub fn number(self) -> usize {
        self.0
    }

    /// The rule that `number` stands for, or else `ROOT`. Every rule's number is below 128.
    #[must_use]
    #[inline]
    pub fn from_number(number: usize) -> Self {
        if number < cldr::RULES.len() { Self(number) } else { Self::ROOT }
    }

    /// [`category`](Self::category) for a rule that is known to be cardinal. Catalogs in the
    /// function style call only this, so their programs don't link the rules for fractions and
    /// ordinals.
    #[inline]
    pub fn cardinal_category(self, count: u128) -> Category {
        cldr::INTEGER_RULES[self.integer_number()].1(shorten(count))
    }

    #[inline]
    fn integer_number(self) -> usize {
        cldr::RULES[self.0][0].into()
    }

    /// The language's categories in CLDR's order, including those that only fractions have.
    #[must_use]
    pub fn categories(self) -> &'static [Category] {
        self.for_integers().0
    }

    /// The category of `count`.
    #[must_use]
    #[inline]
    pub fn category(self, count: u128) -> Category {
        self.for_integers().1(shorten(count))
    }

    /// The category of a number that may have a fraction.
    #[must_use]
    #[inline]
    pub fn category_of(self, operands: &Operands<'_>) -> Category {
        match operands.fraction() {
            None => self.for_integers().1(operands.whole()),
            Some(fraction) => cldr::FRACTION_RULES[usize::from(cldr::RULES[self.0][1])](&fraction),
        }
    }

    #[inline]
    fn for_integers(self) -> IntegerRule {
        match self.integer_number().checked_sub(cldr::INTEGER_RULES.len()) {
            None => cldr::INTEGER_RULES[self.integer_number()],
            Some(index) => cldr::ORDINAL_RULES[index],
        }
    }
}
