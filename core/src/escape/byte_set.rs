//! A set of ASCII bytes, laid out for a vector look-up.

/// For each member, row `byte % 16` has bit `byte / 16` set: `&`, which is 0x26, is bit 2 of row 6.
/// A vector shuffle looks up 16 entries at once, so two shuffles test a whole vector of bytes: one
/// finds each byte's row, and one its bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ByteSet {
    pub rows: [u8; 16],
}

impl ByteSet {
    /// The bit that each high nibble stands for. Bytes outside ASCII have none.
    pub const COLUMNS: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];

    pub const fn of(ascii: &str) -> Self {
        let (mut set, mut bytes) = (Self { rows: [0; 16] }, ascii.as_bytes());
        while let [byte, rest @ ..] = bytes {
            set.insert(*byte);
            bytes = rest;
        }
        set
    }

    pub const fn insert(&mut self, byte: u8) {
        self.rows[byte as usize % 16] |= Self::COLUMNS[byte as usize / 16];
    }

    #[inline]
    pub const fn contains(&self, byte: u8) -> bool {
        self.rows[byte as usize % 16] & Self::COLUMNS[byte as usize / 16] != 0
    }
}
