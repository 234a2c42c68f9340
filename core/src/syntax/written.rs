//! One placeholder as it is written, before its arguments are looked up.
//!
//! This follows the grammar in the documentation of `core::fmt`, without white space.

use super::dialect::Dialect;
use super::lexer::{char_end, name_end, number_at, rest, slice};
use super::piece::ArgumentMode;
use super::style::{Align, Notation, Style};
use crate::diagnostic::char_at;

/// How an argument is referred to.
#[derive(Clone, Copy)]
pub(super) enum Mention<'a> {
    /// `{}` or `.*`
    Next,
    /// `{2}` or `2$`. It counts from 1, and is capped at `usize::MAX`.
    Number(usize),
    Name(&'a str),
}

/// A width or a precision.
#[derive(Clone, Copy)]
pub(super) enum WidthOrPrecision<'a> {
    Absent,
    Literal(usize),
    Argument(Mention<'a>),
}

#[derive(Clone, Copy)]
pub(super) struct WrittenPlaceholder<'a> {
    pub(super) argument: Mention<'a>,
    /// The spec without its width and precision.
    pub(super) style: Style,
    pub(super) width: WidthOrPrecision<'a>,
    pub(super) precision: WidthOrPrecision<'a>,
    /// The text of the flags, width, precision and type.
    pub(super) parts: [&'a str; 4],
    pub(super) reading: ArgumentMode,
    pub(super) is_trusted: bool,
    pub(super) is_list: bool,
    pub(super) is_optional: bool,
    /// Just past the closing brace.
    pub(super) end: usize,
}

impl<'a> WrittenPlaceholder<'a> {
    /// Reads the placeholder whose brace is at `open`, if it is one.
    pub(super) const fn at(template: &'a str, open: usize, dialect: Dialect) -> Option<Self> {
        let mut cursor = PlaceholderCursor { template, at: open + 1, dialect };
        let mut written = Self {
            argument: cursor.argument(),
            style: Style::PLAIN,
            width: WidthOrPrecision::Absent,
            precision: WidthOrPrecision::Absent,
            parts: [""; 4],
            reading: ArgumentMode::Value,
            is_trusted: false,
            is_list: false,
            is_optional: false,
            end: 0,
        };
        written.is_optional =
            matches!(dialect, Dialect::Macro) && cursor.at > open + 1 && cursor.eat(b'?');
        if cursor.eat(b':') && !written.read_spec(&mut cursor) {
            return None;
        }
        // `{...}` is text.
        if cursor.at > open + 1 && cursor.is_at_dots() {
            (written.is_list, cursor.at) = (true, cursor.at + "...".len());
        }
        written.end = cursor.at + 1;
        if cursor.eat(b'}') { Some(written) } else { None }
    }

    const fn read_spec(&mut self, cursor: &mut PlaceholderCursor<'a>) -> bool {
        if cursor.dialect.has_trust()
            && let [b't', b'r', b'u', b's', b't', b'e', b'd', b'}' | b'.' | b':', ..] =
                cursor.rest()
        {
            (self.is_trusted, cursor.at) = (true, cursor.at + "trusted".len());
            if !cursor.eat(b':') {
                return true;
            }
        }
        let (reading, len) = match (cursor.dialect, cursor.rest()) {
            (Dialect::Macro, [b'r', b'a', b'w', b'}' | b'.', ..]) if !self.is_trusted => {
                (ArgumentMode::Raw, 3)
            }
            (Dialect::Macro, [b'p', b'a', b't', b'h', b'}' | b'.', ..]) => (ArgumentMode::Path, 4),
            (Dialect::Macro, [b'j', b's', b'o', b'n', b'}' | b'.', ..]) => (ArgumentMode::Json, 4),
            _ => (ArgumentMode::Value, 0),
        };
        if len > 0 {
            (self.reading, cursor.at) = (reading, cursor.at + len);
            return true;
        }
        let flags = cursor.at;
        self.style = cursor.flags();
        let width = cursor.at;
        self.width = cursor.count();
        let precision = cursor.at;
        if !cursor.is_at_dots() && cursor.eat(b'.') {
            self.precision = if cursor.eat(b'*') {
                WidthOrPrecision::Argument(Mention::Next)
            } else {
                cursor.count()
            };
            if matches!(self.precision, WidthOrPrecision::Absent) {
                return false;
            }
        }
        let notation = cursor.at;
        self.style = self.style.with_notation(cursor.notation());
        self.parts = [
            slice(cursor.template, flags, width),
            slice(cursor.template, width, precision),
            slice(cursor.template, precision, notation),
            slice(cursor.template, notation, cursor.at),
        ];
        true
    }
}

