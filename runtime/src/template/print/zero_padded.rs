//! Small numbers with zeros before them, as in dates and clocks.
//!
//! They fit in one word, so they are printed at once, and the fill loop takes them as strings.
#![allow(unsafe_code)]

use slashfmt_core::syntax::{Notation, Style};

use crate::template::integer::{Integer, WORD, ZEROS, eight_digits};

/// The text of a number with a spec such as `02`.
#[derive(Clone, Copy)]
pub(crate) struct ZeroPadded {
    /// ASCII digits. The text is the last `len` of them.
    digits: [u8; 8],
    len: usize,
}

impl ZeroPadded {
    /// Whether `style` is a `0` and a width of up to 8. At a call site, this is a constant.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn suits(style: Style) -> bool {
        style.pads_with_zeros()
            && !style.has_plus()
            && matches!((style.notation(), style.width()), (Notation::Display, 1..=8))
    }

    /// The text in a `style` that [suits](Self::suits), if it has no sign and at most eight digits.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn new(number: Integer, style: Style) -> Option<Self> {
        if number.is_negative() || number.magnitude() >= WORD {
            return None;
        }
        let digits = eight_digits(number.magnitude() as u32);
        let len = (8 - digits.trailing_zeros() as usize / 8).max(style.width()).min(8);
        Some(Self { digits: (digits | ZEROS).to_le_bytes(), len })
    }

    /// The same for the commonest spec, `02`, and a number that fits it. That is a constant string.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn pair(number: Integer, style: Style) -> Option<&'static str> {
        static PAIRS: [[u8; 2]; 100] = {
            let (mut pairs, mut number) = ([[0; 2]; 100], 0);
            while number < 100 {
                pairs[number as usize] = [b'0' + number / 10, b'0' + number % 10];
                number += 1;
            }
            pairs
        };
        let fits = style.width() == 2 && !number.is_negative() && number.magnitude() < 100;
        // SAFETY: both bytes are digits.
        fits.then(|| unsafe { str::from_utf8_unchecked(&PAIRS[number.magnitude() as usize]) })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn as_str(&self) -> &str {
        // SAFETY: below `WORD`, each byte of `eight_digits` is from 0 to 9, and so has become a digit.
        unsafe { str::from_utf8_unchecked(&self.digits[8 - self.len..]) }
    }
}
