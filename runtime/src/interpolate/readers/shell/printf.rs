//! Parses the format of `printf`, to find the arguments that it takes as numbers. zsh evaluates
//! those as arithmetic.

use super::usage::WordUsage;

#[derive(Clone, Copy)]
pub(super) struct PrintfFormat {
    /// Bit `n` is set if conversion `n` takes a number. `printf` repeats the format until its
    /// arguments run out.
    numbers: u64,
    count: u32,
    pub(super) in_conversion: bool,
    /// Whether a conversion assigns to a variable, or picks its argument by number.
    pub(super) is_irregular: bool,
    /// Whether a placeholder may add conversions.
    pub(super) has_hole: bool,
}

impl PrintfFormat {
    pub(super) const START: Self =
        Self { numbers: 0, count: 0, in_conversion: false, is_irregular: false, has_hole: false };

    pub(super) const fn byte(&mut self, byte: u8) {
        if !self.in_conversion {
            self.in_conversion = byte == b'%';
            return;
        }
        match byte {
            b'0'..=b'9' | b'-' | b'+' | b' ' | b'#' | b'.' | b'\'' | b'l' | b'h' | b'L' => return,
            b'*' => return self.take(true),
            b'%' => {}
            b's' | b'b' | b'q' | b'Q' | b'c' => self.take(false),
            b'$' | b'n' => self.is_irregular = true,
            _ => self.take(true),
        }
        self.in_conversion = false;
    }

    const fn take(&mut self, is_number: bool) {
        if self.count == u64::BITS {
            self.is_irregular |= is_number || self.numbers != 0;
        } else {
            self.numbers |= (is_number as u64) << self.count;
            self.count += 1;
        }
    }

    /// Whether every argument is printed as text.
    pub(super) const fn is_textual(&self) -> bool {
        self.numbers == 0 && !self.is_irregular && !self.in_conversion
    }

    /// The usage of the argument with this index, counted from 0.
    pub(super) const fn argument(&self, index: usize) -> WordUsage {
        if self.is_textual() {
            return if self.has_hole { WordUsage::Formatted } else { WordUsage::Data };
        }
        let is_unsure = self.has_hole || self.is_irregular || self.in_conversion;
        if is_unsure || self.numbers >> (index % self.count as usize) & 1 == 1 {
            WordUsage::Decimal
        } else {
            WordUsage::Data
        }
    }
}
