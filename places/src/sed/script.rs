//! Splits a script into its parts, as GNU sed reads it.

use alloc::vec::Vec;
use core::ops::Range;

use crate::pattern::set_len;
use crate::text::{HOLE, UNKNOWN, find_unescaped, run_len};

/// What a part of a script is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// The pattern of `s` or of an address, with its delimiter.
    Pattern(u8),
    Replacement(u8),
    /// The text of `a`, `i` or `c`.
    Text(Opening),
    /// A line number, a flag or an exit code.
    Operand,
    /// A file's name, a label, a comment or an operand of `y`. No layer escapes for these.
    Verbatim,
    /// A placeholder where only a command could complete the script, as in `/x/{1}`.
    Command,
    /// The shell command of `e`.
    Shell,
}

/// What comes between `a`, `i` or `c` and its text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Opening {
    /// Only blanks. sed skips those, and then takes a backslash for the mark of the text's start.
    Bare,
    /// That backslash.
    Marked,
    /// The backslash and a line feed.
    NextLine,
}

/// The parts of a script, as ranges of its bytes, and what they show about the whole.
#[derive(Default)]
pub(super) struct Script {
    pub(super) parts: Vec<(Kind, Range<usize>)>,
    /// The index of the first `e`, as a flag or a command.
    pub(super) executes: Option<usize>,
    /// Whether unknown text stands where it could be an `e`.
    pub(super) may_execute: bool,
    /// The start of the command that could not be read. No parts follow it.
    pub(super) unreadable: Option<usize>,
    /// Whether there is an `s` or `y` with punctuation as its delimiter, as hardly any text has.
    pub(super) is_certain: bool,
    /// Whether there is a command that matters, but that could be ordinary words, as `w file` could.
    pub(super) is_likely: bool,
}

pub(super) fn parse(bytes: &[u8]) -> Script {
    let mut parser = Parser { bytes, at: 0, script: Script::default() };
    loop {
        parser.skip(|byte| byte.is_ascii_whitespace() || byte == b';');
        let start = parser.at;
        if start == bytes.len() || parser.command().is_none() {
            let unreadable = (start < bytes.len()).then_some(start);
            return Script { unreadable, ..parser.script };
        }
    }
}

