//! Follows JavaScript's tokens, far enough to know where an expression is expected.

use alloc::vec::Vec;
use core::ops::Range;

use slashfmt_core::escape::Reason;

use super::reasons;
use super::sinks::Watch;
use super::words::{Next, after_word, is_line_end, next_token, space_len, word};

/// Why a place is refused, and the byte range of the cause.
pub(crate) type Refusal = (&'static Reason, Range<usize>);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Code,
    /// In a string or template literal that this byte closes.
    Quoted(u8),
    LineComment,
    /// After `<!--` or `-->`, which open a comment in a script but not in a module.
    HtmlComment,
    BlockComment,
    Regex,
    RegexClass,
    Lost(&'static Reason),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Bracket {
    Parenthesis,
    Condition,
    Square,
    Brace,
    /// A template literal's `${`.
    Substitution,
}

/// The state of a script that is read piece by piece.
pub(crate) struct JavaScript {
    mode: Mode,
    next: Next,
    open: Vec<Bracket>,
    /// The first byte of the last token.
    last: u8,
    /// Whether only white space and comments stand between the start of the line and here.
    starts_line: bool,
    /// The start and end of the last token, or of the one that opened the present mode.
    cause: [usize; 2],
    sinks: Watch,
}

impl JavaScript {
    pub(crate) const START: Self = Self {
        mode: Mode::Code,
        next: Next::Expression,
        open: Vec::new(),
        last: b';',
        starts_line: true,
        cause: [0; 2],
        sinks: Watch::START,
    };

    /// Reads all the text up to the next hole. It starts at `offset` in the template.
    pub(crate) fn read(&mut self, text: &[u8], offset: usize) {
        let mut at = 0;
        while at < text.len() {
            at += match self.mode {
                Mode::Lost(_) => return,
                Mode::Code => self.code(&text[at..], offset + at),
                _ => self.inside(&text[at..], offset + at),
            };
        }
    }

    /// The refusal of a value that is not `:trusted`, if a string here would be run as code, parsed
    /// as HTML or opened as a URL. Ask before calling [`hole`](Self::hole), with the same `after`.
    pub(crate) fn sink(&self, after: &[u8]) -> Option<Refusal> {
        self.sinks.refusal(next_token(after).0)
    }

    /// Moves past a value, and checks that an expression may stand there. `after` is the text that
    /// follows it.
    pub(crate) fn hole(&mut self, after: &[u8]) -> Result<(), Refusal> {
        let refusal = match self.mode {
            Mode::Lost(reason) => Some(reason),
            Mode::Quoted(b'`') => Some(&reasons::IN_TEMPLATE_LITERAL),
            Mode::Quoted(_) => Some(&reasons::IN_STRING),
            Mode::Regex | Mode::RegexClass => Some(&reasons::IN_REGEX),
            Mode::LineComment | Mode::HtmlComment | Mode::BlockComment => {
                Some(&reasons::IN_COMMENT)
            }
            Mode::Code => {
                let refusal = self.refusal_in_code(after);
                self.sinks.token(b"\"\"", 0, self.open.len(), false);
                (self.next, self.last, self.starts_line) = (Next::Operator, b'"', false);
                refusal
            }
        };
        refusal.map_or(Ok(()), |reason| Err((reason, self.cause[0]..self.cause[1])))
    }

    fn refusal_in_code(&self, after: &[u8]) -> Option<&'static Reason> {
        let (token, is_new_line) = next_token(after);
        let ends_statement = match token {
            [b';' | b'}', ..] => true,
            [b'{' | b'"' | b'\'' | b'!' | b'~', ..] => is_new_line,
            _ => is_new_line && (!word(token).is_empty() || is_increment(token)),
        };
        let is_in_block = self.open.last().is_none_or(|&open| open == Bracket::Brace);
        match (self.last, token) {
            _ if !matches!(self.next, Next::Expression | Next::MaybeExpression) => {
                Some(&reasons::NO_EXPRESSION)
            }
            (b'{' | b',' | b';', [b':' | b'(', ..]) if is_in_block => Some(&reasons::KEY),
            (b'{' | b';', _) if is_in_block && ends_statement => Some(&reasons::STATEMENT),
            _ => None,
        }
    }

    /// Reads one token or space, and returns its length.
    fn code(&mut self, text: &[u8], offset: usize) -> usize {
        let len;
        (self.mode, len) = match text {
            _ if space_len(text) > 0 => {
                self.starts_line |= is_line_end(text);
                return space_len(text);
            }
            [b'/', b'/', ..] | [b'#', b'!', ..] => (Mode::LineComment, 2),
            [b'/', b'*', ..] => (Mode::BlockComment, 2),
            [b'<', b'!', b'-', b'-', ..] => (Mode::HtmlComment, 4),
            [b'-', b'-', b'>', ..] if self.starts_line => (Mode::HtmlComment, 3),
            _ => {
                let may_start_statement = self.starts_line && self.next == Next::Operator;
                self.sinks.token(text, offset, self.open.len(), may_start_statement);
                let token = self.token(text);
                (self.last, self.starts_line) = (text[0], false);
                token
            }
        };
        self.cause = [offset, offset + len];
        len
    }

    /// Returns the mode after the token that `text` starts with, and its length.
    fn token(&mut self, text: &[u8]) -> (Mode, usize) {
        let (before, word) = (self.next, word(text));
        self.next = match text[0] {
            _ if !word.is_empty() => after_word(word, before),
            _ if is_increment(text) => Next::Unsure,
            b'.' | b'#' if !text.starts_with(b"...") => Next::Property,
            _ => Next::Expression,
        };
        let mode = match (text, before) {
            _ if !word.is_empty() => return (Mode::Code, word.len()),
            ([b'.', b'.', b'.', ..], _) => return (Mode::Code, 3),
            // `<<` is one token, so that `<<!--` opens no comment.
            _ if is_increment(text) || text.starts_with(b"<<") => return (Mode::Code, 2),
            ([quote @ (b'"' | b'\'' | b'`'), ..], _) => Mode::Quoted(*quote),
            ([b'/', ..], Next::Expression) => Mode::Regex,
            // On a new line, as after `let x`, a statement may have ended without its `;`.
            ([b'/', ..], Next::Operator) if !self.starts_line => Mode::Code,
            ([b'/', ..], _) => Mode::Lost(&reasons::UNSURE_SLASH),
            ([b'(', ..], Next::Condition) => self.push(Bracket::Condition),
            ([b'(', ..], _) => self.push(Bracket::Parenthesis),
            ([b'[', ..], _) => self.push(Bracket::Square),
            ([b'{', ..], _) => self.push(Bracket::Brace),
            ([close @ (b')' | b']' | b'}'), ..], _) => self.pop(*close),
            ([b'\\' | b'@' | ..=0x1F | 0x7F, ..], _) => Mode::Lost(&reasons::UNKNOWN),
            _ => Mode::Code,
        };
        (mode, 1)
    }

    fn push(&mut self, bracket: Bracket) -> Mode {
        self.open.push(bracket);
        Mode::Code
    }

    fn pop(&mut self, close: u8) -> Mode {
        self.next = match (self.open.pop(), close) {
            (Some(Bracket::Parenthesis), b')') | (Some(Bracket::Square), b']') => Next::Operator,
            (Some(Bracket::Condition), b')') => Next::Expression,
            (Some(Bracket::Substitution), b'}') => return Mode::Quoted(b'`'),
            // A template may be a part of a script, and close what it did not open.
            (Some(Bracket::Brace), b'}') | (None, _) => Next::Unsure,
            _ => return Mode::Lost(&reasons::UNKNOWN),
        };
        Mode::Code
    }

    /// Reads a byte or a pair inside a comment or a literal, and returns its length.
    fn inside(&mut self, text: &[u8], offset: usize) -> usize {
        let len;
        (self.mode, len) = match (self.mode, text) {
            (Mode::BlockComment, [b'*', b'/', ..]) => (Mode::Code, 2),
            (Mode::LineComment | Mode::HtmlComment, _) if is_line_end(text) => (Mode::Code, 0),
            // A module would read these as code that reaches into the next line.
            (Mode::HtmlComment, [b'`' | b'\\', ..] | [b'/', b'*', ..]) => {
                (Mode::Lost(&reasons::UNKNOWN), 1)
            }
            (Mode::LineComment | Mode::HtmlComment | Mode::BlockComment, _) => {
                self.starts_line |= is_line_end(text);
                return 1;
            }
            (_, [b'\\', b'\r', b'\n', ..]) => return 3,
            (_, [b'\\', _, ..]) => return 2,
            (Mode::Quoted(b'`'), [b'$', b'{', ..]) => {
                (self.next, self.last, self.cause) = (Next::Expression, b'(', [offset, offset + 2]);
                (self.push(Bracket::Substitution), 2)
            }
            (mode, [byte, ..])
                if mode == Mode::Quoted(*byte) || (mode, *byte) == (Mode::Regex, b'/') =>
            {
                (self.next, self.cause) = (Next::Operator, [offset, offset + 1]);
                (Mode::Code, 1)
            }
            (Mode::Regex, [b'[', ..]) => (Mode::RegexClass, 1),
            (Mode::RegexClass, [b']', ..]) => (Mode::Regex, 1),
            (mode, [b'\n' | b'\r', ..]) if mode != Mode::Quoted(b'`') => {
                (Mode::Lost(&reasons::UNKNOWN), 1)
            }
            _ => return 1,
        };
        len
    }
}

fn is_increment(text: &[u8]) -> bool {
    text.starts_with(b"++") || text.starts_with(b"--")
}
