//! Follows JavaScript's tokens, far enough to know where an expression is expected.

use core::ops::Range;

use slashfmt_core::escape::Reason;

use super::reasons;
use super::words::{Next, after_word, line_end_len, next_token, space_len, word_len};

#[derive(Clone, Copy)]
enum JavaScriptMode {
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
enum JavaScriptBracket {
    Parenthesis,
    Condition,
    Square,
    Brace,
    /// A template literal's `${`.
    Substitution,
}

/// The state of a script that is read piece by piece.
#[derive(Clone, Copy)]
pub(crate) struct JavaScript {
    mode: JavaScriptMode,
    next: Next,
    open: [JavaScriptBracket; 32],
    depth: usize,
    /// The first byte of the last token.
    last: u8,
    /// Whether only white space and comments stand between the start of the line and here.
    starts_line: bool,
    /// The start and end of the last token, or of the one that opened the present mode.
    cause: [usize; 2],
}

impl JavaScript {
    pub(crate) const START: Self = Self {
        mode: JavaScriptMode::Code,
        next: Next::Expression,
        open: [JavaScriptBracket::Brace; 32],
        depth: 0,
        last: b';',
        starts_line: true,
        cause: [0; 2],
    };

    /// Reads all the text up to the next hole. It starts at `offset` in the template.
    pub(crate) const fn read(&mut self, mut text: &[u8], mut offset: usize) {
        while !text.is_empty() {
            let len = match self.mode {
                JavaScriptMode::Lost(_) => return,
                JavaScriptMode::Code => self.read_code(text, offset),
                JavaScriptMode::LineComment
                | JavaScriptMode::HtmlComment
                | JavaScriptMode::BlockComment => self.read_comment(text),
                _ => self.read_literal(text, offset),
            };
            (text, offset) = (text.split_at(len).1, offset + len);
        }
    }

    /// Moves past a value, and checks that an expression may stand there. `after` is the text that
    /// follows it. The error has the byte range of its cause.
    pub(crate) const fn hole(
        &mut self,
        after: &[u8],
    ) -> Result<(), (&'static Reason, Range<usize>)> {
        let refusal = match self.mode {
            JavaScriptMode::Lost(reason) => Some(reason),
            JavaScriptMode::Quoted(_) => Some(&reasons::IN_STRING),
            JavaScriptMode::TemplateLiteral => Some(&reasons::IN_TEMPLATE_LITERAL),
            JavaScriptMode::Regex | JavaScriptMode::RegexClass => Some(&reasons::IN_REGEX),
            JavaScriptMode::LineComment
            | JavaScriptMode::HtmlComment
            | JavaScriptMode::BlockComment => Some(&reasons::IN_COMMENT),
            JavaScriptMode::Code => {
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
            (None | Some(JavaScriptBracket::Brace), b'{' | b',' | b';', [b':' | b'(', ..]) => {
                Some(&reasons::KEY)
            }
            (None | Some(JavaScriptBracket::Brace), b'{' | b';', _) if ends_statement => {
                Some(&reasons::STATEMENT)
            }
            _ => None,
        }
    }

    const fn innermost(&self) -> Option<JavaScriptBracket> {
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
            [b'/', b'/', ..] | [b'#', b'!', ..] => (JavaScriptMode::LineComment, 2),
            [b'/', b'*', ..] => (JavaScriptMode::BlockComment, 2),
            [b'<', b'!', b'-', b'-', ..] => (JavaScriptMode::HtmlComment, 4),
            [b'-', b'-', b'>', ..] if self.starts_line => (JavaScriptMode::HtmlComment, 3),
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
            [quote @ (b'"' | b'\''), ..] => self.mode = JavaScriptMode::Quoted(*quote),
            [b'`', ..] => self.mode = JavaScriptMode::TemplateLiteral,
            [b'/', ..] => match before {
                Next::Expression => self.mode = JavaScriptMode::Regex,
                // On a new line, as after `let x`, a statement may have ended without its `;`.
                Next::Operator if !self.starts_line => {}
                _ => self.mode = JavaScriptMode::Lost(&reasons::UNSURE_SLASH),
            },
            [b'.', b'.', b'.', ..] => return 3,
            // So that `<<!--` opens no comment.
            [b'<', b'<', ..] => return 2,
            [b'.' | b'#', ..] => self.next = Next::Property,
            [b'+', b'+', ..] | [b'-', b'-', ..] => {
                self.next = Next::Unsure;
                return 2;
            }
            [b'(', ..] if matches!(before, Next::Condition) => {
                self.push(JavaScriptBracket::Condition)
            }
            [b'(', ..] => self.push(JavaScriptBracket::Parenthesis),
            [b'[', ..] => self.push(JavaScriptBracket::Square),
            [b'{', ..] => self.push(JavaScriptBracket::Brace),
            [close @ (b')' | b']' | b'}'), ..] => self.pop(*close),
            [b'\\' | b'@' | ..=0x1F | 0x7F, ..] => {
                self.mode = JavaScriptMode::Lost(&reasons::UNKNOWN)
            }
            _ => {}
        }
        1
    }