/// Each method that returns an `Option` gives `None` if the script can't be read.
struct Parser<'a> {
    bytes: &'a [u8],
    at: usize,
    script: Script,
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a [u8] {
        &self.bytes[self.at..]
    }

    fn skip(&mut self, test: impl Fn(u8) -> bool) {
        self.at += run_len(self.rest(), test);
    }

    fn part(&mut self, kind: Kind, len: usize) {
        self.script.parts.push((kind, self.at..self.at + len));
        self.at += len;
    }

    /// Takes digits, blanks, holes, unknown text and the bytes of `others`, and returns them.
    fn operand(&mut self, others: &[u8]) -> &'a [u8] {
        let is_taken = |byte: u8| matches!(byte, b'0'..=b'9' | b' ' | b'\t' | b'\r' | UNKNOWN..);
        let taken = &self.rest()[..run_len(self.rest(), |b| is_taken(b) || others.contains(&b))];
        self.part(Kind::Operand, taken.len());
        taken
    }

    fn rest_of_line(&mut self) {
        self.part(Kind::Verbatim, run_len(self.rest(), |byte| byte != b'\n'));
    }

    /// The length of a line that a backslash continues.
    fn text_len(&self) -> usize {
        find_unescaped(self.rest(), b'\n').unwrap_or(self.rest().len())
    }

    fn is_at_end(&self) -> bool {
        matches!(self.rest(), [] | [b';' | b'\n' | b'}' | b'#', ..])
    }

    fn command(&mut self) -> Option<()> {
        let numbers = self.addresses()?;
        if let (true, Some(&last @ UNKNOWN..)) = (self.is_at_end(), numbers.trim_ascii().last()) {
            self.script.may_execute |= last == UNKNOWN;
            self.script.parts.last_mut()?.0 = Kind::Command;
            return Some(());
        }
        let (letter, start) = (*self.rest().first()?, self.at);
        self.at += 1;
        self.script.is_likely |= b"rRwWe".contains(&letter) && self.rest().starts_with(b" ");
        match letter {
            b'{' => return Some(()),
            b's' | b'y' => self.substitution(letter)?,
            b'a' | b'i' | b'c' => self.text(),
            b'#' | b'r' | b'R' | b'w' | b'W' => self.rest_of_line(),
            b'e' => {
                self.script.executes.get_or_insert(start);
                self.part(Kind::Shell, self.text_len());
            }
            b':' | b'b' | b't' | b'T' | b'v' => {
                self.skip(|byte| matches!(byte, b' ' | b'\t'));
                self.part(Kind::Verbatim, run_len(self.rest(), |b| !b" \t\r\n;}#".contains(&b)));
                return Some(());
            }
            _ if b"=dDFgGhHlnNpPqQxz}".contains(&letter) => _ = self.operand(b""),
            _ => return None,
        }
        self.is_at_end().then_some(())
    }

    /// Reads all that comes before a command's letter, and returns what follows the last pattern.
    fn addresses(&mut self) -> Option<&'a [u8]> {
        loop {
            let numbers = self.operand(b"$,~+!IM");
            match self.rest() {
                [b'/', ..] => {}
                [b'\\', ..] => self.at += 1,
                _ => return Some(numbers),
            }
            let delimiter = self.delimiter()?;
            self.delimited(Kind::Pattern(delimiter), delimiter)?;
        }
    }

    fn substitution(&mut self, letter: u8) -> Option<()> {
        let delimiter = self.delimiter()?;
        let [first, second] = match letter {
            b's' => [Kind::Pattern(delimiter), Kind::Replacement(delimiter)],
            _ => [Kind::Verbatim; 2],
        };
        self.delimited(first, delimiter)?;
        self.script.is_certain |= delimiter.is_ascii_punctuation();
        self.delimited(second, delimiter)?;
        let (start, flags) = (self.at, self.operand(b"gpiImMe"));
        self.script.may_execute |= flags.contains(&UNKNOWN);
        if let Some(e) = flags.iter().position(|&flag| flag == b'e') {
            self.script.executes.get_or_insert(start + e);
        }
        if self.rest().starts_with(b"w") {
            self.rest_of_line();
        }
        Some(())
    }

    fn text(&mut self) {
        self.skip(|byte| matches!(byte, b' ' | b'\t' | b'\r' | 0x0B | 0x0C));
        let (opening, len) = match self.rest() {
            [b'\\', b'\n', ..] => (Opening::NextLine, 2),
            [b'\\', ..] => (Opening::Marked, 1),
            _ => (Opening::Bare, 0),
        };
        self.at += len;
        self.part(Kind::Text(opening), self.text_len());
    }

    /// Takes an opening delimiter. With `[`, GNU sed and BusyBox split a command in different ways.
    fn delimiter(&mut self) -> Option<u8> {
        let delimiter = *self.rest().first()?;
        self.at += 1;
        (!matches!(delimiter, b'\n' | b'\\' | b'[' | 0x80..=HOLE)).then_some(delimiter)
    }

    /// Takes a part and the delimiter that closes it. In a pattern's `[…]`, that byte is a member.
    fn delimited(&mut self, kind: Kind, delimiter: u8) -> Option<()> {
        let (rest, mut len) = (self.rest(), 0);
        while *rest.get(len)? != delimiter {
            len += match (rest[len], kind) {
                (b'\\', _) => 2,
                (b'[', Kind::Pattern(_)) => set_len(&rest[len..]),
                _ => 1,
            };
        }
        self.part(kind, len);
        self.at += 1;
        self.script.is_likely = true;
        Some(())
    }
}
