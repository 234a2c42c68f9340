//! Follows JavaScript's tokens, far enough to know where an expression is expected.

use core::ops::Range;

use super::reasons;
use super::words::{Next, after_word, line_end_len, next_token, space_len, word_len};
use crate::escape::Reason;

#[derive(Clone, Copy)]
enum Mode {
    Code,
    /// In a string that this byte closes.
    Quoted(u8),
    TemplateLiteral,
    LineComment,
    /// After `<!--` or `-->`, which open a comment in a script but not in a module.
    HtmlComment,
    BlockComment,
    Regex,
    RegexClass,
    Lost(&'static Reason),
}

/// A bracket that is open.
#[derive(Clone, Copy)]
enum Open {
    Parenthesis,
    Condition,
    Square,
    Brace,
    /// A template literal's `${`.
    Substitution,
}

/// The state of a script that is read piece by piece.
#[derive(Clone, Copy)]
pub(in crate::interpolate) struct JavaScript {
    mode: Mode,
    next: Next,
    open: [Open; 32],
    depth: usize,
    /// The first byte of the last token.
    last: u8,
    /// Whether only white space and comments stand between the start of the line and here.
    starts_line: bool,
    /// The start and end of the last token, or of the one that opened the present mode.
    cause: [usize; 2],
}

impl JavaScript {
    pub(in crate::interpolate) const START: Self = Self {
        mode: Mode::Code,
        next: Next::Expression,
        open: [Open::Brace; 32],
        depth: 0,
        last: b';',
        starts_line: true,
        cause: [0; 2],
    };

    /// Reads all the text up to the next hole. It starts at `offset` in the template.
    pub(in crate::interpolate) const fn read(&mut self, mut text: &[u8], mut offset: usize) {
        while !text.is_empty() {
            let len = match self.mode {
                Mode::Lost(_) => return,
                Mode::Code => self.read_code(text, offset),
                Mode::LineComment | Mode::HtmlComment | Mode::BlockComment => {
                    self.read_comment(text)
                }
                _ => self.read_literal(text, offset),
            };
            (text, offset) = (text.split_at(len).1, offset + len);
        }
    }

    /// Reads a value, which `after` follows. The error has the range of its cause.
    pub(in crate::interpolate) const fn hole(
        &mut self,
        after: &[u8],
    ) -> Result<(), (&'static Reason, Range<usize>)> {
        let refusal = match self.mode {
            Mode::Lost(reason) => Some(reason),
            Mode::Quoted(_) => Some(&reasons::IN_STRING),
            Mode::TemplateLiteral => Some(&reasons::IN_TEMPLATE_LITERAL),
            Mode::Regex | Mode::RegexClass => Some(&reasons::IN_REGEX),
            Mode::LineComment | Mode::HtmlComment | Mode::BlockComment => {
                Some(&reasons::IN_COMMENT)
            }
            Mode::Code => {
                let refusal = self.refusal_in_code(after);
                (self.next, self.last, self.starts_line) = (Next::Operator, b'"', false);
                refusal
            }
        };
        match refusal {
            Some(reason) => Err((reason, self.cause[0]..self.cause[1])),
            None => Ok(()),
        }
    }

    const fn refusal_in_code(&self, after: &[u8]) -> Option<&'static Reason> {
        if !matches!(self.next, Next::Expression | Next::MaybeExpression) {
            return Some(&reasons::NO_EXPRESSION);
        }
        let (token, is_new_line) = next_token(after);
        let ends_statement = match token {
            [b';' | b'}', ..] => true,
            [b'{' | b'"' | b'\'' | b'!' | b'~', ..] | [b'+', b'+', ..] | [b'-', b'-', ..] => {
                is_new_line
            }
            _ => is_new_line && word_len(token) > 0,
        };
        match (self.innermost(), self.last, token) {
            (None | Some(Open::Brace), b'{' | b',' | b';', [b':' | b'(', ..]) => {
                Some(&reasons::KEY)
            }
            (None | Some(Open::Brace), b'{' | b';', _) if ends_statement => {
                Some(&reasons::STATEMENT)
            }
            _ => None,
        }
    }

    const fn innermost(&self) -> Option<Open> {
        if self.depth == 0 { None } else { Some(self.open[self.depth - 1]) }
    }

    /// Reads one token or space, and returns its length.
    const fn read_code(&mut self, text: &[u8], offset: usize) -> usize {
        let (space, line_end) = (space_len(text), line_end_len(text));
        if space + line_end > 0 {
            self.starts_line |= line_end > 0;
            return space + line_end;
        }
        let len;
        (self.mode, len) = match text {
            [b'/', b'/', ..] | [b'#', b'!', ..] => (Mode::LineComment, 2),
            [b'/', b'*', ..] => (Mode::BlockComment, 2),
            [b'<', b'!', b'-', b'-', ..] => (Mode::HtmlComment, 4),
            [b'-', b'-', b'>', ..] if self.starts_line => (Mode::HtmlComment, 3),
            _ => {
                let len = self.read_token(text);
                (self.last, self.starts_line) = (text[0], false);
                (self.mode, len)
            }
        };
        self.cause = [offset, offset + len];
        len
    }

