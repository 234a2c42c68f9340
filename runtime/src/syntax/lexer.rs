//! The smallest parts of the grammar, read from bytes.

/// Reads `{digits}` from the brace at `open`: the number, saturated, and the end of the placeholder.
#[inline]
pub(crate) const fn placeholder_at(bytes: &[u8], open: usize) -> Option<(usize, usize)> {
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
