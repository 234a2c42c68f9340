//! The template grammar: what a placeholder is, and what strict reading refuses.
//!
//! Everything here is `const`, so the procedural macros, constant evaluation and
//! `Template::parse` all run this one scanner.

use core::ops::Range;

use super::fault::{Fault, Problem};

/// The highest index that strict reading accepts.
pub(super) const MAX_INDEX: usize = u16::MAX as usize;

/// The longest template that strict reading accepts.
pub(super) const MAX_LEN: usize = 16 << 20;

/// How far a malformed placeholder's closing brace is looked for. The bound keeps scanning linear.
const MALFORMED_REACH: usize = 48;

/// Reads `{digits}` from the brace at `open`: the number, saturated, and the end of the placeholder.
#[inline]
pub(super) const fn placeholder_at(bytes: &[u8], open: usize) -> Option<(usize, usize)> {
    let mut at = open + 1;
    let mut index: usize = 0;
    while at < bytes.len() && bytes[at].is_ascii_digit() {
        index = index.saturating_mul(10).saturating_add((bytes[at] - b'0') as usize);
        at += 1;
    }
    if at > open + 1 && at < bytes.len() && bytes[at] == b'}' {
        Some((index, at + 1))
    } else {
        None
    }
}

/// One piece of a strictly read template.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    /// These bytes of the template are copied.
    Text(Range<usize>),
    /// An argument is inserted.
    Placeholder {
        /// Which one, counting from 0.
        argument: u16,
        /// Where the placeholder stands, with its braces.
        span: Range<usize>,
    },
    /// A mistake. Scanning can go on after it.
    Fault(Fault),
}

/// Reads a template strictly, token by token.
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

    pub(super) const fn with_max_len(self, max_len: usize) -> Self {
        Self { max_len, ..self }
    }

    pub(super) const fn template(&self) -> &'a str {
        self.template
    }

    /// The next token. This is `Iterator::next` for constant evaluation.
    pub const fn next_token(&mut self) -> Option<Token> {
        let bytes = self.template.as_bytes();
        let (start, len) = (self.at, bytes.len());
        if start == len {
            return None;
        }
        if len > self.max_len {
            self.at = len;
            let problem = Problem::TooLong { limit: self.max_len };
            return Some(Token::Fault(Fault::new(problem, 0, len)));
        }
        let token = match bytes[start] {
            b'\\' => self.escape(),
            b'{' => self.brace(),
            0xEF if opens_full_width(bytes, start) => self.malformed(start + "｛".len()),
            _ => self.text(start),
        };
        self.at = match &token {
            Token::Text(span) | Token::Placeholder { span, .. } => span.end,
            Token::Fault(fault) => fault.span().end,
        };
        Some(token)
    }

    /// Text whose first character, at `start`, is known to be plain.
    const fn text(&self, start: usize) -> Token {
        let bytes = self.template.as_bytes();
        let (mut end, len) = (start + 1, bytes.len());
        while end < len {
            match bytes[end] {
                b'\\' | b'{' => break,
                0xEF if opens_full_width(bytes, end) => break,
                _ => end += 1,
            }
        }
        Token::Text(start..end)
    }

    const fn escape(&self) -> Token {
        let bytes = self.template.as_bytes();
        let next = self.at + 1;
        match rest(bytes, next) {
            [] => self.fault(Problem::TrailingBackslash, next),
            [b'\\' | b'{' | b'}', ..] | [0xEF, 0xBD, 0x9B, ..] => self.text(next),
            [b'0'..=b'9', ..] if follows_brace_and_digits(bytes, self.at) => self.text(next),
            _ => self.fault(Problem::NeedlessEscape, self.char_end(next)),
        }
    }

    const fn brace(&self) -> Token {
        let bytes = self.template.as_bytes();
        let inside = self.at + 1;
        match (placeholder_at(bytes, self.at), rest(bytes, inside)) {
            (Some((0, end)), _) => self.fault(Problem::ZeroIndex, end),
            (Some((index, end)), _) if index > MAX_INDEX => self.fault(Problem::IndexTooLarge, end),
            (Some((index, end)), _) if index > self.given => {
                self.fault(Problem::MissingArgument { given: self.given }, end)
            }
            (Some((index, end)), _) => {
                Token::Placeholder { argument: (index - 1) as u16, span: self.at..end }
            }
            (None, [b'{', ..]) if placeholder_at(bytes, inside).is_none() => {
                self.fault(Problem::DoubledBrace, inside + 1)
            }
            (None, _) if looks_like_placeholder(bytes, inside) => self.malformed(inside),
            (None, _) => match padded_number_end(bytes, inside) {
                Some(end) => self.fault(Problem::PaddedIndex, end),
                None => self.text(self.at),
            },
        }
    }

    /// Works out what the author meant by the brace that ends at `inside`.
    const fn malformed(&self, inside: usize) -> Token {
        let bytes = self.template.as_bytes();
        let word = word_end(bytes, inside);
        let close = closing_brace_end(bytes, word);
        let numbered = bytes[inside].is_ascii_digit();
        let problem = match (rest(bytes, word), close) {
            _ if bytes[self.at] != b'{' => Problem::NotAscii,
            ([0xEF, 0xBD, 0x9D, ..], _) if numbered => Problem::NotAscii,
            // Full-width, Arabic-Indic and Devanagari digits. Others get the general help.
            (
                [0xEF, 0xBC, 0x90..=0x99, ..]
                | [0xD9, 0xA0..=0xA9, ..]
                | [0xDB, 0xB0..=0xB9, ..]
                | [0xE0, 0xA5, 0xA6..=0xAF, ..],
                _,
            ) => Problem::NotAscii,
            ([b':' | b',', ..], Some(_)) => Problem::FormatSpec,
            (_, Some(_)) if padded_number_end(bytes, inside).is_some() => Problem::PaddedIndex,
            (_, None) if numbered => Problem::Unclosed,
            _ => Problem::NotNumbered,
        };
        let end = match close {
            Some(end) => end,
            None if word > inside => word,
            None => self.char_end(inside),
        };
        self.fault(problem, end)
    }

    const fn char_end(&self, start: usize) -> usize {
        let mut end = start + 1;
        while !self.template.is_char_boundary(end) {
            end += 1;
        }
        end
    }

    const fn fault(&self, problem: Problem, end: usize) -> Token {
        Token::Fault(Fault::new(problem, self.at, end))
    }
}

