//! The YAML parser's events, with spans in bytes, and errors in our own words.

use std::borrow::Cow;
use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;
use std::str::Chars;

use saphyr_parser::{BufferedInput, Event, Parser, ScalarStyle, ScanError};

use super::losses::Losses;
use super::surrogates::{self, MARK};
use crate::containers::value::{lookalike, too_deep};
use crate::model::{Code, Finding};
use crate::words::ESCAPE_HELP;

pub const FORM: &str = "a YAML catalog has lines such as `key: text`, with a space after the colon";

pub const QUOTE: &str = "put a text in quotes if it starts with a sign or holds `: `, \
    and indent the keys of one table alike";

pub type Located<'a> = (Event<'a>, Range<usize>);
pub type Outcome<T> = Result<T, Box<Finding>>;

pub fn fault(code: Code, title: &str, span: Range<usize>, help: &'static str) -> Box<Finding> {
    Box::new(Finding::new(code, title.to_owned(), span, help))
}

/// Feeds the file's characters to the parser, up to a limit. Between braces the parser may read
/// ahead without end, and keep hundreds of bytes for each punctuation mark. So this stops when one
/// event has taken too many marks.
struct Rationed<'a> {
    chars: Chars<'a>,
    signs_left: Rc<Cell<usize>>,
    /// Whether the next backslash is the second of a surrogate pair.
    is_in_pair: bool,
}

impl Iterator for Rationed<'_> {
    type Item = char;

    fn next(&mut self) -> Option<char> {
        let next = self.chars.next();
        if next == Some('\\')
            && (self.is_in_pair || surrogates::pair(self.chars.as_str(), '\\').is_some())
        {
            self.is_in_pair = !self.is_in_pair;
            return Some(MARK);
        }
        if let Some(',' | ':' | '?' | '[' | ']' | '{' | '}' | '&' | '*' | '!') = next {
            let Some(left) = self.signs_left.get().checked_sub(1) else {
                self.chars = "".chars();
                return None;
            };
            self.signs_left.set(left);
        }
        next
    }
}

pub struct Events<'a> {
    text: &'a str,
    parser: Parser<'a, BufferedInput<Rationed<'a>>>,
    signs_left: Rc<Cell<usize>>,
    /// The parser counts characters. This is the last position that was converted, in characters
    /// and in bytes.
    cursor: (usize, usize),
    pub losses: Losses,
}

impl<'a> Events<'a> {
    pub fn new(text: &'a str) -> Self {
        let signs_left = Rc::new(Cell::new(0));
        let input =
            Rationed { chars: text.chars(), signs_left: signs_left.clone(), is_in_pair: false };
        Self {
            text,
            parser: Parser::new_from_iter(input),
            signs_left,
            cursor: (0, 0),
            losses: Losses::default(),
        }
    }

