//! CLDR's cardinal plural rules, for whole numbers.

use super::cldr;
use super::operands::{Operands, shorten};
use super::tag::{Subtag, Tag};

/// A CLDR plural category.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "what each one means depends on the language")]
pub enum Category {
    Zero,
    One,
    Two,
    Few,
    Many,
    Other,
}

impl Category {
    /// Every category, in CLDR's order.
    pub const ALL: [Self; 6] =
        [Self::Zero, Self::One, Self::Two, Self::Few, Self::Many, Self::Other];

    /// The category's key in a catalog file.
    #[must_use]
    pub fn name(self) -> &'static str {
        ["zero", "one", "two", "few", "many", "other"][self as usize]
    }
}

/// The plural rule of a language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PluralRule(pub(super) usize);

impl PluralRule {
    /// The rule for a language that CLDR lacks: every count is `other`.
    pub const ROOT: Self = Self(0);

    /// The rule of `tag`, if CLDR has its language.
    #[must_use]
    pub fn of(tag: &Tag) -> Option<Self> {
        let tag = tag.canonical();
        let mut regions = tag.regions().chain([Subtag::EMPTY.0]);
        let [tens, ones] =
            regions.find_map(|region| cldr::RULE_NUMBERS.get(&tag.language.0, &region))?;
        Some(Self(usize::from((tens - b'0') * 10 + (ones - b'0'))))
    }

    /// The ordinal rule of `tag`, if CLDR has its language.
    #[must_use]
    pub fn ordinal_of(_tag: &Tag) -> Option<Self> {
        None
    }

    /// The number that stands for the rule in a table.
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

    /// The language's categories in CLDR's order, those that only fractions reach included.
    #[must_use]
    pub fn categories(self) -> &'static [Category] {
        cldr::RULES[self.0].0
    }

    /// The category of `count`.
    #[must_use]
    #[inline]
    pub fn category(self, count: u128) -> Category {
        cldr::RULES[self.0].1(shorten(count))
    }

    /// The category of a number that may have a fraction.
    #[must_use]
    #[inline]
    pub fn category_of(self, operands: &Operands<'_>) -> Category {
        operands
            .fraction()
            .map_or_else(|| self.category(operands.whole().into()), |_| Category::Other)
    }
}
