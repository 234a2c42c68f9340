//! Maps a byte range in a scalar's value back to the scalar as the YAML file has it.
//!
//! Indenting and folding change only blanks. So the tenth non-blank character of the value comes
//! from the tenth non-blank character, or escape, of the scalar.

use std::ops::Range;

use saphyr_parser::{Event, Parser};

/// A longer scalar is marked whole. Each fault is traced from the scalar's start, so a hundred in a
/// huge one would take minutes.
const MAX_TRACED: usize = 16 << 10;

/// The range of `literal`, a valid scalar with its quotes or its `|`, that produced the range
/// `content` of its value.
pub fn locate(literal: &str, content: &Range<usize>) -> Range<usize> {
    if !literal.starts_with(['"', '\'', '|', '>']) && !literal.contains('\n') {
        return content.clone();
    }
    trace(literal, content).unwrap_or(0..literal.len())
}

fn trace(literal: &str, content: &Range<usize>) -> Option<Range<usize>> {
    let body = match literal.as_bytes().first().filter(|_| literal.len() <= MAX_TRACED)? {
        b'"' | b'\'' => 1,
        // A digit after `|` counts from the key's indentation, which is not known here.
        b'|' | b'>' if literal.bytes().take(3).any(|byte| byte.is_ascii_digit()) => return None,
        b'|' | b'>' => literal.find('\n')?,
        _ => 0,
    };
    let value =
        Parser::new_from_str(literal).map_while(Result::ok).find_map(|(event, _)| match event {
            Event::Scalar(value, ..) => Some(value),
            _ => None,
        })?;
    let count = |text: &str| text.chars().filter(|&c| !is_blank(c)).count();
    let (before, inside) = (count(value.get(..content.start)?), count(value.get(content.clone())?));
    let mut marked = units(literal, body).skip(before).take(inside.max(1));
    let first = marked.next()?;
    Some(first.start..marked.last().map_or(first.end, |last| last.end))
}

fn is_blank(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\n' | '\r')
}

/// The byte ranges, from `at` on, that each produce one non-blank character.
fn units(literal: &str, mut at: usize) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        loop {
            let rest = literal.get(at..)?;
            let first = rest.chars().next()?;
            let (len, gives_blank) = match (literal.as_bytes()[0], first) {
                (b'"', '\\') => escape(rest)?,
                (b'\'', '\'') => (2, false),
                _ => (first.len_utf8(), is_blank(first)),
            };
            at += len;
            if !gives_blank {
                return Some(at - len..at.min(literal.len()));
            }
        }
    })
}

/// The length of the escape that starts `text`, and whether it stands for a blank or for nothing.
fn escape(text: &str) -> Option<(usize, bool)> {
    let digits = match text[1..].chars().next()? {
        'x' => 2,
        'u' => 4,
        'U' => 8,
        letter => return Some((2, is_blank(letter) || matches!(letter, 'n' | 'r' | 't'))),
    };
    let code = u32::from_str_radix(text.get(2..2 + digits)?, 16).ok()?;
    Some((2 + digits, is_blank(char::from_u32(code)?)))
}