    pub fn next(&mut self) -> Outcome<Located<'a>> {
        self.signs_left.set(20_000 + self.text.len() / 16);
        let next = self.parser.next_event();
        if self.signs_left.get() == 0 {
            let title = "a value from here on has too many brackets, commas and colons";
            let help = "write one key on each line, without braces; or use a JSON file";
            return Err(fault(Code::Limit, title, self.cursor.1..self.cursor.1, help));
        }
        let (mut event, span) = match next {
            Some(next) => next.map_err(|error| self.explain(&error))?,
            None => return Ok((Event::StreamEnd, self.text.len()..self.text.len())),
        };
        let mut start = self.offset(span.start.index());
        let mut end = self.offset(span.end.index()).max(start);
        let outer_start = start;
        if let Event::Scalar(content, style, ..) = &mut event {
            let mut inner = without_properties(&self.text[start..end]);
            start = end - inner.len();
            match style {
                // For a value that is left out, the parser gives the span of some other token.
                ScalarStyle::Plain if content.is_empty() => end = start,
                // The parser's span takes in a comment after the quote.
                ScalarStyle::SingleQuoted | ScalarStyle::DoubleQuoted => {
                    end = start + quoted_len(inner.as_bytes());
                    inner = self.text.get(start + 1..end.saturating_sub(1)).unwrap_or_default();
                }
                _ => {}
            }
            // The parser's own strings have much spare capacity, so they are not kept.
            *content = if inner == content {
                Cow::Borrowed(inner)
            } else {
                surrogates::restore(content, *style == ScalarStyle::DoubleQuoted).into()
            };
        }
        self.losses.event(self.text, &event, outer_start..start, &(start..end));
        Ok((event, start..end))
    }

    fn offset(&mut self, characters: usize) -> usize {
        let (bytes, (mut count, mut at)) = (self.text.as_bytes(), self.cursor);
        while count < characters && at < bytes.len() {
            at += if bytes[at] < 0x80 { 1 } else { bytes[at].leading_ones() as usize };
            count += 1;
        }
        while count > characters {
            at -= 1;
            count -= usize::from(self.text.is_char_boundary(at));
        }
        self.cursor = (count, at);
        at
    }

    fn explain(&mut self, error: &ScanError) -> Box<Finding> {
        let (at, info) = (self.offset(error.marker().index()), error.info());
        let span = at..at + self.text[at..].chars().next().map_or(0, char::len_utf8);
        let line = self.text[..at].rfind('\n').map_or(0, |newline| newline + 1);
        let is_tabbed = self.text[line..].trim_start_matches(' ').starts_with('\t');
        // The parser may notice a line's fault only on the next one.
        let above =
            self.text[..line.saturating_sub(1)].rfind('\n').map_or(0, |newline| newline + 1);
        let end = self.text[at..].find('\n').map_or(self.text.len(), |len| at + len);
        if let Some(fault) = odd_colon(self.text, above..end) {
            return fault;
        }
        let (summary, help) = match info {
            "recursion limit exceeded" => return Box::new(too_deep(span)),
            _ if is_tabbed
                || info.contains("tab ")
                || info.ends_with(" tab")
                || info.starts_with("tabs") =>
            {
                ("a tab indents a line", "indent with spaces")
            }
            _ if info.contains("invalid Unicode") => (
                "an escape in this text is no character, or only half of one",
                "type the character itself",
            ),
            _ if info.contains("escape") || info.contains("hexadecimal") => {
                ("invalid escape in this text", ESCAPE_HELP)
            }
            _ if info.contains("unprintable") => {
                (info, lookalike(self.text, at).unwrap_or("remove it"))
            }
            _ if info.contains("trailing content") => (
                "the line goes on after the closing quote",
                r#"put the whole text in quotes; inside them, write `\"` for `"`, or `''` for `'`"#,
            ),
            _ if info.contains("quoted scalar") => {
                ("a quote is not closed", "close it, or indent the text's further lines")
            }
            _ if info.starts_with("simple key") => ("a key lacks its colon", FORM),
            _ => (info, lookalike(self.text, at).unwrap_or(QUOTE)),
        };
        fault(Code::Syntax, &format!("bad YAML: {summary}"), span, help)
    }
}

/// The fault of a line among `lines` whose key ends in what only looks like a colon and a space.
pub fn odd_colon(text: &str, lines: Range<usize>) -> Option<Box<Finding>> {
    let mut start = lines.start;
    text[lines].split_inclusive('\n').find_map(|line| {
        let line_start = start;
        start += line.len();
        let colon = line.find([':', '：']).filter(|_| !line.trim_start().starts_with('#'))?;
        let at = line_start + colon + usize::from(line[colon..].starts_with(':'));
        let sign =
            text[at..].chars().next().filter(|&sign| sign == '：' || sign.is_whitespace())?;
        let title = "bad YAML: the key does not end in a plain colon and space";
        Some(fault(Code::Syntax, title, at..at + sign.len_utf8(), lookalike(text, at)?))
    })
}

/// A scalar's span starts at its anchor or its tag.
fn without_properties(mut scalar: &str) -> &str {
    while let Some(sign @ (b'&' | b'!' | b'#')) = scalar.as_bytes().first() {
        let ends: &[char] = if *sign == b'#' { &['\n', '\r'] } else { &[' ', '\t', '\n', '\r'] };
        scalar = scalar[scalar.find(ends).unwrap_or(scalar.len())..].trim_ascii_start();
    }
    scalar
}

/// The length of the quoted scalar that `bytes` start with.
fn quoted_len(bytes: &[u8]) -> usize {
    let mut at = 1;
    while at < bytes.len() {
        at += match (bytes[0], bytes[at]) {
            (b'"', b'\\') => 2,
            (b'\'', b'\'') if bytes.get(at + 1) == Some(&b'\'') => 2,
            (quote, byte) if quote == byte => return at + 1,
            _ => 1,
        };
    }
    bytes.len()
}
