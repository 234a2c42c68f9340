//! A set of bytes, most often ASCII, laid out for a vector look-up.

/// For each member, row `byte % 16` has bit `byte / 16` set: `&`, which is 0x26, is bit 2 of row 6.
/// A vector shuffle looks up 16 entries at once, so two shuffles test a whole vector of bytes: one
/// finds each byte's row, and one its bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ByteSet {
    pub rows: [u8; 16],
    /// The rows, inverted. x86's shuffle finds 0 for any byte from 0x80 up. Among the gaps, that
    /// leaves it to the byte's column whether it is a member.
    pub gaps: [u8; 16],
    /// The bit that each high nibble stands for. Bytes outside ASCII have none, at first.
    pub columns: [u8; 16],
}

impl ByteSet {
    pub const EMPTY: Self = Self {
        rows: [0; 16],
        gaps: [0xFF; 16],
        columns: [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0],
    };

    pub const fn of(ascii: &str) -> Self {
        let (mut set, mut bytes) = (Self::EMPTY, ascii.as_bytes());
        while let [byte, rest @ ..] = bytes {
            set.insert(*byte);
            bytes = rest;
        }
        set
    }

    /// Adds an ASCII byte.
    pub const fn insert(&mut self, byte: u8) {
        self.rows[byte as usize % 16] |= self.columns[byte as usize / 16];
        self.gaps[byte as usize % 16] = !self.rows[byte as usize % 16];
    }

    /// Adds a byte beyond ASCII, and the 15 others with its high nibble. They borrow the bit of the
    /// bytes below 0x10, so those must all be members.
    pub const fn insert_column(&mut self, byte: u8) {
        const LOWEST_BITS: u128 = u128::from_le_bytes([1; 16]);
        assert!(!byte.is_ascii() && u128::from_le_bytes(self.gaps) & LOWEST_BITS == 0);
        self.columns[byte as usize / 16] = 1;
    }

    #[inline]
    pub const fn contains(&self, byte: u8) -> bool {
        self.rows[byte as usize % 16] & self.columns[byte as usize / 16] != 0
    }
}
