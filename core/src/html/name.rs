//! The start of a name, kept without a heap.

/// The first 32 bytes of a name, in lower case. Every name that the reader knows is shorter.
#[derive(Clone, Copy)]
pub struct HtmlName {
    pub bytes: [u8; 32],
    pub len: usize,
    /// Whether a placeholder is a part of it.
    pub has_hole: bool,
}

impl HtmlName {
    pub const EMPTY: Self = Self { bytes: [0; 32], len: 0, has_hole: false };

    pub const fn push(&mut self, byte: u8) {
        if self.len < self.bytes.len() {
            self.bytes[self.len] = byte.to_ascii_lowercase();
            self.len += 1;
        }
    }

    /// Marks where a placeholder stands, with a byte that no known name has.
    pub const fn push_hole(&mut self) {
        self.push(0xFF);
        self.has_hole = true;
    }

    pub const fn get(&self) -> &[u8] {
        self.bytes.split_at(self.len).0
    }
}