    const fn read_token(&mut self, text: &[u8]) -> usize {
        let (before, word) = (self.next, word_len(text));
        if word > 0 {
            self.next = after_word(text.split_at(word).0, before);
            return word;
        }
        self.next = Next::Expression;
        match text {
            [quote @ (b'"' | b'\''), ..] => self.mode = Mode::Quoted(*quote),
            [b'`', ..] => self.mode = Mode::TemplateLiteral,
            [b'/', ..] => match before {
                Next::Expression => self.mode = Mode::Regex,
                // On a new line, as after `let x`, a statement may have ended without its `;`.
                Next::Operator if !self.starts_line => {}
                _ => self.mode = Mode::Lost(&reasons::UNSURE_SLASH),
            },
            [b'.', b'.', b'.', ..] => return 3,
            // So that `<<!--` opens no comment.
            [b'<', b'<', ..] => return 2,
            [b'.' | b'#', ..] => self.next = Next::Property,
            [b'+', b'+', ..] | [b'-', b'-', ..] => {
                self.next = Next::Unsure;
                return 2;
            }
            [b'(', ..] if matches!(before, Next::Condition) => self.push(Open::Condition),
            [b'(', ..] => self.push(Open::Parenthesis),
            [b'[', ..] => self.push(Open::Square),
            [b'{', ..] => self.push(Open::Brace),
            [close @ (b')' | b']' | b'}'), ..] => self.pop(*close),
            [b'\\' | b'@' | ..=0x1F | 0x7F, ..] => self.mode = Mode::Lost(&reasons::UNKNOWN),
            _ => {}
        }
        1
    }

    const fn push(&mut self, open: Open) {
        if self.depth == self.open.len() {
            self.mode = Mode::Lost(&reasons::TOO_DEEP);
        } else {
            self.open[self.depth] = open;
            self.depth += 1;
        }
    }

    const fn pop(&mut self, close: u8) {
        match (self.innermost(), close) {
            (Some(Open::Parenthesis), b')') | (Some(Open::Square), b']') => {
                self.next = Next::Operator
            }
            (Some(Open::Condition), b')') => {}
            (Some(Open::Substitution), b'}') => self.mode = Mode::TemplateLiteral,
            // A template may be a part of a script, and close what it did not open.
            (Some(Open::Brace), b'}') | (None, _) => self.next = Next::Unsure,
            _ => self.mode = Mode::Lost(&reasons::UNKNOWN),
        }
        self.depth = self.depth.saturating_sub(1);
    }

    const fn read_comment(&mut self, text: &[u8]) -> usize {
        let line_end = line_end_len(text);
        self.starts_line |= line_end > 0;
        match (self.mode, text) {
            (Mode::BlockComment, [b'*', b'/', ..]) => {
                self.mode = Mode::Code;
                return 2;
            }
            (Mode::BlockComment, _) => {}
            _ if line_end > 0 => {
                self.mode = Mode::Code;
                return line_end;
            }
            // A module would read these as code that reaches into the next line.
            (Mode::HtmlComment, [b'`' | b'\\', ..] | [b'/', b'*', ..]) => {
                self.mode = Mode::Lost(&reasons::UNKNOWN)
            }
            _ => {}
        }
        1
    }

    /// Reads a byte or an escape of a string, a template literal or a regular expression.
    const fn read_literal(&mut self, text: &[u8], offset: usize) -> usize {
        match (self.mode, text) {
            (_, [b'\\', b'\r', b'\n', ..]) => return 3,
            (_, [b'\\', _, ..]) => return 2,
            (Mode::TemplateLiteral, [b'$', b'{', ..]) => {
                (self.mode, self.next, self.last) = (Mode::Code, Next::Expression, b'(');
                self.cause = [offset, offset + 2];
                self.push(Open::Substitution);
                return 2;
            }
            (Mode::Quoted(quote), [byte, ..]) if *byte == quote => self.end_literal(offset),
            (Mode::TemplateLiteral, [b'`', ..]) | (Mode::Regex, [b'/', ..]) => {
                self.end_literal(offset)
            }
            (Mode::Regex, [b'[', ..]) => self.mode = Mode::RegexClass,
            (Mode::RegexClass, [b']', ..]) => self.mode = Mode::Regex,
            (Mode::Quoted(_) | Mode::Regex | Mode::RegexClass, [b'\n' | b'\r', ..]) => {
                self.mode = Mode::Lost(&reasons::UNKNOWN)
            }
            _ => {}
        }
        1
    }

    const fn end_literal(&mut self, offset: usize) {
        (self.mode, self.next, self.cause) = (Mode::Code, Next::Operator, [offset, offset + 1]);
    }
}
