//! Turns numbers into digits, eight at a time in the bytes of a `u64`.

use super::room::Room;
use crate::template::integer::{WORD, ZEROS, eight_digits, significant_digits};

/// The powers of five that fit in a `u64`.
pub(super) static FIVES: [u64; 28] = {
    let mut powers = [1; 28];
    let mut exponent = 1;
    while exponent < powers.len() {
        powers[exponent] = powers[exponent - 1] * 5;
        exponent += 1;
    }
    powers
};

/// A run of decimal digits whose length is known before it is printed.
///
/// Most runs fit in `tail`, where zeros at either end are counted without a branch or a division.
#[derive(Clone, Copy)]
pub(super) struct Digits {
    /// The number that the digits before the tail make.
    head: u64,
    head_len: usize,
    /// Up to eight digits, one to a byte and the first lowest.
    tail: u64,
    tail_len: usize,
}

impl Digits {
    const NONE: Self = Self { head: 0, head_len: 0, tail: 0, tail_len: 0 };

    /// A number as it is usually written.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn of(number: u64) -> Self {
        if number < WORD {
            let (tail, tail_len) = significant_digits(number as u32);
            return Self { tail, tail_len, ..Self::NONE };
        }
        let head = number / WORD;
        // 1233 / 4096 is just under log₁₀ 2, so this is the head's length or one less.
        let guess = (bit_len(head) * 1233) >> 12;
        let head_len = guess + usize::from(head >= FIVES[guess] << guess);
        Self { head, head_len, tail: eight_digits((number % WORD) as u32), tail_len: 8 }
    }

    /// A number with zeros before it, `len` digits in all: up to 32.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn exactly(number: u64, len: usize) -> Self {
        if len <= 8 {
            return Self::last_of(eight_digits(number as u32), len);
        }
        let tail = eight_digits((number % WORD) as u32);
        Self { head: number / WORD, head_len: len - 8, tail, tail_len: 8 }
    }

    /// [`of`](Self::of) `whole` and [`exactly`](Self::exactly) `fraction`, for the price of one, if
    /// they have at most eight digits together.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn pair(whole: u64, fraction: u64, places: usize) -> Option<(Self, Self)> {
        if places >= 8 || whole >= WORD {
            return None;
        }
        let joined = whole * (FIVES[places] << places) + fraction;
        if joined >= WORD {
            return None;
        }
        let digits = eight_digits(joined as u32);
        // The digit before the point stays, even if it is zero.
        let zeros = (digits | 1 << (8 * (7 - places))).trailing_zeros() as usize / 8;
        let whole =
            Self { tail: digits >> (8 * zeros), tail_len: 8 - places - zeros, ..Self::NONE };
        Some((whole, Self::last_of(digits, places)))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn last_of(digits: u64, len: usize) -> Self {
        Self { tail: digits.wrapping_shr(8 * (8 - len as u32)), tail_len: len, ..Self::NONE }
    }

    /// Drops the zeros at the end. The caller ensures that the last eight digits are not all zeros.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn trimmed(self) -> Self {
        Self { tail_len: bit_len(self.tail).div_ceil(8), ..self }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn len(self) -> usize {
        self.head_len + self.tail_len
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn print(self, room: &mut Room<'_>) -> Option<()> {
        let Self { head, head_len, tail, tail_len } = self;
        let word = |part: u64| eight_digits(part as u32) | ZEROS;
        if head_len > 8 {
            if head_len > 16 {
                // A `u64` has at most 20 digits, so those before the last 24 are zeros.
                room.word(ZEROS, head_len - 16)?;
            }
            last_bytes(word(head / WORD), head_len.min(16) - 8, room)?;
            room.word(word(head % WORD), 8)?;
        } else if head_len > 0 {
            last_bytes(word(head), head_len, room)?;
        }
        room.word(tail | ZEROS, tail_len)
    }
}

/// The number of binary digits; 1 for zero.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn bit_len(number: u64) -> usize {
    (number | 1).ilog2() as usize + 1
}

/// Prints `len` hexadecimal digits, from 1 to 16. `ten` is `a` or `A`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn hex(number: u64, len: usize, ten: u8, room: &mut Room<'_>) -> Option<()> {
    if len > 8 {
        last_bytes(eight_hex_digits((number >> 32) as u32, ten), len - 8, room)?;
    }
    last_bytes(eight_hex_digits(number as u32, ten), len.min(8), room)
}

/// Prints `len` digits of `bits` bits each: binary or octal.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn small_radix(number: u64, len: usize, bits: usize, room: &mut Room<'_>) -> Option<()> {
    let digit = |place: usize| number >> (place * bits) & ((1 << bits) - 1);
    (0..len).rev().try_for_each(|place| room.word(digit(place) | ZEROS, 1))
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn last_bytes(word: u64, len: usize, room: &mut Room<'_>) -> Option<()> {
    room.word(word >> (8 * (8 - len)), len)
}

/// Spreads the nibbles over the bytes, the first lowest, and makes each a digit or a letter.
#[cfg_attr(not(debug_assertions), inline(always))]
fn eight_hex_digits(number: u32, ten: u8) -> u64 {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    let number = u64::from(number);
    let halves = (number | number << 16) & 0x0000_FFFF_0000_FFFF;
    let bytes = (halves | halves << 8) & 0x00FF_00FF_00FF_00FF;
    let nibbles = ((bytes | bytes << 4) & (0xF * ONES)).swap_bytes();
    // Adding six carries into the next bit from ten on.
    let letters = (nibbles + 6 * ONES) >> 4 & ONES;
    nibbles + ZEROS + letters * u64::from(ten - b'0' - 10)
}
