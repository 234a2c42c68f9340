//! Helpers that the readers share for looking at the text around a hole.

use slashfmt_core::escape::Layer;

use crate::outline::{Form, Hole, OutlineCursor};

/// Whether `layer` is the one that reads the text around `hole`.
pub(super) const fn is_for(hole: &Hole, layer: Layer) -> bool {
    matches!(hole.first(), Some(first) if first.is(layer))
}

/// The template's next text, skipping `:raw` holes. It is empty at the end of the template, and
/// `None` if a value comes first.
pub(super) const fn following<'a>(mut cursor: OutlineCursor<'a>) -> Option<&'a [u8]> {
    while cursor.text().is_empty() {
        match cursor.take_hole() {
            Some((_, Hole { form: Form::Raw, .. })) => {}
            Some(_) => return None,
            None => break,
        }
    }
    Some(cursor.text())
}

/// The end of a word in lower case, for comparing with the names that a reader knows.
#[derive(Clone, Copy)]
pub(super) struct WordEnd {
    bytes: [u8; 24],
    len: usize,
}

impl WordEnd {
    pub(super) const EMPTY: Self = Self { bytes: [0; 24], len: 0 };

    pub(super) const fn push(&mut self, byte: u8) {
        if self.len == self.bytes.len() {
            // No known name is this long, but a file's extension still counts.
            let [.., a, b, c, d] = self.bytes;
            *self = Self { bytes: [b'_'; 24], len: 20 };
            [self.bytes[16], self.bytes[17], self.bytes[18], self.bytes[19]] = [a, b, c, d];
        }
        self.bytes[self.len] = byte.to_ascii_lowercase();
        self.len += 1;
    }

    pub(super) const fn get(&self) -> &[u8] {
        self.bytes.split_at(self.len).0
    }
}
