//! The text inside scripts and attributes that hold code.

use alloc::vec::Vec;

use slashfmt_core::html::words::CODE_PREFIXES;

use crate::javascript::{JavaScript, Refusal};
use crate::text::{HOLE, run_len};

/// What a placeholder is to the JavaScript around it.
pub(super) enum InScript {
    Expression,
    /// An expression that is run, parsed as HTML or opened as a URL.
    Sink(Refusal),
    Other(Refusal),
}

/// Judges each placeholder of `code`, which starts at `offset`.
pub(super) fn expressions(code: &[u8], mut offset: usize) -> Vec<InScript> {
    let (mut script, mut verdicts) = (JavaScript::START, Vec::new());
    let mut pieces = code.split(|&byte| byte == HOLE).peekable();
    while let (Some(before), Some(&after)) = (pieces.next(), pieces.peek()) {
        script.read(before, offset);
        offset += before.len() + 1;
        let sink = script.sink(after);
        verdicts.push(match script.hole(after) {
            Ok(()) => sink.map_or(InScript::Expression, InScript::Sink),
            Err(refusal) => InScript::Other(refusal),
        });
    }
    verdicts
}

/// The length of the character reference that `text` starts with, if it may be one that changes how
/// code is read. Of those that need no `;`, only `&quot` does.
fn reference_len(text: &[u8]) -> Option<usize> {
    let name = text.strip_prefix(b"&")?;
    let len = run_len(name, |byte| byte.is_ascii_alphanumeric() || byte == b'#');
    let has_end = len > 1 && name.get(len) == Some(&b';');
    let is_one =
        has_end || name.starts_with(b"#") || name[..len.min(4)].eq_ignore_ascii_case(b"quot");
    is_one.then_some(1 + len + usize::from(has_end))
}

/// The index of the first such reference, or the length if there is none.
pub(super) fn reference_start(text: &[u8]) -> usize {
    (0..text.len()).find(|&at| reference_len(&text[at..]).is_some()).unwrap_or(text.len())
}

/// An attribute's value as its reader gets it, and whether that is cut short at a reference that is
/// not a common one.
pub(super) fn decoded(mut value: &[u8]) -> (Vec<u8>, bool) {
    let mut out = Vec::new();
    while let [first, ..] = value {
        let len = reference_len(value).unwrap_or(1);
        out.push(match &value[..len] {
            [_] => *first,
            b"&amp;" => b'&',
            b"&lt;" => b'<',
            b"&gt;" => b'>',
            b"&quot;" | b"&#34;" => b'"',
            b"&apos;" | b"&#39;" | b"&#x27;" => b'\'',
            _ => break,
        });
        value = &value[len..];
    }
    (out, !value.is_empty())
}

/// Whether the template's own text makes an `hx-confirm` code, or may through a reference.
pub(super) fn is_code_question(value: &[u8]) -> bool {
    let (start, rest) = value.split_at(run_len(value, |byte| byte.is_ascii_alphabetic()));
    let is_spelled = rest.starts_with(b"&#") || rest.starts_with(b"&colon;");
    CODE_PREFIXES
        .map(str::as_bytes)
        .iter()
        .any(|prefix| value.starts_with(prefix) || is_spelled && prefix.starts_with(start))
}
