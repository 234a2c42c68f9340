//! Guessing what the author meant by a brace that opens no placeholder.

use super::dialect::Dialect;
use super::fault::FaultDetail;
use super::lexer::{byte_at, char_end, is_foreign_digit, name_end, placeholder_at, rest, word_end};
use super::written::WrittenPlaceholder;
use crate::bytes::starts_with;

/// How many bytes ahead to look for a malformed placeholder's closing brace. The limit keeps
/// scanning linear.
const MALFORMED_REACH: usize = 48;

/// What is wrong with the `{` at `open`, and where the faulty text ends. Gives `None` if the brace
/// is ordinary text, as in `{"id": 1}`.
pub(super) const fn stray_brace(
    template: &str,
    open: usize,
    dialect: Dialect,
) -> Option<(FaultDetail, usize)> {
    let (bytes, inside) = (template.as_bytes(), open + 1);
    if byte_at(bytes, inside) == b'{' && placeholder_at(bytes, inside).is_none() {
        return Some(doubled(template, open, dialect));
    }
    if looks_like_placeholder(bytes, inside) {
        return Some(malformed(template, open, inside, dialect));
    }
    match padded_number_end(bytes, inside) {
        Some(end) => Some((FaultDetail::PaddedIndex, end)),
        None => None,
    }
}

/// `{{`, which may start `format!`'s `{{name}}` or `{{{name}}}`.
const fn doubled(template: &str, open: usize, dialect: Dialect) -> (FaultDetail, usize) {
    let bytes = template.as_bytes();
    let extra = if matches!(rest(bytes, open + 2), [b'{', ..]) { 2 } else { 1 };
    if dialect.has_names()
        && let Some(written) = WrittenPlaceholder::at(template, open + extra, dialect)
        && let (1, [b'}', ..]) | (2, [b'}', b'}', ..]) = (extra, rest(bytes, written.end))
    {
        return (FaultDetail::BracedPlaceholder { extra }, written.end + extra);
    }
    (FaultDetail::DoubledBrace, open + 2)
}

/// What is wrong with a malformed placeholder, and where it ends. Its opening brace is at
/// `open..inside`, which is three bytes for a full-width `｛`.
pub(super) const fn malformed(
    template: &str,
    open: usize,
    inside: usize,
    dialect: Dialect,
) -> (FaultDetail, usize) {
    let bytes = template.as_bytes();
    let mut word = word_end(bytes, inside);
    let numbered = bytes[inside].is_ascii_digit();
    if dialect.has_names() && !numbered {
        word = name_end(bytes, inside, dialect.is_for_users());
    }
    let close = closing_brace_end(bytes, word);
    if let (b'{', Some(end)) = (bytes[open], close)
        && let Some(detail) = misused_trust(rest(bytes.split_at(end).0, word), dialect)
    {
        return (detail, end);
    }
    let detail = match (rest(bytes, word), close) {
        _ if bytes[open] != b'{' || is_foreign_digit(bytes, word) => FaultDetail::NotAscii,
        ([0xEF, 0xBD, 0x9D, ..], _) if numbered || dialect.has_names() => FaultDetail::NotAscii,
        ([b':', ..], Some(_)) if dialect.has_names() => FaultDetail::BadSpec,
        ([b':' | b',', ..], Some(_)) if !dialect.has_names() => FaultDetail::FormatSpec,
        (_, Some(_)) if padded_number_end(bytes, inside).is_some() => FaultDetail::PaddedIndex,
        (_, None) if numbered || (dialect.has_names() && word > inside) => FaultDetail::Unclosed,
        _ => FaultDetail::NotPlaceholder,
    };
    let end = match close {
        Some(end) => end,
        None if word > inside => word,
        None => char_end(template, inside),
    };
    (detail, end)
}

/// Whether the text after a brace, from `inside` on, starts as another library's placeholder does:
/// `{name`, `{:`, `{$` or `{}`.
const fn looks_like_placeholder(bytes: &[u8], inside: usize) -> bool {
    let word = word_end(bytes, inside);
    if word == inside {
        return matches!(byte_at(bytes, inside), b':' | b'$' | b'}' | 0x80..);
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

/// The end of the next `}` or `｝`, if it comes within `MALFORMED_REACH`, and before any opening
/// brace, backslash or line break.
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

/// What is wrong with the `:trusted` in `spec`, which runs from a placeholder's name to its end.
const fn misused_trust(spec: &[u8], dialect: Dialect) -> Option<FaultDetail> {
    if !contains(spec, b":trusted") {
        None
    } else if !dialect.has_names() {
        Some(FaultDetail::TrustWithoutNames)
    } else if matches!(dialect, Dialect::Macro) && contains(spec, b":raw") {
        Some(FaultDetail::TrustedRaw)
    } else if dialect.has_trust() && !starts_with(spec, b":trusted:") {
        Some(FaultDetail::MisplacedTrust)
    } else {
        None
    }
}

const fn contains(mut text: &[u8], part: &[u8]) -> bool {
    while let [_, later @ ..] = text {
        if starts_with(text, part) {
            return true;
        }
        text = later;
    }
    false
}
