//! The smallest parts of the grammar, read from bytes.

/// Reads `{digits}` from the brace at `open`. Gives the number, capped at `usize::MAX`, and the end
/// of the placeholder.
#[inline]
pub const fn placeholder_at(bytes: &[u8], open: usize) -> Option<(usize, usize)> {
    let (index, at) = number_at(bytes, open + 1);
    if at > open + 1 && at < bytes.len() && bytes[at] == b'}' {
        Some((index, at + 1))
    } else {
        None
    }
}

/// The byte at `at`, or 0 past the end. Prefer it to [`rest`] in a loop: constant evaluation takes
/// one step for this, and a dozen for that.
pub(super) const fn byte_at(bytes: &[u8], at: usize) -> u8 {
    if at < bytes.len() { bytes[at] } else { 0 }
}

pub(super) const fn rest(bytes: &[u8], at: usize) -> &[u8] {
    bytes.split_at(at).1
}

/// Whether `｛` and a digit, ASCII or full-width, stand at `at`.
pub(super) const fn opens_full_width(bytes: &[u8], at: usize) -> bool {
    matches!(
        rest(bytes, at),
        [0xEF, 0xBD, 0x9B, b'0'..=b'9', ..] | [0xEF, 0xBD, 0x9B, 0xEF, 0xBC, 0x90..=0x99, ..]
    )
}

pub(super) const fn word_end(bytes: &[u8], mut at: usize) -> usize {
    while at < bytes.len() && matches!(bytes[at], b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | b'_') {
        at += 1;
    }
    at
}

/// The end of the character that starts at `start`.
pub(super) const fn char_end(text: &str, start: usize) -> usize {
    let mut end = start + 1;
    while !text.is_char_boundary(end) {
        end += 1;
    }
    end
}

/// Reads any digits at `at`. Gives the number, capped at `usize::MAX`, and its end.
#[inline]
pub(super) const fn number_at(bytes: &[u8], mut at: usize) -> (usize, usize) {
    let mut number: usize = 0;
    while at < bytes.len() && bytes[at].is_ascii_digit() {
        number = number.saturating_mul(10).saturating_add((bytes[at] - b'0') as usize);
        at += 1;
    }
    (number, at)
}

/// Whether a full-width, Arabic-Indic or Devanagari digit stands at `at`.
pub(super) const fn is_foreign_digit(bytes: &[u8], at: usize) -> bool {
    matches!(
        rest(bytes, at),
        [0xEF, 0xBC, 0x90..=0x99, ..]
            | [0xD9, 0xA0..=0xA9, ..]
            | [0xDB, 0xB0..=0xB9, ..]
            | [0xE0, 0xA5, 0xA6..=0xAF, ..]
    )
}

/// The end of the name at `start`, or `start` if there is none. With `joined`, a name may hold `-`
/// and `.` between its other characters.
///
/// Constant evaluation has no Unicode tables, so all that is not ASCII counts as a letter here. A
/// name is checked exactly when it is looked up.
pub(super) const fn name_end(bytes: &[u8], start: usize, joined: bool) -> usize {
    if matches!(rest(bytes, start), [b'0'..=b'9' | b'-' | b'.', ..])
        || is_foreign_digit(bytes, start)
    {
        return start;
    }
    let (mut at, mut end) = (start, start);
    while at < bytes.len() {
        match bytes[at] {
            // A full-width brace ends the name, which keeps scanning linear.
            0xEF if matches!(rest(bytes, at), [_, 0xBD, 0x9B | 0x9D, ..]) => break,
            b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | b'_' | 0x80.. => end = at + 1,
            b'-' | b'.' if joined => {}
            _ => break,
        }
        at += 1;
    }
    end
}

/// `&text[start..end]`, for constant evaluation.
pub(super) const fn slice(text: &str, start: usize, end: usize) -> &str {
    text.split_at(end).0.split_at(start).1
}
