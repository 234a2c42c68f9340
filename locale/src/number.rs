//! Writes a number with a locale's digits, signs and grouping.

use core::fmt;

use super::decimal::{DecimalText, RoundedDigits};
use super::tag::{Subtag, Tag};
use super::{NumberFormat, cldr};

/// How a locale writes numbers.
///
/// It is a short text, such as `3310,.-` for English. The first six characters are:
///
/// 1. the size of the last group of digits;
/// 2. the size of the other groups, which is 2 in `12,34,567`;
/// 3. the fewest digits before the first separator;
/// 4. the digit zero;
/// 5. the group separator;
/// 6. the decimal sign.
///
/// The rest is the minus sign, which may include marks of text direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NumberSymbols<'a> {
    encoded: &'a str,
    /// Takes the place of the encoded one.
    zero: Option<char>,
}

impl NumberSymbols<'static> {
    /// The symbols for a language that CLDR lacks: `-1,234.5`.
    pub const ROOT: Self = Self::from_encoded("3310,.-");

    /// The symbols of `tag`, or of the nearest locale that it inherits from.
    #[must_use]
    pub fn of(tag: &Tag) -> Self {
        let tag = tag.for_country().unwrap_or(*tag).canonical();
        Self::from_encoded(cldr::SYMBOLS[Self::index_of(&tag)])
    }

    /// The index in `cldr::SYMBOLS` for a canonical `tag`.
    pub(super) fn index_of(tag: &Tag) -> usize {
        let head = tag.language_and_script();
        let mut regions = tag.regions().chain([Subtag::EMPTY.0]);
        regions.find_map(|region| cldr::SYMBOL_NUMBERS.index(&head, &region)).unwrap_or(0)
    }
}

impl<'a> NumberSymbols<'a> {
    /// The symbols as a short text, which a program carries instead of CLDR's tables.
    #[must_use]
    pub const fn encoded(&self) -> &'a str {
        self.encoded
    }

    /// The reverse of `encoded`. With any other text, `write` may leave numbers as they are.
    #[must_use]
    pub const fn from_encoded(encoded: &'a str) -> Self {
        Self { encoded, zero: None }
    }

    pub(super) fn with_zero(self, zero: Option<char>) -> Self {
        Self { zero, ..self }
    }

    /// Writes the number `printed`, such as `-1234.5`, in the locale's way. Text that is not a
    /// number is written unchanged.
    ///
    /// # Errors
    ///
    /// Only those of `out`.
    pub fn write(
        &self,
        out: &mut dyn fmt::Write,
        printed: &str,
        format: &NumberFormat,
    ) -> fmt::Result {
        match (Symbols::decode(self.encoded), DecimalText::parse(printed, format)) {
            (Some(symbols), Some(number)) => {
                Symbols { zero: self.zero.unwrap_or(symbols.zero), ..symbols }.write(
                    out,
                    &number,
                    format.is_grouped,
                )
            }
            _ => out.write_str(printed),
        }
    }
}

struct Symbols<'a> {
    last_group: usize,
    other_groups: usize,
    min_leading: usize,
    zero: char,
    separator: char,
    point: char,
    minus: &'a str,
}

impl<'a> Symbols<'a> {
    fn decode(encoded: &'a str) -> Option<Self> {
        let mut chars = encoded.chars();
        let mut size = || Some(chars.next()?.to_digit(10).filter(|&size| size > 0)? as usize);
        let (last_group, other_groups, min_leading) = (size()?, size()?, size()?);
        let (zero, separator, point) = (chars.next()?, chars.next()?, chars.next()?);
        let minus = chars.as_str();
        Some(Self { last_group, other_groups, min_leading, zero, separator, point, minus })
    }

    fn write(
        &self,
        out: &mut dyn fmt::Write,
        number: &DecimalText<'_>,
        is_grouped: bool,
    ) -> fmt::Result {
        if number.is_negative {
            out.write_str(self.minus)?;
        }
        let is_long = number.whole.len() >= self.last_group + self.min_leading;
        self.write_digits(out, &number.whole, is_grouped && is_long)?;
        if number.fraction.len() > 0 {
            out.write_char(self.point)?;
            self.write_digits(out, &number.fraction, false)?;
        }
        Ok(())
    }

    fn write_digits(
        &self,
        out: &mut dyn fmt::Write,
        digits: &RoundedDigits<'_>,
        is_grouped: bool,
    ) -> fmt::Result {
        let mut left = digits.len();
        digits.values().try_for_each(|digit| {
            let digit = char::from_u32(u32::from(self.zero) + u32::from(digit));
            out.write_char(digit.unwrap_or(char::REPLACEMENT_CHARACTER))?;
            left -= 1;
            if is_grouped
                && left >= self.last_group
                && (left - self.last_group).is_multiple_of(self.other_groups)
            {
                out.write_char(self.separator)?;
            }
            Ok(())
        })
    }
}
