//! The error for an argument that no placeholder uses.

use core::ops::Range;

use super::dialect::Dialect;
use super::names::position_of;
use super::piece::{Piece, TextPiece};
use super::resolve::MAX_INDEX;
use super::scanner::Scanner;
use super::written::{Mention, WrittenPlaceholder};
use crate::diagnostic::{BoundedText, report};

/// The error for `argument`, counted from 0, which has `name` if it was written `name = value`.
pub const fn unused_argument(template: &str, argument: usize, name: Option<&str>) -> BoundedText {
    let index = argument + 1;
    let (mut summary, mut placeholder) = (BoundedText::new("argument "), BoundedText::new("{"));
    if let Some(name) = name {
        summary.text("`").text(name).text("`");
        placeholder.text(name);
    } else {
        summary.number(index as u128);
        if !counts_in_order(template) {
            placeholder.number(index as u128);
        }
    }
    let mut help = BoundedText::new("");
    let span = if argument >= MAX_INDEX {
        help.text("remove it: the limit is 65,535 arguments");
        0..0
    } else if let Some(span) = escaped_placeholder(template, index, name) {
        help.text(r"this backslash escapes the placeholder; write `\");
        help.quote(template, span.start, span.end).text("` for a backslash and then the argument");
        span
    } else {
        help.text("add `")
            .text(placeholder.as_str())
            .text("}` to the template, or remove the argument");
        0..0
    };
    report(summary.text(" is never used").as_str(), template, span, help.as_str())
}

/// Whether the template has a `{}`, with or without a spec.
const fn counts_in_order(template: &str) -> bool {
    let mut scanner = Scanner::new(template, Dialect::Macro);
    while let Some(piece) = scanner.next_piece() {
        if let Piece::Placeholder(placeholder) = piece
            && matches!(template.as_bytes()[placeholder.span.start + 1], b'}' | b':')
        {
            return true;
        }
    }
    false
}

/// The span of an escaped placeholder, such as `\{1}`, that would have used the argument.
const fn escaped_placeholder(
    template: &str,
    index: usize,
    name: Option<&str>,
) -> Option<Range<usize>> {
    let mut scanner = Scanner::new(template, Dialect::Macro);
    while let Some(piece) = scanner.next_piece() {
        // Text starts with a whole placeholder only after a backslash.
        if let Piece::Text(TextPiece { start, .. }) = piece
            && template.as_bytes()[start] == b'{'
            && let Some(written) = WrittenPlaceholder::at(template, start, Dialect::Macro)
            && match (written.argument, name) {
                (Mention::Name(found), Some(name)) => position_of(found, &[name]).is_some(),
                (Mention::Number(found), None) => found == index,
                (Mention::Next, None) => true,
                _ => false,
            }
        {
            return Some(start - 1..written.end);
        }
    }
    None
}
