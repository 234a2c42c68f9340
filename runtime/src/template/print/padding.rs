//! Pads text and numbers to a spec's width.

use core::fmt;

use slashfmt_core::syntax::{Align, Style};

use super::room::Room;

/// Code that writes the same text each time it is called.
type WriteBody<'a> = &'a mut dyn FnMut(&mut dyn fmt::Write) -> fmt::Result;

/// How many fill characters go before and after a text of `chars` characters.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn margins(style: Style, chars: usize, default: Align) -> (usize, usize) {
    let padding = style.width().saturating_sub(chars);
    let before = match style.align().unwrap_or(default) {
        Align::Left => 0,
        Align::Center => padding / 2,
        Align::Right => padding,
    };
    (before, padding - before)
}

/// Pads a text of `chars` characters as a string is padded.
pub(crate) fn write_padded(
    out: &mut dyn fmt::Write,
    style: Style,
    chars: usize,
    body: WriteBody<'_>,
) -> fmt::Result {
    let (before, after) = margins(style, chars, Align::Left);
    write_repeated(out, style.fill(), before)?;
    body(out)?;
    write_repeated(out, style.fill(), after)
}

/// The number of characters that `body` writes.
pub(crate) fn count_chars(body: WriteBody<'_>) -> Result<usize, fmt::Error> {
    struct CharCounter(usize);

    impl fmt::Write for CharCounter {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0 = self.0.saturating_add(text.chars().count());
            Ok(())
        }
    }

    let mut counter = CharCounter(0);
    body(&mut counter)?;
    Ok(counter.0)
}

pub(super) fn write_repeated(out: &mut dyn fmt::Write, fill: char, count: usize) -> fmt::Result {
    (0..count).try_for_each(|_| out.write_char(fill))
}

/// The sign and the `0x` of a number, which stand before any zeros that pad it.
#[derive(Clone, Copy)]
pub(super) struct Prefix {
    /// ASCII, the first byte lowest. Those past `len` are zero.
    word: u64,
    len: usize,
}

impl Prefix {
    pub(super) const NONE: Self = Self { word: 0, len: 0 };

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn sign(negative: bool, style: Style) -> Self {
        let plus = if style.has_plus() { b'+' } else { 0 };
        let sign = if negative { b'-' } else { plus };
        Self { word: sign.into(), len: usize::from(sign != 0) }
    }

    /// Adds `0` and the letter of a radix, if the style asks for them.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn with_radix(self, letter: u8, style: Style) -> Self {
        if !style.is_alternate() {
            return self;
        }
        let radix = u64::from(u16::from_le_bytes([b'0', letter]));
        Self { word: self.word | radix << (8 * self.len), len: self.len + 2 }
    }

    /// Prints all that goes before `digits` digits, and gives the padding that goes after them.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn open(self, style: Style, digits: usize, room: &mut Room<'_>) -> Option<usize> {
        if style.width() == 0 {
            room.word(self.word, self.len)?;
            Some(0)
        } else if style.pads_with_zeros() {
            room.word(self.word, self.len)?;
            room.repeat('0', style.width().saturating_sub(self.len + digits))?;
            Some(0)
        } else {
            let (before, after) = margins(style, self.len + digits, Align::Right);
            room.repeat(style.fill(), before)?;
            room.word(self.word, self.len)?;
            Some(after)
        }
    }

    /// Writes a whole number with its padding. With a width, `digits` runs twice.
    pub(super) fn write(
        self,
        style: Style,
        out: &mut dyn fmt::Write,
        digits: WriteBody<'_>,
    ) -> fmt::Result {
        if style.width() == 0 && self.len == 0 {
            return digits(out);
        }
        let chars = if style.width() == 0 { 0 } else { self.len + count_chars(digits)? };
        let (before, after) = margins(style, chars, Align::Right);
        let (before, zeros, after) =
            if style.pads_with_zeros() { (0, before + after, 0) } else { (before, 0, after) };
        write_repeated(out, style.fill(), before)?;
        for &byte in &self.word.to_le_bytes()[..self.len] {
            out.write_char(byte.into())?;
        }
        write_repeated(out, '0', zeros)?;
        digits(out)?;
        write_repeated(out, style.fill(), after)
    }
}

/// Prints the padding after a value. Most have none.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn close(style: Style, after: usize, room: &mut Room<'_>) -> Option<()> {
    if after == 0 { Some(()) } else { room.repeat(style.fill(), after) }
}
