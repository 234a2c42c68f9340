//! Cuts a file into pieces that are safe to hand to fluent-syntax.
//!
//! A line that starts with `name =`, `-name =` or `.name =` can't be a part of the text above it.
//! So each value is parsed alone, and an unclosed brace can't swallow the next message.

use std::ops::Range;

use super::limits::{self, MAX_BRACKETS, MAX_NAMED_ARGUMENTS, MAX_SIZE};
use crate::model::{Code, Finding};

/// What a line starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    Message,
    Term,
    Attribute,
}

/// The start of a message, a term or an attribute.
pub struct DefinitionHead {
    pub kind: LineKind,
    /// Without the `-` or the `.`.
    pub name: Range<usize>,
    /// The offset after the `=`.
    pub value: usize,
}

/// An open bracket.
enum FluentBracket {
    Expression,
    /// A placeable after its `->`, where quotes and parentheses are text.
    Variants,
    Call {
        named: usize,
    },
}

/// The head that the line at `start` has.
pub fn head(text: &str, start: usize) -> Option<DefinitionHead> {
    let bytes = text.as_bytes();
    let indented = skip(bytes, start, |byte| byte == b' ');
    let (kind, name) = match bytes.get(indented)? {
        b'.' => (LineKind::Attribute, indented + 1),
        _ if indented > start => return None,
        b'-' => (LineKind::Term, start + 1),
        _ => (LineKind::Message, start),
    };
    let end = skip(bytes, name, is_in_name);
    let sign = skip(bytes, end, |byte| byte == b' ');
    (bytes.get(name)?.is_ascii_alphabetic() && bytes.get(sign) == Some(&b'='))
        .then_some(DefinitionHead { kind, name: name..end, value: sign + 1 })
}

pub fn is_in_name(byte: u8) -> bool {
    matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'-' | b'_')
}

/// The line that starts at `start`, or the rest of it, without its newline.
pub fn line(text: &str, start: usize) -> &str {
    let rest = &text[start..];
    rest.find('\n').map_or(rest, |end| &rest[..end])
}

/// Finds the end of the value after `head`. It also gives a fault if the value must not be passed
/// to the parser, as when it is nested too deeply.
///
/// This follows the parser's brackets exactly up to the first syntax error, where the parser stops.
pub fn value_end(text: &str, head: &DefinitionHead) -> (usize, Option<Finding>) {
    let (bytes, mut at) = (text.as_bytes(), head.value);
    let (mut open, mut fault) = (Vec::new(), None);
    while at < bytes.len() {
        let byte = bytes[at];
        at += 1;
        if byte == b'\n' {
            // Fluent does not accept a tab as indentation, but the line was meant to belong to this
            // value.
            let goes_on = matches!(bytes.get(at), Some(b' ' | b'\t' | b'\r' | b'\n' | b'{'));
            // A comment between variants is a fault too, but the variants after it are not.
            let is_comment = bytes.get(at) == Some(&b'#')
                && !matches!(open.last(), Some(FluentBracket::Variants));
            if (open.is_empty() && !goes_on) || is_comment || self::head(text, at).is_some() {
                break;
            }
        } else if matches!(byte, b'{' | b'}' | b'(' | b')' | b'"' | b'>' | b':') && fault.is_none()
        {
            fault = step(text, &mut at, &mut open).err();
        }
    }
    if at - head.value > MAX_SIZE && text[head.value..at].trim_ascii().len() > MAX_SIZE {
        fault = Some(limits::too_large(head.name.clone().into()));
    }
    (at, fault)
}

/// Takes in the punctuation that stands just before `at`.
fn step(text: &str, at: &mut usize, open: &mut Vec<FluentBracket>) -> Result<(), Finding> {
    let (bytes, here) = (text.as_bytes(), *at - 1..*at);
    match (bytes[here.start], open.last_mut()) {
        (b'{', _) => open.push(FluentBracket::Expression),
        (b'}', _) | (b')', Some(FluentBracket::Call { .. })) => drop(open.pop()),
        (_, None | Some(FluentBracket::Variants)) => {}
        (b'(', _) => open.push(FluentBracket::Call { named: 0 }),
        (b'"', _) => *at = string_end(text, *at)?,
        (b'>', Some(top)) if bytes[here.start - 1] == b'-' => *top = FluentBracket::Variants,
        (b':', Some(FluentBracket::Call { named: MAX_NAMED_ARGUMENTS })) => {
            let title = format!("the call has more than {MAX_NAMED_ARGUMENTS} named arguments");
            return Err(Finding::new(
                Code::Limit,
                title,
                here,
                "remove those that it does not use",
            ));
        }
        (b':', Some(FluentBracket::Call { named })) => *named += 1,
        _ => {}
    }
    if open.len() > MAX_BRACKETS {
        return Err(limits::too_deep("brackets", MAX_BRACKETS, here.into()));
    }
    Ok(())
}

/// The end of the string whose content starts at `at`.
///
/// Escapes are checked here, because fluent-syntax 0.12 panics at `\u00é`, and takes `\{` for U+FFFD.
fn string_end(text: &str, mut at: usize) -> Result<usize, Finding> {
    let bytes = text.as_bytes();
    loop {
        at = skip(bytes, at, |byte| !matches!(byte, b'"' | b'\\' | b'\n'));
        let has_hex = |count: usize| {
            bytes
                .get(at + 2..at + 2 + count)
                .is_some_and(|hex| hex.iter().all(u8::is_ascii_hexdigit))
        };
        at += match bytes[at..] {
            [b'"', ..] => return Ok(at + 1),
            [b'\\', b'\\' | b'"', ..] => 2,
            [b'\\', b'u', ..] if has_hex(4) => 6,
            [b'\\', b'U', ..] if has_hex(6) => 8,
            [b'\\', ..] => {
                let help = r#"write `\\`, `\"`, `\u` and four hex digits, or `\U` and six; a brace needs no backslash"#;
                return Err(Finding::new(Code::Syntax, "unknown escape", at..at + 2, help));
            }
            _ => return Ok(at),
        };
    }
}

fn skip(bytes: &[u8], mut at: usize, is_skipped: fn(u8) -> bool) -> usize {
    while at < bytes.len() && is_skipped(bytes[at]) {
        at += 1;
    }
    at
}
