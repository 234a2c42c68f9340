//! Parses the format of `printf`, to find the arguments that it takes as numbers. zsh evaluates
//! those as arithmetic.

#[derive(Clone, Copy)]
pub struct PrintfFormat {
    /// Bit `n` is set if conversion `n` takes a number. `printf` repeats the format until its
    /// arguments run out.
    pub numbers: u64,
    pub count: u32,
    pub in_conversion: bool,
    /// Whether a conversion assigns to a variable, or picks its argument by number.
    pub is_irregular: bool,
    /// Whether a placeholder may add conversions.
    pub has_hole: bool,
}

impl PrintfFormat {
    pub const START: Self =
        Self { numbers: 0, count: 0, in_conversion: false, is_irregular: false, has_hole: false };

    pub const fn byte(&mut self, byte: u8) {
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
    pub const fn is_textual(&self) -> bool {
        self.numbers == 0 && !self.is_irregular && !self.in_conversion
    }
}
