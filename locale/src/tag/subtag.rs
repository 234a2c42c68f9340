//! One part of a language tag, in a fixed array, so that it needs no heap.

/// Fills the unused bytes, here and in the CLDR tables.
const PAD: u8 = b'.';

/// Up to `N` ASCII bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Subtag<const N: usize>(pub [u8; N]);

impl<const N: usize> Subtag<N> {
    pub const EMPTY: Self = Self([PAD; N]);

    /// `text` with its first `capitals` letters in upper case and the rest in lower case, or `None`
    /// if it is too long.
    pub fn new(text: &str, capitals: usize) -> Option<Self> {
        let mut subtag = Self::EMPTY;
        subtag.0.get_mut(..text.len())?.copy_from_slice(text.as_bytes());
        let (upper, lower) = subtag.0.split_at_mut(capitals);
        upper.make_ascii_uppercase();
        lower.make_ascii_lowercase();
        Some(subtag)
    }

    /// Appends `text` in lower case, after a hyphen unless it comes first. `None` if it is too long.
    pub fn push(&mut self, text: &str) -> Option<()> {
        let end = self.as_str().len();
        let start = if end == 0 { 0 } else { end + 1 };
        let room = self.0.get_mut(start..start + text.len())?;
        room.copy_from_slice(text.as_bytes());
        room.make_ascii_lowercase();
        self.0[end..start].fill(b'-');
        Some(())
    }

    pub fn is_empty(&self) -> bool {
        self.0[0] == PAD
    }

    /// This subtag, or `other` if it is empty.
    pub fn or(self, other: Self) -> Self {
        if self.is_empty() { other } else { self }
    }

    pub fn as_str(&self) -> &str {
        let len = self.0.iter().position(|&byte| byte == PAD).unwrap_or(N);
        core::str::from_utf8(&self.0[..len]).unwrap_or_default()
    }
}
