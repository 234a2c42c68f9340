//! Digits, eight at a time.

use super::room::Room;
use crate::template::integer::{WORD, ZEROS, eight_digits};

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

/// The number of decimal digits; 1 for zero.
#[inline(always)]
pub(super) fn decimal_len(number: u64) -> usize {
    // 1233 / 4096 is just under log₁₀ 2, so this is the length or one less.
    let guess = (bit_len(number) * 1233) >> 12;
    guess + usize::from(number | 1 >= FIVES[guess] << guess)
}

/// The number of binary digits; 1 for zero.
#[inline(always)]
pub(super) fn bit_len(number: u64) -> usize {
    (number | 1).ilog2() as usize + 1
}

/// Prints `len` decimal digits. `len` is not zero, and `number` has no more than that.
#[inline(always)]
pub(super) fn decimal(number: u64, len: usize, room: &mut Room<'_>) -> Option<()> {
    let word = |part: u64| eight_digits(part as u32) | ZEROS;
    if len <= 8 {
        return last_bytes(word(number), len, room);
    }
    let high = number / WORD;
    if len <= 16 {
        last_bytes(word(high), len - 8, room)?;
    } else {
        if len > 24 {
            room.word(ZEROS, len - 24)?;
        }
        last_bytes(word(high / WORD), len.min(24) - 16, room)?;
        room.word(word(high % WORD), 8)?;
    }
    room.word(word(number % WORD), 8)
}

/// Prints `len` hexadecimal digits, from 1 to 16. `ten` is `a` or `A`.
#[inline(always)]
pub(super) fn hex(number: u64, len: usize, ten: u8, room: &mut Room<'_>) -> Option<()> {
    if len > 8 {
        last_bytes(eight_hex_digits((number >> 32) as u32, ten), len - 8, room)?;
    }
    last_bytes(eight_hex_digits(number as u32, ten), len.min(8), room)
}

/// Prints `len` digits of `bits` bits each: binary or octal.
#[inline(always)]
pub(super) fn small_radix(number: u64, len: usize, bits: usize, room: &mut Room<'_>) -> Option<()> {
    let digit = |place: usize| number >> (place * bits) & ((1 << bits) - 1);
    (0..len).rev().try_for_each(|place| room.word(digit(place) | ZEROS, 1))
}

#[inline(always)]
fn last_bytes(word: u64, len: usize, room: &mut Room<'_>) -> Option<()> {
    room.word(word >> (8 * (8 - len)), len)
}

/// Spreads the nibbles over the bytes, the first lowest, and makes each a digit or a letter.
#[inline(always)]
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