struct PlaceholderCursor<'a> {
    template: &'a str,
    at: usize,
    dialect: Dialect,
}

impl<'a> PlaceholderCursor<'a> {
    const fn rest(&self) -> &'a [u8] {
        rest(self.template.as_bytes(), self.at)
    }

    const fn is_at_dots(&self) -> bool {
        matches!((self.dialect, self.rest()), (Dialect::Macro, [b'.', b'.', b'.', b'}', ..]))
    }

    const fn eat(&mut self, byte: u8) -> bool {
        let found = matches!(self.rest(), [first, ..] if *first == byte);
        self.at += found as usize;
        found
    }

    /// A mention, which in a macro may go on to fields.
    const fn argument(&mut self) -> Mention<'a> {
        let start = self.at;
        let mention = self.mention();
        if !matches!((self.dialect, mention), (Dialect::Macro, Mention::Name(_))) {
            return mention;
        }
        loop {
            let dot = self.at;
            if !self.eat(b'.') || matches!(self.mention(), Mention::Next) {
                self.at = dot;
                return Mention::Name(slice(self.template, start, dot));
            }
        }
    }

    const fn mention(&mut self) -> Mention<'a> {
        let (bytes, start) = (self.template.as_bytes(), self.at);
        let (number, end) = number_at(bytes, start);
        if end > start {
            self.at = end;
            return Mention::Number(number);
        }
        self.at = name_end(bytes, start, self.dialect.is_for_users());
        if self.at > start {
            Mention::Name(slice(self.template, start, self.at))
        } else {
            Mention::Next
        }
    }

    /// Reads the fill, the alignment, the sign, `#` and `0`.
    const fn flags(&mut self) -> Style {
        let (bytes, mut style) = (self.template.as_bytes(), Style::PLAIN);
        if self.at < bytes.len() {
            let second = char_end(self.template, self.at);
            if let Some(align) = align(rest(bytes, second)) {
                style = style.with_padding(char_at(self.template, self.at), align);
                self.at = second + 1;
            } else if let Some(align) = align(self.rest()) {
                style = style.with_padding(' ', align);
                self.at += 1;
            }
        }
        let plus = !self.eat(b'-') && self.eat(b'+');
        let alternate = self.eat(b'#');
        let zero = !matches!(self.rest(), [b'0', b'$', ..]) && self.eat(b'0');
        style.with_flags(plus, alternate, zero)
    }

    const fn count(&mut self) -> WidthOrPrecision<'a> {
        let start = self.at;
        match self.mention() {
            Mention::Next => WidthOrPrecision::Absent,
            mention if self.eat(b'$') => WidthOrPrecision::Argument(mention),
            Mention::Number(number) => WidthOrPrecision::Literal(number),
            // Without a `$`, letters are the type.
            Mention::Name(_) => {
                self.at = start;
                WidthOrPrecision::Absent
            }
        }
    }

    const fn notation(&mut self) -> Notation {
        let (notation, len) = match self.rest() {
            [b'n', ..] if matches!(self.dialect, Dialect::Catalog) => (Notation::Display, 1),
            [b'x', b'?', ..] => (Notation::DebugLowerHex, 2),
            [b'X', b'?', ..] => (Notation::DebugUpperHex, 2),
            [b'?', ..] => (Notation::Debug, 1),
            [b'x', ..] => (Notation::LowerHex, 1),
            [b'X', ..] => (Notation::UpperHex, 1),
            [b'o', ..] => (Notation::Octal, 1),
            [b'b', ..] => (Notation::Binary, 1),
            [b'e', ..] => (Notation::LowerExp, 1),
            [b'E', ..] => (Notation::UpperExp, 1),
            [b'p', ..] => (Notation::Pointer, 1),
            _ => (Notation::Display, 0),
        };
        self.at += len;
        notation
    }
}

const fn align(bytes: &[u8]) -> Option<Align> {
    match bytes {
        [b'<', ..] => Some(Align::Left),
        [b'^', ..] => Some(Align::Center),
        [b'>', ..] => Some(Align::Right),
        _ => None,
    }
}
