//! Guessing what the author meant by a brace that opens no placeholder.

use super::fault::{Fault, Problem};
use super::lexer::{char_end, placeholder_at, rest, word_end};

/// How far a malformed placeholder's closing brace is looked for. The bound keeps scanning linear.
const MALFORMED_REACH: usize = 48;

/// The mistake in the `{` at `open`, or `None` if it is ordinary text.
pub(super) const fn stray_brace(template: &str, open: usize) -> Option<Fault> {
    let (bytes, inside) = (template.as_bytes(), open + 1);
    if matches!(rest(bytes, inside), [b'{', ..]) && placeholder_at(bytes, inside).is_none() {
        return Some(Fault::new(Problem::DoubledBrace, open, inside + 1));
    }
    if looks_like_placeholder(bytes, inside) {
        return Some(malformed(template, open, inside));
    }
    match padded_number_end(bytes, inside) {
        Some(end) => Some(Fault::new(Problem::PaddedIndex, open, end)),
        None => None,
    }
}

/// The mistake in the brace that starts at `open` and ends at `inside`.
pub(super) const fn malformed(template: &str, open: usize, inside: usize) -> Fault {
    let bytes = template.as_bytes();
    let word = word_end(bytes, inside);
    let close = closing_brace_end(bytes, word);
    let numbered = bytes[inside].is_ascii_digit();
    let problem = match (rest(bytes, word), close) {
        _ if bytes[open] != b'{' => Problem::NotAscii,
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
        None => char_end(template, inside),
    };
    Fault::new(problem, open, end)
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
