//! Finds the ends of here-documents and of POD, Perl's embedded documentation.

use slashfmt_core::bytes::{EMPTY_HASH, hash_byte};

/// A hash of a line's text, so that a terminator of any length can be compared without a heap.
#[derive(Clone, Copy)]
pub(super) struct LineHash(u64);

impl LineHash {
    pub(super) const EMPTY: Self = Self(EMPTY_HASH);

    pub(super) const fn push(&mut self, byte: u8) {
        self.0 = hash_byte(self.0, byte);
    }
}

#[derive(Clone, Copy)]
pub(super) struct PerlHereDocument {
    pub(super) terminator: LineHash,
    /// The terminator's last byte. A value without it can't be the terminator.
    pub(super) last: u8,
    /// Whether it was opened by `<<~`.
    pub(super) is_indented: bool,
    /// Where its `<<` stands.
    pub(super) start: usize,
    line: LineHash,
}

impl PerlHereDocument {
    pub(super) const fn new(start: usize) -> Self {
        let empty = LineHash::EMPTY;
        Self { terminator: empty, last: 0, is_indented: false, start, line: empty }
    }

    /// Reads a byte of the body, and returns whether it ends the terminator's line.
    pub(super) const fn byte(&mut self, byte: u8) -> bool {
        match byte {
            b'\n' => {
                return core::mem::replace(&mut self.line, LineHash::EMPTY).0 == self.terminator.0;
            }
            b' ' | b'\t' if self.is_indented && self.line.0 == LineHash::EMPTY.0 => {}
            _ => self.line.push(byte),
        }
        false
    }
}

#[derive(Clone, Copy)]
pub(super) enum Pod {
    /// The line starts with this many bytes of `=cut`.
    Matched(usize),
    Text,
    LastLine,
}

impl Pod {
    /// The state after `byte`, or `None` if code comes next.
    pub(super) const fn after(self, byte: u8) -> Option<Self> {
        Some(match (self, byte) {
            (Self::LastLine | Self::Matched(4), b'\n') => return None,
            (_, b'\n') => Self::Matched(0),
            (Self::Matched(4), b'A'..=b'Z' | b'a'..=b'z') => Self::Text,
            (Self::LastLine | Self::Matched(4), _) => Self::LastLine,
            (Self::Matched(len), _) if byte == b"=cut"[len] => Self::Matched(len + 1),
            _ => Self::Text,
        })
    }
}
