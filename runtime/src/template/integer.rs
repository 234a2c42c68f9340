//! Prints integers in decimal, eight digits at a time. A *word* here is a `u64` that holds one
//! digit in each byte.

/// 10⁸, the smallest number whose digits don't fit in a word.
pub(super) const WORD: u64 = 100_000_000;
/// Eight ASCII zeros. `digits | ZEROS` turns a word of digits into ASCII.
pub(super) const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);

/// An integer of any primitive type up to 64 bits.
#[derive(Clone, Copy)]
pub struct Integer {
    /// 0 if the number is not negative. Otherwise the size of its type in bits, which hexadecimal
    /// needs: `-1_i8` prints as `ff`, and `-1_i16` as `ffff`.
    negative_width: u8,
    magnitude: u64,
}

impl Integer {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn unsigned(magnitude: u64) -> Self {
        Self { negative_width: 0, magnitude }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn signed(number: i64, width: u8) -> Self {
        Self {
            negative_width: if number < 0 { width } else { 0 },
            magnitude: number.unsigned_abs(),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn is_negative(self) -> bool {
        self.negative_width != 0
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn magnitude(self) -> u64 {
        self.magnitude
    }

    /// The number's bits in its own type: its two's complement, if it is negative.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn bits(self) -> u64 {
        match self.negative_width {
            0 => self.magnitude,
            width => self.magnitude.wrapping_neg() & u64::MAX >> (64 - width),
        }
    }

    #[inline]
    pub(crate) fn format(self, buffer: &mut itoa::Buffer) -> &str {
        if self.is_negative() {
            buffer.format(0_i64.wrapping_sub_unsigned(self.magnitude))
        } else {
            buffer.format(self.magnitude)
        }
    }
}

#[cfg(feature = "alloc")]
impl Integer {
    /// The most bytes that the words from [`words`](Self::words) reach: a sign and two whole words.
    pub(crate) const WORDS_ROOM: usize = 17;

    /// The text of a number from 0 to 99, and how many of those two bytes it has.
    #[inline(always)]
    pub(crate) fn below_100(self) -> Option<([u8; 2], usize)> {
        static TEXTS: [[u8; 2]; 100] = {
            let (mut texts, mut number) = ([[0; 2]; 100], 0);
            while number < 100 {
                let [tens, ones] = [b'0' + number / 10, b'0' + number % 10];
                texts[number as usize] = if number < 10 { [ones; 2] } else { [tens, ones] };
                number += 1;
            }
            texts
        };
        let is_small = !self.is_negative() && self.magnitude < 100;
        is_small.then(|| (TEXTS[self.magnitude as usize], 1 + usize::from(self.magnitude > 9)))
    }

    /// Prints the number by calling `write(bytes, len)` up to three times. The first `len` bytes
    /// are ASCII text, and the rest are to be ignored. For a magnitude of 10¹⁶ or more, it writes
    /// nothing and returns `false`.
    ///
    /// Unlike `itoa`, this needs no buffer to copy from, and does not branch on the exact number of
    /// digits, which the CPU would often mispredict.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn words(self, mut write: impl FnMut([u8; 8], usize)) -> bool {
        let (first, second) = match self.magnitude {
            small @ ..WORD => (small, None),
            large if large < WORD * WORD => (large / WORD, Some(large % WORD)),
            _ => return false,
        };
        if self.is_negative() {
            write([b'-'; 8], 1);
        }
        let (digits, len) = significant_digits(first as u32);
        write((digits | ZEROS).to_le_bytes(), len);
        if let Some(second) = second {
            write((eight_digits(second as u32) | ZEROS).to_le_bytes(), 8);
        }
        true
    }
}

/// The word from [`eight_digits`] without its leading zeros, and the number of digits left.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn significant_digits(number: u32) -> (u64, usize) {
    let digits = eight_digits(number);
    // The last digit stays, even if it is zero.
    let zeros = (digits | 1 << 56).trailing_zeros() as usize / 8;
    (digits >> (8 * zeros), 8 - zeros)
}

/// The eight digits of a number below 10⁸, one in each byte, with the first in the lowest byte.
///
/// It splits the number into two groups of four digits, then four of two, then eight of one,
/// working on all groups at once. `* 10_486 >> 20` divides by 100, and `* 103 >> 10` by 10.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn eight_digits(number: u32) -> u64 {
    let fours = u64::from(number / 10_000) | u64::from(number % 10_000) << 32;
    let hundreds = (fours * 10_486) >> 20 & 0x7F_0000_007F;
    let twos = hundreds | (fours - hundreds * 100) << 16;
    let tens = (twos * 103) >> 10 & 0xF_000F_000F_000F;
    tens | (twos - tens * 10) << 8
}

#[cfg(all(test, feature = "alloc"))]
mod tests {
    #[test]
    fn both_halves_of_a_number_have_the_right_digits() {
        for half in 0..10_000 {
            let number = half * 10_000 + (9_999 - half);
            let digits = super::eight_digits(number).to_le_bytes().map(|digit| digit + b'0');
            assert_eq!(digits, std::format!("{number:08}").as_bytes());
        }
    }
}
