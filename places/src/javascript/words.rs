//! JavaScript's words and white space.

use crate::text::{is_one_of, is_word, len_through};

/// What may come next, given the code so far.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Next {
    /// An expression, so a `/` opens a regular expression.
    Expression,
    /// An operator, so a `/` divides.
    Operator,
    /// A property's name, which is never a keyword.
    Property,
    /// The `(` of `if`, `for`, `while` or `with`. A statement follows its `)`.
    Condition,
    /// After `await`, `of` or `yield`. An expression follows if the word is a keyword, but it may
    /// be an ordinary name.
    MaybeExpression,
    /// Only a parser could tell, as after `}` or `++`.
    Unsure,
}

const BEFORE_EXPRESSION: &str =
    "case default delete do else extends in instanceof new return throw typeof void";

/// What may follow `word`, which came where `next` was expected.
pub(super) fn after_word(word: &[u8], next: Next) -> Next {
    let is_integer = |digits: &[u8]| digits.iter().all(|b| b.is_ascii_digit() || *b == b'_');
    match (next, word) {
        (Next::Condition, b"await") => Next::Condition,
        (_, [b'0'..=b'9', digits @ .., b'.']) if !is_integer(digits) => Next::Property,
        (Next::Property, _) => Next::Operator,
        (_, b"if" | b"for" | b"while" | b"with") => Next::Condition,
        (_, b"await" | b"of" | b"yield") => Next::MaybeExpression,
        _ if is_one_of(word, BEFORE_EXPRESSION) => Next::Expression,
        _ => Next::Operator,
    }
}

/// The name or number that `text` starts with, which may be empty.
pub(super) fn word(text: &[u8]) -> &[u8] {
    let is_number = text.first().is_some_and(u8::is_ascii_digit);
    let is_part = |byte: u8| is_word(byte) || byte == b'$' || (is_number && byte == b'.');
    let end = (0..text.len()).find(|&at| !is_part(text[at]) || space_len(&text[at..]) > 0);
    &text[..end.unwrap_or(text.len())]
}

pub(super) fn is_line_end(text: &[u8]) -> bool {
    matches!(text, [b'\n' | b'\r', ..] | [0xE2, 0x80, 0xA8 | 0xA9, ..])
}

/// The length of the space or line terminator that `text` starts with, or 0.
pub(super) fn space_len(text: &[u8]) -> usize {
    match text {
        [b' ' | b'\t'..=b'\r', ..] => 1,
        [0xC2, 0xA0, ..] => 2,
        [0xE2, 0x80, 0x80..=0x8A | 0xA8 | 0xA9 | 0xAF, ..] | [0xE2, 0x81, 0x9F, ..] => 3,
        [0xE1, 0x9A, 0x80, ..] | [0xE3, 0x80, 0x80, ..] | [0xEF, 0xBB, 0xBF, ..] => 3,
        _ => 0,
    }
}

/// `text` from its first token on, and whether a line ends before that.
pub(super) fn next_token(text: &[u8]) -> (&[u8], bool) {
    let line_end = |text: &[u8]| (0..text.len()).find(|&at| is_line_end(&text[at..]));
    let mut rest = text;
    loop {
        let len = match rest {
            [b'/', b'/', ..] => line_end(rest).unwrap_or(rest.len()),
            [b'/', b'*', body @ ..] => 2 + len_through(body, b"*/"),
            _ => space_len(rest),
        };
        if len == 0 {
            return (rest, line_end(&text[..text.len() - rest.len()]).is_some());
        }
        rest = &rest[len..];
    }
}
