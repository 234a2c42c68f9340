//! What a selector needs to know about a number to choose an arm. CLDR calls these its *operands*.

use super::NumberFormat;
use super::cldr::Fraction;
use super::decimal::{DecimalText, RoundedDigits};

/// Plural rules only compare with small numbers, and take remainders by small powers of ten. So a
/// huge number keeps its category if all but its last 18 digits are replaced by a single 1, and it
/// then fits in a `u64`.
const KEPT: u64 = 10u64.pow(18);

/// A number, as plural rules and exact arms such as `"=1"` see it. Plural rules tell `1` from
/// `1.0`, and exact arms don't.
#[derive(Clone, Copy, Debug)]
pub struct Operands<'a>(ParsedNumber<'a>);

#[derive(Clone, Copy, Debug)]
enum ParsedNumber<'a> {
    Integer { is_negative: bool, magnitude: u128 },
    Printed(DecimalText<'a>),
}

impl<'a> Operands<'a> {
    /// The operands of a whole number, which need not be printed first.
    #[must_use]
    #[inline]
    pub fn from_integer(is_negative: bool, magnitude: u128) -> Self {
        Self(ParsedNumber::Integer { is_negative, magnitude })
    }

    /// The operands of a text such as `3` or `-1.50`, of any length. `NaN` and `1e3` have none.
    #[must_use]
    pub fn parse(printed: &'a str) -> Option<Self> {
        Self::parse_as(printed, &NumberFormat::AS_PRINTED)
    }

    /// The operands of the digits that `NumberSymbols::write` shows in `format`.
    #[must_use]
    pub fn parse_as(printed: &'a str, format: &NumberFormat) -> Option<Self> {
        Some(Self(ParsedNumber::Printed(DecimalText::parse(printed, format)?)))
    }

    /// Whether the number has the value of the text `exact`.
    #[must_use]
    pub fn equals(&self, exact: &str) -> bool {
        let Some(exact) = DecimalText::parse(exact, &NumberFormat::AS_PRINTED) else {
            return false;
        };
        match self.0 {
            ParsedNumber::Printed(number) => number.equals(&exact),
            ParsedNumber::Integer { is_negative, magnitude } => {
                let append = |sum: u128, digit: u8| sum.checked_mul(10)?.checked_add(digit.into());
                exact.whole.values().try_fold(0, append) == Some(magnitude)
                    && exact.fraction.values().all(|digit| digit == 0)
                    && (is_negative == exact.is_negative || magnitude == 0)
            }
        }
    }

    /// The digits before the point, cut to a `u64` that has the same plural forms.
    #[must_use]
    #[inline]
    pub fn whole(&self) -> u64 {
        match &self.0 {
            ParsedNumber::Integer { magnitude, .. } => shorten(*magnitude),
            ParsedNumber::Printed(number) => shorten_digits(&number.whole),
        }
    }

    /// The operands of a number that is printed with a point.
    #[inline]
    pub(super) fn fraction(&self) -> Option<Fraction> {
        match &self.0 {
            ParsedNumber::Printed(DecimalText { whole, fraction, .. }) if fraction.len() > 0 => {
                Some(Fraction {
                    i: shorten_digits(whole),
                    v: fraction.len(),
                    f: shorten_digits(fraction),
                    t: shorten_digits(&fraction.without_trailing_zeros()),
                })
            }
            _ => None,
        }
    }
}

/// A `u64` with the same plural category as `count` in every language.
#[inline]
pub(super) fn shorten(count: u128) -> u64 {
    /// Not inlined, because the optimiser would then do this slow division before it knows whether
    /// it is needed.
    #[cold]
    #[inline(never)]
    fn last_digits(count: u128) -> u64 {
        KEPT + u64::try_from(count % u128::from(KEPT)).unwrap_or_default()
    }
    u64::try_from(count).unwrap_or_else(|_| last_digits(count))
}

fn shorten_digits(digits: &RoundedDigits<'_>) -> u64 {
    digits.values().fold(0, |sum: u64, digit: u8| {
        let last_digits = sum % KEPT * 10 + u64::from(digit);
        if sum.max(last_digits) < KEPT { last_digits } else { KEPT + last_digits % KEPT }
    })
}