impl Iterator for Scanner<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        self.next_token()
    }
}

/// Where the placeholder with the number `slot`, in the template's order, stands.
pub(crate) const fn placeholder_span(template: &str, mut slot: usize) -> Range<usize> {
    let mut scanner = Scanner::new(template);
    while let Some(token) = scanner.next_token() {
        if let Token::Placeholder { span, .. } = token {
            if slot == 0 {
                return span;
            }
            slot -= 1;
        }
    }
    0..0
}

const fn rest(bytes: &[u8], at: usize) -> &[u8] {
    bytes.split_at(at).1
}

/// Whether `｛` and a digit, ASCII or full-width, stand at `at`.
const fn opens_full_width(bytes: &[u8], at: usize) -> bool {
    matches!(
        rest(bytes, at),
        [0xEF, 0xBD, 0x9B, b'0'..=b'9', ..] | [0xEF, 0xBD, 0x9B, 0xEF, 0xBC, 0x90..=0x99, ..]
    )
}

const fn follows_brace_and_digits(bytes: &[u8], mut at: usize) -> bool {
    while at > 0 && bytes[at - 1].is_ascii_digit() {
        at -= 1;
    }
    at > 0 && bytes[at - 1] == b'{'
}

/// Whether what follows a brace, from `inside` on, starts as some other library's placeholder does.
const fn looks_like_placeholder(bytes: &[u8], inside: usize) -> bool {
    let word = word_end(bytes, inside);
    if word == inside {
        return matches!(rest(bytes, inside), [b':' | b'$' | b'}' | 0x80.., ..]);
    }
    // In `{name\}` the author has said that it is text.
    !matches!(rest(bytes, word), [b'\\', b'}' | b'0'..=b'9', ..])
}

pub(super) const fn word_end(bytes: &[u8], mut at: usize) -> usize {
    while at < bytes.len() && matches!(bytes[at], b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | b'_') {
        at += 1;
    }
    at
}

/// The end of `{ 1 }` or `{-1}`, whose inside starts at `inside`.
const fn padded_number_end(bytes: &[u8], inside: usize) -> Option<usize> {
    let digits = padding_end(bytes, inside);
    let mut at = digits;
    while at < bytes.len() && bytes[at].is_ascii_digit() {
        at += 1;
    }
    let close = padding_end(bytes, at);
    if at > digits && matches!(rest(bytes, close), [b'}', ..]) { Some(close + 1) } else { None }
}

const fn padding_end(bytes: &[u8], mut at: usize) -> usize {
    while at < bytes.len() && matches!(bytes[at], b' ' | b'+' | b'-') {
        at += 1;
    }
    at
}

/// The end of a `}` or `｝` that comes soon, and before anything else that the grammar reads.
const fn closing_brace_end(bytes: &[u8], from: usize) -> Option<usize> {
    let mut at = from;
    while at < from + MALFORMED_REACH {
        match rest(bytes, at) {
            [b'}', ..] => return Some(at + 1),
            [0xEF, 0xBD, 0x9D, ..] => return Some(at + "｝".len()),
            [] | [b'{' | b'\\' | b'\n', ..] | [0xEF, 0xBD, 0x9B, ..] => return None,
            _ => at += 1,
        }
    }
    None
}
