//! The parts of Perl source that are not code: strings, patterns, here-documents and comments. Perl
//! finds the end of each before it parses what is inside.

use core::ops::Range;

use super::state::{HereDocument, Kind, Last, Lexer};
use crate::text::{HOLE, find_unescaped, is_word, run_len};

/// Each level of code inside a string is read once more, so a limit keeps the time linear.
const MAX_DEPTH: usize = 8;

impl Lexer<'_> {
    /// Moves to `end`. Source may be a piece that leaves its last token open, but inner code may not.
    fn close(&mut self, end: Option<usize>) -> Option<()> {
        self.at = end.or((self.depth == 0).then_some(self.bytes.len()))?;
        Some(())
    }

    pub(super) fn comment(&mut self) -> Option<Kind> {
        let end = self.rest().iter().position(|&byte| byte == b'\n');
        self.close(end.map(|len| self.at + len)).and(Some(Kind::Comment))
    }

    pub(super) fn pod(&mut self) -> Option<Kind> {
        // Perl's ways of reading a file and a string differ on a lone `=cut`.
        let is_statement = matches!(self.last, Last::Semicolon | Last::Block | Last::Brace);
        (is_statement && !self.rest().starts_with(b"=c")).then_some(())?;
        let is_cut = |line: &[u8]| line.starts_with(b"\n=cut") && !line[5].is_ascii_alphabetic();
        let cut = self.rest().windows(6).position(is_cut);
        self.close(cut.map(|len| self.at + len + 1))?;
        self.comment()
    }

    /// Reads a word such as `q`, and its text.
    pub(super) fn quote_operator(&mut self, operator: &[u8]) -> Option<Kind> {
        self.at += operator.len();
        self.skip_to_delimiter(b" \t")?;
        // In a block, `{ q }` may be a key, or a string that `}` opens.
        let may_be_key =
            self.rest()[0] == b'}' && matches!(self.last, Last::Brace | Last::SigilBrace);
        if may_be_key { None } else { self.quoted(operator) }
    }

    fn skip_to_delimiter(&mut self, spaces: &[u8]) -> Option<()> {
        self.at += run_len(self.rest(), |byte| spaces.contains(&byte));
        match *self.rest().first()? {
            b'#' if !is_word(self.previous()) => None,
            b'\\' | b'_' => None,
            delimiter => delimiter.is_ascii_punctuation().then_some(()),
        }
    }

    /// Moves from an opening delimiter past the closing one, and returns what is between them.
    fn body(&mut self) -> Option<Range<usize>> {
        let (start, open) = (self.at + 1, self.rest()[0]);
        let close = b"([{<".iter().position(|&byte| byte == open).map_or(open, |at| b")]}>"[at]);
        let (mut end, mut depth) = (start, 1);
        while let Some(&byte) = self.bytes.get(end) {
            depth += if byte == close { -1 } else { i32::from(byte == open) };
            if depth == 0 {
                break;
            }
            end += if byte == b'\\' { 2 } else { 1 };
        }
        self.close((depth == 0).then_some(end + 1))?;
        Some(start..end.min(self.bytes.len()))
    }

    /// Reads the text and flags of `operator`, from its opening delimiter on.
    pub(super) fn quoted(&mut self, operator: &[u8]) -> Option<Kind> {
        let (start, open, first) = (self.at, self.rest()[0], self.body()?);
        let mut second = first.end..first.end;
        if matches!(operator, b"s" | b"y" | b"tr") && first.end < self.bytes.len() {
            match open {
                b'(' | b'[' | b'{' | b'<' => self.skip_to_delimiter(b" \t\r\n")?,
                _ => self.at -= 1,
            }
            second = self.body()?;
        }
        let is_pattern = matches!(operator, b"m" | b"qr" | b"s");
        let has_flags = is_pattern || matches!(operator, b"y" | b"tr");
        let flags = &self.rest()[..run_len(self.rest(), |b| has_flags && b.is_ascii_alphabetic())];
        let evaluations = flags.iter().filter(|&&flag| operator == b"s" && flag == b'e').count();
        if operator == b"qx" || evaluations > 1 {
            self.runs.get_or_insert(start);
        }
        if is_pattern {
            self.patterns.push((first.clone(), flags.contains(&b'x')));
        }
        if is_pattern || matches!(operator, b"qq" | b"<") {
            self.interpolated(first, is_pattern)?;
        }
        if evaluations > 0 {
            self.inner_code(second, false)?;
        } else if operator == b"s" {
            self.interpolated(second, false)?;
        }
        self.take(flags.len(), Kind::QuoteLike, Last::Operand)
    }

    /// Reads the `(…)` of a declaration. It is read as code too, since a signature is code.
    pub(super) fn parentheses(&mut self) -> Option<Kind> {
        let body = self.body()?;
        let is_plain = |&b: &u8| is_word(b) || b == HOLE || b"$@%&*;\\[]+, \t\r\n".contains(&b);
        if !self.bytes[body.clone()].iter().all(is_plain) {
            self.inner_code(body, false)?;
        }
        self.take(0, Kind::Attribute, Last::Operand)
    }

    pub(super) fn here_start(&mut self) -> Option<Kind> {
        let is_indented = self.rest().starts_with(b"<<~");
        let start = 2 + usize::from(is_indented);
        let tag = &self.rest()[start..];
        let (terminator, quotes) = match tag {
            [quote @ (b'"' | b'\'' | b'`'), name @ ..] => {
                (&name[..find_unescaped(name, *quote)?], 2)
            }
            [b'A'..=b'Z' | b'a'..=b'z' | b'_', ..] => (&tag[..run_len(tag, is_word)], 0),
            _ => return None,
        };
        if self.here.is_some() || terminator.contains(&b'\\') || terminator.contains(&b'\n') {
            return None;
        } else if tag[0] == b'`' {
            self.runs.get_or_insert(self.at);
        }
        self.here = Some(HereDocument { terminator, is_indented, interpolates: tag[0] != b'\'' });
        self.take(start + terminator.len() + quotes, Kind::HereDocument, Last::Operand)
    }

    /// Reads a here-document, from the line feed before it.
    pub(super) fn here_body(&mut self) -> Option<Kind> {
        let (here, start) = (self.here.take()?, self.at + 1);
        let mut end = start;
        let is_closed = self.bytes[start..].split_inclusive(|&byte| byte == b'\n').any(|line| {
            end += line.len();
            let indent = run_len(line, |byte| here.is_indented && matches!(byte, b' ' | b'\t'));
            matches!(line[indent..].strip_prefix(here.terminator), Some(b"" | b"\n" | b"\r\n"))
        });
        self.close(is_closed.then_some(end))?;
        if here.interpolates {
            self.interpolated(start..end, false)?;
        }
        Some(Kind::HereDocument)
    }

    /// Reads the code inside a string or pattern: `@{[ … ]}`, the subscript of `$a[…]`, or `(?{…})`.
    fn interpolated(&mut self, text: Range<usize>, is_pattern: bool) -> Option<()> {
        let (bytes, mut at, mut takes_subscript) = (&self.bytes[..text.end], text.start, false);
        while at < text.end {
            (at, takes_subscript) = match &bytes[at..] {
                // `\c\` is one escape, which does not act on the byte after it.
                [b'\\', b'c', b'\\', b'$' | b'@', ..] => (at + 3, false),
                [b'\\', ..] => (at + 2, false),
                [b'[' | b'{', ..] if takes_subscript => {
                    (self.inner_code(at..text.end, true)?, true)
                }
                [b'$' | b'@', name @ ..] => {
                    let is_name = |byte: u8| is_word(byte) || b"$#:'".contains(&byte);
                    let len = match name {
                        [b'+' | b'-' | b'!', b'[' | b'{', ..] => 1,
                        _ => run_len(name, is_name),
                    };
                    let spaces = run_len(&name[len..], |b| len == 0 && b.is_ascii_whitespace());
                    (at + 1 + len + spaces, true)
                }
                [b'-', b'>', b'@', ..] | [b'-', b'>', b'[' | b'{', ..] => (at + 2, takes_subscript),
                [b'?' | b'*', b'{', ..] if is_pattern && b"(?".contains(&bytes[at - 1]) => {
                    (at + 1, true)
                }
                _ => (at + 1, false),
            };
        }
        Some(())
    }

    /// Reads the code in `range`, or only its first pair of brackets. Returns where that ends.
    fn inner_code(&mut self, range: Range<usize>, is_bracketed: bool) -> Option<usize> {
        let (bytes, depth) = (&self.bytes[..range.end], self.depth + 1);
        let last = if is_bracketed { Last::Arrow } else { Last::Semicolon };
        let mut inner = Lexer { bytes, at: range.start, depth, last, ..Lexer::default() };
        while inner.at < range.end {
            (depth <= MAX_DEPTH).then_some(())?;
            inner.step()?;
            if is_bracketed && inner.brackets.is_empty() {
                break;
            }
        }
        self.runs = self.runs.or(inner.runs);
        self.inner_tokens.extend(inner.tokens.into_iter().chain(inner.inner_tokens));
        inner.here.is_none().then_some(inner.at)
    }
}
