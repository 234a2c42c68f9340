//! The syntax of catalogs that were written for .NET and its imitators.

use super::fault::{TextFault, TextFaults};
use crate::model::{ArgumentName, MessagePart, MessageTree, PrintedArgument};
use crate::scan::Stops;
use crate::words::quoted;

/// How many characters ahead to look for a faulty placeholder's closing brace.
const REACH: usize = 32;

pub fn read(text: &str, message: &mut MessageTree, faults: &mut TextFaults) {
    let mut at = 0;
    while let Some(brace) = next_brace(text, at) {
        message.push_text(&text[at..brace]);
        let rest = &text[brace..];
        let len = if rest.starts_with("{{") || rest.starts_with("}}") {
            message.push_text(&rest[..1]);
            2
        } else if let Some((argument, len)) = placeholder(rest) {
            let span = message.span.within(brace..brace + len);
            message.push(MessagePart::Argument(PrintedArgument::plain(
                ArgumentName::Number(argument),
                span,
            )));
            len
        } else if let Some(len) = plain_brace(rest) {
            message.push_text(&rest[..len]);
            len
        } else {
            let faulty = faulty_part(rest);
            faults.push(|| explain(faulty, brace));
            faulty.len()
        };
        at = brace + len;
    }
    message.push_text(&text[at..]);
}

fn next_brace(text: &str, mut at: usize) -> Option<usize> {
    // The last is the first byte of a full-width brace.
    const BRACES: Stops = Stops::new([b'{', b'}', 0xEF], 0);
    loop {
        at = BRACES.next(text.as_bytes(), at)?;
        if text[at..].starts_with(['{', '}', '｛']) {
            return Some(at);
        }
        at += 1;
    }
}

/// The argument and the length of the `{0}` that starts `text`.
fn placeholder(text: &str) -> Option<(u16, usize)> {
    let inside = text.strip_prefix('{')?;
    let digits = inside.bytes().take_while(u8::is_ascii_digit).count();
    inside[digits..].strip_prefix('}')?;
    Some((inside[..digits].parse().ok()?, digits + 2))
}

/// The length of the single brace that starts `text`, if it is plain text, as both in `{path}` are.
fn plain_brace(text: &str) -> Option<usize> {
    let mut chars = text.chars();
    let (brace, next) = (chars.next()?, chars.next());
    let is_text = match brace {
        '{' => next.is_some_and(char::is_alphabetic),
        '｛' => !next.is_some_and(char::is_numeric),
        _ => true,
    };
    is_text.then_some(brace.len_utf8())
}

/// From the brace that starts `text` to the one that closes it, or else to the end of its digits.
fn faulty_part(text: &str) -> &str {
    let inside = || text.char_indices().skip(1);
    let end = match inside().take(REACH).find(|(_, c)| "{}｛｝\n".contains(*c)) {
        Some((at, close @ ('}' | '｝'))) => at + close.len_utf8(),
        _ => inside().find(|(_, c)| !c.is_numeric()).map_or(text.len(), |(at, _)| at),
    };
    &text[..end]
}

fn explain(faulty: &str, start: usize) -> TextFault {
    let after_digits =
        faulty.trim_start_matches('{').trim_start_matches(|c: char| c.is_ascii_digit());
    let has_digits = faulty.len() - after_digits.len() > 1;
    let is_foreign = |c: char| !c.is_ascii() && (c.is_numeric() || matches!(c, '｛' | '｝'));
    let (ending, help) = match after_digits.chars().next() {
        Some(c) if is_foreign(c) => {
            ("has a brace or digit that is not ASCII", "spell it in ASCII, as in `{0}`")
        }
        Some(':' | ',') if has_digits => (
            "has a format spec, which placeholders don't take",
            "keep only the number, as in `{0}`, and let the program format the argument",
        ),
        Some('}') if has_digits => ("has too large an index", "number the arguments from `{0}` up"),
        None if has_digits => ("is not closed", "close the brace after the number, as in `{0}`"),
        _ => ("is not a numbered placeholder", "give the argument's number, as in `{0}`"),
    };
    TextFault {
        span: start..start + faulty.len(),
        summary: format!("{} {ending}", quoted(faulty)),
        help: format!("{help}, or write `{{{{` for a brace"),
    }
}
