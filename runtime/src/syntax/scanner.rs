//! The template grammar: what a placeholder is, and what strict reading refuses.
//!
//! Everything here is `const`, so the procedural macros, constant evaluation and
//! `Template::parse` all run this one scanner.

use core::ops::Range;

use super::fault::{Fault, Problem};
use super::guess;
use super::lexer::{char_end, opens_full_width, placeholder_at, rest};
use super::piece::Piece;

/// The highest index that strict reading accepts.
pub(super) const MAX_INDEX: usize = u16::MAX as usize;

/// The longest template that strict reading accepts.
pub(super) const MAX_LEN: usize = 16 << 20;

/// Reads a template strictly, piece by piece.
#[derive(Clone, Debug)]
pub struct Scanner<'a> {
    template: &'a str,
    at: usize,
    given: usize,
    max_len: usize,
}

impl<'a> Scanner<'a> {
    /// Starts at the beginning of `template`, with any number of arguments.
    pub const fn new(template: &'a str) -> Self {
        Self { template, at: 0, given: usize::MAX, max_len: MAX_LEN }
    }

    /// Makes an index above `given` a fault.
    #[must_use]
    pub const fn with_arguments(self, given: usize) -> Self {
        Self { given, ..self }
    }

    pub(crate) const fn with_max_len(self, max_len: usize) -> Self {
        Self { max_len, ..self }
    }

    /// The next piece. This is `Iterator::next` for constant evaluation.
    pub const fn next_piece(&mut self) -> Option<Piece> {
        let bytes = self.template.as_bytes();
        let (start, len) = (self.at, bytes.len());
        if start == len {
            return None;
        }
        if len > self.max_len {
            self.at = len;
            let problem = Problem::TooLong { limit: self.max_len };
            return Some(Piece::Fault(Fault::new(problem, 0, len)));
        }
        let piece = match bytes[start] {
            b'\\' => self.escape(),
            b'{' => self.brace(),
            0xEF if opens_full_width(bytes, start) => {
                Piece::Fault(guess::malformed(self.template, start, start + "｛".len()))
            }
            _ => self.text(start),
        };
        self.at = match &piece {
            Piece::Text(span) | Piece::Placeholder { span, .. } => span.end,
            Piece::Fault(fault) => fault.span().end,
        };
        Some(piece)
    }

    /// Text whose first character, at `start`, is known to be plain.
    const fn text(&self, start: usize) -> Piece {
        let bytes = self.template.as_bytes();
        let (mut end, len) = (start + 1, bytes.len());
        while end < len {
            match bytes[end] {
                b'\\' | b'{' => break,
                0xEF if opens_full_width(bytes, end) => break,
                _ => end += 1,
            }
        }
        Piece::Text(start..end)
    }

    const fn escape(&self) -> Piece {
        let bytes = self.template.as_bytes();
        let next = self.at + 1;
        match rest(bytes, next) {
            [] => self.fault(Problem::TrailingBackslash, next),
            [b'\\' | b'{' | b'}', ..] | [0xEF, 0xBD, 0x9B, ..] => self.text(next),
            [b'0'..=b'9', ..] if follows_brace_and_digits(bytes, self.at) => self.text(next),
            _ => self.fault(Problem::NeedlessEscape, char_end(self.template, next)),
        }
    }

    const fn brace(&self) -> Piece {
        let bytes = self.template.as_bytes();
        match placeholder_at(bytes, self.at) {
            Some((0, end)) => self.fault(Problem::ZeroIndex, end),
            Some((index, end)) if index > MAX_INDEX => self.fault(Problem::IndexTooLarge, end),
            Some((index, end)) if index > self.given => {
                self.fault(Problem::MissingArgument { given: self.given }, end)
            }
            Some((index, end)) => {
                Piece::Placeholder { argument: (index - 1) as u16, span: self.at..end }
            }
            None => match guess::stray_brace(self.template, self.at) {
                Some(fault) => Piece::Fault(fault),
                None => self.text(self.at),
            },
        }
    }

    const fn fault(&self, problem: Problem, end: usize) -> Piece {
        Piece::Fault(Fault::new(problem, self.at, end))
    }
}

impl Iterator for Scanner<'_> {
    type Item = Piece;

    fn next(&mut self) -> Option<Piece> {
        self.next_piece()
    }
}

/// Where the placeholder with the number `slot`, in the template's order, stands.
pub(crate) const fn placeholder_span(template: &str, mut slot: usize) -> Range<usize> {
    let mut scanner = Scanner::new(template);
    while let Some(piece) = scanner.next_piece() {
        if let Piece::Placeholder { span, .. } = piece {
            if slot == 0 {
                return span;
            }
            slot -= 1;
        }
    }
    0..0
}

const fn follows_brace_and_digits(bytes: &[u8], mut at: usize) -> bool {
    while at > 0 && bytes[at - 1].is_ascii_digit() {
        at -= 1;
    }
    at > 0 && bytes[at - 1] == b'{'
}
