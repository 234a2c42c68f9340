//! A string that constant evaluation can build.

use core::fmt;

use super::width::{char_at, visible};

/// The longest message stays well below this, since messages quote only short pieces of their
/// input.
const CAPACITY: usize = 2560;

/// How many characters of the user's text a sentence quotes.
const QUOTED_CHARS: usize = 32;

/// Text of bounded length that needs no heap.
#[derive(Clone)]
pub struct BoundedText {
    bytes: [u8; CAPACITY],
    len: usize,
}

impl BoundedText {
    /// A message that starts with `text`.
    pub const fn new(text: &str) -> Self {
        let mut message = Self { bytes: [0; CAPACITY], len: 0 };
        message.text(text);
        message
    }

    /// Appends `text`, or nothing if it does not fit.
    pub const fn text(&mut self, text: &str) -> &mut Self {
        let (_, free) = self.bytes.split_at_mut(self.len);
        if let Some((room, _)) = free.split_at_mut_checked(text.len()) {
            room.copy_from_slice(text.as_bytes());
            self.len += text.len();
        }
        self
    }

    /// Appends one character.
    pub const fn char(&mut self, c: char) -> &mut Self {
        self.text(c.encode_utf8(&mut [0; 4]))
    }

    /// Appends `number` in decimal.
    pub const fn number(&mut self, number: u128) -> &mut Self {
        if number >= 10 {
            self.number(number / 10);
        }
        self.char((b'0' + (number % 10) as u8) as char)
    }

    /// Appends the user's `text[start..end]`, kept to one line and cut if it is long.
    pub const fn quote(&mut self, text: &str, start: usize, end: usize) -> &mut Self {
        let mut at = start;
        let mut quoted = 0;
        while at < end {
            if quoted == QUOTED_CHARS {
                return self.text("…");
            }
            let c = char_at(text, at);
            self.char(visible(c));
            at += c.len_utf8();
            quoted += 1;
        }
        self
    }

    /// The text so far.
    pub const fn as_str(&self) -> &str {
        match str::from_utf8(self.bytes.split_at(self.len).0) {
            Ok(text) => text,
            Err(_) => unreachable!(),
        }
    }
}

impl fmt::Display for BoundedText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
