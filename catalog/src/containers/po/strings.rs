//! A PO file's strings, which are C's. Several in a row make one text.

use std::ops::Range;

use crate::model::{Code, Finding};
use crate::words::quoted;

/// Appends the value of the string whose quote is at `start`, and tells where the string ends. An
/// escape stands for a byte, so the value need not be UTF-8.
pub fn read(text: &str, start: usize, out: &mut Vec<u8>) -> Result<usize, Finding> {
    let (bytes, mut at) = (text.as_bytes(), start + 1);
    loop {
        let copied = at;
        while at < bytes.len() && !matches!(bytes[at], b'"' | b'\\' | b'\n') {
            at += 1;
        }
        out.extend_from_slice(&bytes[copied..at]);
        match bytes.get(at) {
            Some(b'"') => return Ok(at + 1),
            Some(b'\\') => {
                let (len, byte) = escape(&bytes[at..]).ok_or_else(|| unknown_escape(text, at))?;
                out.extend(byte);
                at += len;
            }
            _ => {
                let help = r#"end it with `"`; each line of a long text has quotes of its own"#;
                return Err(Finding::new(
                    Code::Syntax,
                    "the string is not closed",
                    start..at,
                    help,
                ));
            }
        }
    }
}

/// The length of the escape that starts `bytes`, and the byte that it stands for.
fn escape(bytes: &[u8]) -> Option<(usize, Option<u8>)> {
    let number = |skipped: usize, radix: u32, most: usize| {
        let digits =
            bytes[skipped..].iter().take(most).map_while(|&byte| char::from(byte).to_digit(radix));
        let (len, value) = digits.fold((0, 0_u32), |(len, sum), digit| {
            (len + 1, sum.saturating_mul(radix).saturating_add(digit))
        });
        (len > 0).then_some((skipped + len, Some(u8::try_from(value).ok()?)))
    };
    match *bytes.get(1)? {
        b'\n' => Some((2, None)),
        b'x' => number(2, 16, usize::MAX),
        b'0'..=b'7' => number(1, 8, 3),
        letter => {
            let index = br#"ntrabfv\""#.iter().position(|&known| known == letter)?;
            Some((2, Some(b"\n\t\r\x07\x08\x0C\x0B\\\""[index])))
        }
    }
}

fn unknown_escape(text: &str, at: usize) -> Finding {
    let span = at..at + 1 + text[at + 1..].chars().next().map_or(0, char::len_utf8);
    let title = format!("{} starts no escape that PO files have", quoted(&text[span.clone()]));
    Finding::new(Code::Syntax, title, span, r"write the character itself, or `\\` for a backslash")
}

/// The range of `strings`, which are valid, that produced the range `content` of their value.
pub fn locate(strings: &str, content: &Range<usize>) -> Range<usize> {
    /// Each fault is traced from the start, so past this offset all is marked instead.
    const MAX_TRACED: usize = 64 << 10;
    let (bytes, mut found) = (strings.as_bytes(), 0..strings.len());
    let (mut at, mut produced, mut is_inside) = (0, 0, false);
    while at < bytes.len() && produced < content.end && content.end < MAX_TRACED {
        let (len, byte) = match bytes[at] {
            b'\\' if is_inside => escape(&bytes[at..]).unwrap_or((1, None)),
            byte => (1, (is_inside && byte != b'"').then_some(byte)),
        };
        is_inside ^= bytes[at] == b'"';
        if byte.is_some() {
            found = if produced == content.start { at } else { found.start }..at + len;
            produced += 1;
        }
        at += len;
    }
    found
}
