//! The start of a name, kept without a heap.

/// The first 32 bytes of a name, in lower case. Every name that the reader knows is shorter.
#[derive(Clone, Copy)]
pub(super) struct HtmlName {
    pub(super) bytes: [u8; 32],
    pub(super) len: usize,
    /// Whether a placeholder is a part of it.
    pub(super) has_hole: bool,
}

impl HtmlName {
    pub(super) const EMPTY: Self = Self { bytes: [0; 32], len: 0, has_hole: false };

    pub(super) const fn push(&mut self, byte: u8) {
        if self.len < self.bytes.len() {
            self.bytes[self.len] = byte.to_ascii_lowercase();
            self.len += 1;
        }
    }

    /// Stands in for a value, with a byte that no known name has.
    pub(super) const fn push_hole(&mut self) {
        self.push(0xFF);
        self.has_hole = true;
    }

    pub(super) const fn get(&self) -> &[u8] {
        self.bytes.split_at(self.len).0
    }
}

pub(super) const fn starts_with(mut text: &[u8], mut prefix: &[u8]) -> bool {
    while let ([a, text_rest @ ..], [b, prefix_rest @ ..]) = (text, prefix) {
        if *a != *b {
            return false;
        }
        (text, prefix) = (text_rest, prefix_rest);
    }
    prefix.is_empty()
}

/// Whether `name` is one of `words`, which have a space after each.
pub(super) const fn is_one_of(name: &[u8], words: &str) -> bool {
    let (mut words, mut matched, mut is_alike) = (words.as_bytes(), 0, true);
    while let [byte, rest @ ..] = words {
        if *byte != b' ' {
            is_alike = is_alike && matched < name.len() && name[matched] == *byte;
            matched += 1;
        } else if is_alike && matched == name.len() {
            return true;
        } else {
            (matched, is_alike) = (0, true);
        }
        words = rest;
    }
    false
}
