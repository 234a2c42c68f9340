//! Up to six bytes of output, packed with their length into a `u64`.
//!
//! Copying a replacement such as `&amp;` with `memcpy` would cost a call and a branch on its
//! length. Instead, a kernel stores all eight bytes of the `u64`, and moves its output pointer on
//! by the length alone. The next store overwrites the excess.

/// In little-endian order: bytes 0 to 5 hold the text, byte 6 is 1 in [`NONE`](Self::NONE), and
/// byte 7 holds the length. So `&lt;` is `[b'&', b'l', b't', b';', 0, 0, 0, 4]`.
#[derive(Clone, Copy)]
pub(super) struct PackedBytes(u64);

impl PackedBytes {
    /// How many bytes a store writes. Only the first [`len`](Self::len) of them are output.
    pub(super) const SIZE: usize = 8;

    /// The most bytes that can be packed.
    pub(super) const LONGEST: usize = 6;

    /// Stands for a replacement of more than six bytes, or for a refused byte. The kernel then
    /// takes a slower path. Its length is 0.
    pub(super) const NONE: Self = Self(1 << 48);

    /// For each byte, the output that leaves it unchanged.
    pub(super) const KEPT: [Self; 256] = {
        let mut words = [Self::NONE; 256];
        let mut byte = 0;
        while byte < words.len() {
            words[byte] = Self(1 << 56 | byte as u64);
            byte += 1;
        }
        words
    };

    /// Packs `piece`, or gives [`NONE`](Self::NONE) if it is too long.
    pub(super) const fn of(piece: &[u8]) -> Self {
        if piece.len() > Self::LONGEST {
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

    /// Lays `words` end to end: calls `store` with the offset and the bytes of each, and returns
    /// their total length. It returns `None` if any of them is [`NONE`](Self::NONE). That is
    /// tested once, at the end, so that the loop has no branch on the data.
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