    const fn push(&mut self, open: JavaScriptBracket) {
        if self.depth == self.open.len() {
            self.mode = JavaScriptMode::Lost(&reasons::TOO_DEEP);
        } else {
            self.open[self.depth] = open;
            self.depth += 1;
        }
    }

    const fn pop(&mut self, close: u8) {
        match (self.innermost(), close) {
            (Some(JavaScriptBracket::Parenthesis), b')')
            | (Some(JavaScriptBracket::Square), b']') => self.next = Next::Operator,
            (Some(JavaScriptBracket::Condition), b')') => {}
            (Some(JavaScriptBracket::Substitution), b'}') => {
                self.mode = JavaScriptMode::TemplateLiteral
            }
            // A template may be a part of a script, and close what it did not open.
            (Some(JavaScriptBracket::Brace), b'}') | (None, _) => self.next = Next::Unsure,
            _ => self.mode = JavaScriptMode::Lost(&reasons::UNKNOWN),
        }
        self.depth = self.depth.saturating_sub(1);
    }

    const fn read_comment(&mut self, text: &[u8]) -> usize {
        let line_end = line_end_len(text);
        self.starts_line |= line_end > 0;
        match (self.mode, text) {
            (JavaScriptMode::BlockComment, [b'*', b'/', ..]) => {
                self.mode = JavaScriptMode::Code;
                return 2;
            }
            (JavaScriptMode::BlockComment, _) => {}
            _ if line_end > 0 => {
                self.mode = JavaScriptMode::Code;
                return line_end;
            }
            // A module would read these as code that reaches into the next line.
            (JavaScriptMode::HtmlComment, [b'`' | b'\\', ..] | [b'/', b'*', ..]) => {
                self.mode = JavaScriptMode::Lost(&reasons::UNKNOWN)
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
            (JavaScriptMode::TemplateLiteral, [b'$', b'{', ..]) => {
                (self.mode, self.next, self.last) = (JavaScriptMode::Code, Next::Expression, b'(');
                self.cause = [offset, offset + 2];
                self.push(JavaScriptBracket::Substitution);
                return 2;
            }
            (JavaScriptMode::Quoted(quote), [byte, ..]) if *byte == quote => {
                self.end_literal(offset)
            }
            (JavaScriptMode::TemplateLiteral, [b'`', ..]) | (JavaScriptMode::Regex, [b'/', ..]) => {
                self.end_literal(offset)
            }
            (JavaScriptMode::Regex, [b'[', ..]) => self.mode = JavaScriptMode::RegexClass,
            (JavaScriptMode::RegexClass, [b']', ..]) => self.mode = JavaScriptMode::Regex,
            (
                JavaScriptMode::Quoted(_) | JavaScriptMode::Regex | JavaScriptMode::RegexClass,
                [b'\n' | b'\r', ..],
            ) => self.mode = JavaScriptMode::Lost(&reasons::UNKNOWN),
            _ => {}
        }
        1
    }

    const fn end_literal(&mut self, offset: usize) {
        (self.mode, self.next, self.cause) =
            (JavaScriptMode::Code, Next::Operator, [offset, offset + 1]);
    }
}
