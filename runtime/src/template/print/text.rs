//! Printing strings, and the values that are padded as strings are.

use core::fmt;

use slashfmt_core::syntax::{Align, Notation, Style};

use super::kind::PrintKind;
use super::padding;
use super::room::Room;

impl PrintKind for &str {
    #[cfg(feature = "alloc")]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn longest(self, style: Style) -> usize {
        match (style.notation(), style.precision()) {
            (Notation::Debug, _) => longest_quoted(self),
            (_, Some(chars)) => self.len().min(chars.saturating_mul(4)),
            (_, None) => self.len(),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn print_quickly(self, style: Style, room: &mut Room<'_>) -> Option<()> {
        if style.notation() == Notation::Debug {
            return print_quoted(self, room);
        }
        let (text, chars) = shown(self, style);
        let (before, after) = padding::margins(style, chars, Align::Left);
        room.repeat(style.fill(), before)?;
        room.text(text)?;
        room.repeat(style.fill(), after)
    }

    fn print_slowly(self, style: Style, out: &mut dyn fmt::Write) -> fmt::Result {
        if style.notation() == Notation::Debug {
            // A string's `Debug` ignores the rest of the spec.
            return write!(out, "{self:?}");
        }
        let (text, chars) = shown(self, style);
        padding::write_padded(out, style, chars, &mut |out| out.write_str(text))
    }
}

impl PrintKind for char {
    #[cfg(feature = "alloc")]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn longest(self, _: Style) -> usize {
        self.len_utf8()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn print_quickly(self, style: Style, room: &mut Room<'_>) -> Option<()> {
        print_short(self.encode_utf8(&mut [0; 4]), style, room)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn print_slowly(self, style: Style, out: &mut dyn fmt::Write) -> fmt::Result {
        write_short(self.encode_utf8(&mut [0; 4]), style, out)
    }
}

impl PrintKind for bool {
    #[cfg(feature = "alloc")]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn longest(self, _: Style) -> usize {
        "false".len()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn print_quickly(self, style: Style, room: &mut Room<'_>) -> Option<()> {
        print_short(if self { "true" } else { "false" }, style, room)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn print_slowly(self, style: Style, out: &mut dyn fmt::Write) -> fmt::Result {
        write_short(if self { "true" } else { "false" }, style, out)
    }
}

/// Without a spec this is only a copy, and none of the padding code is linked.
#[cfg_attr(not(debug_assertions), inline(always))]
fn print_short(text: &str, style: Style, room: &mut Room<'_>) -> Option<()> {
    if style == Style::PLAIN { room.text(text) } else { text.print_quickly(style, room) }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn write_short(text: &str, style: Style, out: &mut dyn fmt::Write) -> fmt::Result {
    if style == Style::PLAIN { out.write_str(text) } else { text.print_slowly(style, out) }
}

/// The part that the precision keeps, and its characters, counted at least up to the width.
#[cfg_attr(not(debug_assertions), inline(always))]
fn shown(text: &str, style: Style) -> (&str, usize) {
    if text.len() <= style.precision().unwrap_or(usize::MAX) && is_short_ascii(text.as_bytes()) {
        (text, text.len())
    } else {
        cut_and_count(text, style)
    }
}

fn cut_and_count(text: &str, style: Style) -> (&str, usize) {
    let end = style.precision().and_then(|chars| text.char_indices().nth(chars));
    let text = end.map_or(text, |(end, _)| &text[..end]);
    // No character has more than four bytes, so a long text needs no counting.
    let fills_width = text.len() / 4 >= style.width();
    (text, if fills_width { style.width() } else { text.chars().count() })
}

/// Overlapping loads cover the text, since a loop over so few bytes would mostly mispredict.
#[cfg_attr(not(debug_assertions), inline(always))]
fn is_short_ascii(bytes: &[u8]) -> bool {
    let len = bytes.len();
    let all = match len {
        0 => 0,
        1..4 => u32::from(bytes[0] | bytes[len / 2] | bytes[len - 1]),
        4..=16 => {
            let inner = len / 8 * 4;
            let four = |at: usize| bytes[at..].first_chunk().map_or(!0, |b| u32::from_ne_bytes(*b));
            four(0) | four(inner) | four(len - 4 - inner) | four(len - 4)
        }
        17..=32 => {
            let sixteen = |bytes: Option<&[u8; 16]>| bytes.map_or(!0, |b| u128::from_ne_bytes(*b));
            let all = sixteen(bytes.first_chunk()) | sixteen(bytes.last_chunk());
            return all & u128::from_ne_bytes([0x80; 16]) == 0;
        }
        _ => return false,
    };
    all & 0x8080_8080 == 0
}

/// Whether `Debug` leaves the byte as it is, wherever it stands.
#[cfg_attr(not(debug_assertions), inline(always))]
fn is_plain(byte: u8) -> bool {
    matches!(byte, b' '..=b'~') & (byte != b'"') & (byte != b'\\')
}

#[cfg(feature = "alloc")]
fn longest_quoted(text: &str) -> usize {
    let unusual = text.bytes().filter(|&byte| !is_plain(byte)).count();
    // No escape is longer for each of its bytes than `\u{7f}`.
    unusual.saturating_mul(5).saturating_add(text.len() + 2)
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn print_quoted(text: &str, room: &mut Room<'_>) -> Option<()> {
    if !text.bytes().fold(true, |plain, byte| plain & is_plain(byte)) {
        return None;
    }
    room.text("\"")?;
    room.text(text)?;
    room.text("\"")
}
