//! A short piece of output that one store can write.

/// Up to six bytes, then a flag for "no such piece", then the length.
#[derive(Clone, Copy)]
pub(super) struct Word(u64);

impl Word {
    /// The bytes that a store writes, of which only [`len`](Self::len) count.
    pub(super) const SIZE: usize = 8;

    /// Stands for a piece that is too long, or for a refusal. Its length is 0.
    pub(super) const NONE: Self = Self(1 << 48);

    /// Each byte as itself.
    pub(super) const KEPT: [Self; 256] = {
        let mut words = [Self::NONE; 256];
        let mut byte = 0;
        while byte < words.len() {
            words[byte] = Self(1 << 56 | byte as u64);
            byte += 1;
        }
        words
    };

    pub(super) const fn of(piece: &[u8]) -> Self {
        if piece.len() > 6 {
            return Self::NONE;
        }
        let mut bytes = ((piece.len() as u64) << 56).to_le_bytes();
        bytes.split_at_mut(piece.len()).0.copy_from_slice(piece);
        Self(u64::from_le_bytes(bytes))
    }

    #[inline(always)]
    pub(super) fn is_none(self) -> bool {
        self.0 & Self::NONE.0 != 0
    }

    #[inline(always)]
    pub(super) fn bytes(self) -> [u8; Self::SIZE] {
        self.0.to_le_bytes()
    }

    #[inline(always)]
    pub(super) fn len(self) -> usize {
        (self.0 >> 56) as usize
    }

    /// Gives `store` each word and its offset, with no branch on the data, and returns the total
    /// length. If one of the words is [`NONE`](Self::NONE), so is the result.
    #[inline(always)]
    pub(super) fn store_all(
        words: impl Iterator<Item = Self>,
        mut store: impl FnMut(usize, [u8; Self::SIZE]),
    ) -> Option<usize> {
        let (mut len, mut all) = (0, 0);
        for word in words {
            store(len, word.bytes());
            (len, all) = (len + word.len(), all | word.0);
        }
        (!Self(all).is_none()).then_some(len)
    }
}
