//! Follows CSS, far enough to know where a property's value stands.

use alloc::vec::Vec;

use crate::text::{HOLE, find_unescaped, is_word, len_through};

/// For the placeholders of `css`, in order: whether one word there is a part of a property's value.
/// The list ends early at what is not understood. An attribute starts inside a block.
pub(super) fn values(css: &[u8], is_attribute: bool) -> Vec<bool> {
    let (mut verdicts, mut at) = (Vec::new(), 0);
    let (mut depth, mut is_after_colon) = (usize::from(is_attribute), false);
    // How many placeholders come before the current declaration, and before the current word.
    let (mut declaration, mut word) = (0, 0);
    while at < css.len() {
        let rest = &css[at..];
        let len = match rest {
            [HOLE, ..] => {
                verdicts.push(depth > 0 && is_after_colon);
                at += 1;
                continue;
            }
            // As in `.md\:flex`. Any other escape may spell `url`.
            [b'\\', next, ..] if next.is_ascii_punctuation() => 2,
            [b'\\', ..] => break,
            [b'/', b'*', body @ ..] => 2 + len_through(body, b"*/"),
            [quote @ (b'"' | b'\''), body @ ..] => match find_unescaped(body, *quote) {
                // A line break ends a string too.
                Some(end) if !body[..end].iter().any(|byte| b"\n\r\x0C".contains(byte)) => end + 2,
                _ => break,
            },
            [b'(', body @ ..] => {
                // A word before it names a function, which may be `url`.
                verdicts[word..].fill(false);
                let is_url = css[at.saturating_sub(3)..at].eq_ignore_ascii_case(b"url");
                let is_quoted = matches!(body.trim_ascii_start(), [b'"' | b'\'', ..]);
                if is_url && !is_quoted { len_through(rest, b")") } else { 1 }
            }
            [byte @ (b'{' | b'}' | b';'), ..] => {
                // Before a `{`, as in `a:hover`, the colon was a selector's.
                if *byte == b'{' {
                    verdicts[declaration..].fill(false);
                }
                depth =
                    (depth + usize::from(*byte == b'{')).saturating_sub(usize::from(*byte == b'}'));
                (is_after_colon, declaration) = (false, verdicts.len());
                1
            }
            _ => {
                is_after_colon |= rest[0] == b':';
                1
            }
        };
        verdicts.extend(rest[..len].iter().filter(|&&byte| byte == HOLE).map(|_| false));
        if !is_word(rest[0]) && !b"-\\".contains(&rest[0]) {
            word = verdicts.len();
        }
        at += len;
    }
    verdicts
}
