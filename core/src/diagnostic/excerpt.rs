//! An error's excerpt, with carets under the faulty part.
//!
//! A macro on stable Rust can't point inside a string literal, so the message draws the carets
//! itself.

use core::ops::Range;

use super::message::BoundedText;
use super::width::{char_at, columns, visible};

/// The most characters that are shown of each part: before the fault, the fault, and after it.
const CONTEXT: usize = 36;

/// The full form of an error: its summary, the line of `text` that holds `span`, and the help.
pub const fn report(summary: &str, text: &str, span: Range<usize>, help: &str) -> BoundedText {
    report_with_cause(summary, text, span, 0..0, help)
}

/// As [`report`], with a second excerpt for the construct that caused the error, such as an opening
/// quote. An empty `cause` is left out.
pub const fn report_with_cause(
    summary: &str,
    text: &str,
    span: Range<usize>,
    cause: Range<usize>,
    help: &str,
) -> BoundedText {
    report_with_label(summary, text, span, "", cause, help)
}

/// As [`report_with_cause`], with a `label` beside the carets under `span`.
pub const fn report_with_label(
    summary: &str,
    text: &str,
    span: Range<usize>,
    label: &str,
    cause: Range<usize>,
    help: &str,
) -> BoundedText {
    let mut out = BoundedText::new(summary);
    if span.start < span.end {
        excerpt(out.text("\n"), text, span.start, span.end);
        if !label.is_empty() {
            out.text(" ").text(label);
        }
    }
    let (mut start, mut end) = (cause.start, cause.end);
    if start < end {
        // The readers work on bytes, so `cause` may start or end inside a character.
        while !text.is_char_boundary(start) {
            start -= 1;
        }
        while !text.is_char_boundary(end) {
            end += 1;
        }
        excerpt(out.text("\nnote: because of this:\n"), text, start, end);
    }
    out.text("\nhelp: ").text(help);
    out
}

const fn excerpt(out: &mut BoundedText, text: &str, start: usize, end: usize) {
    let mut indent = line_label(out, text.as_bytes(), start);
    let mut at = context_start(text, start);
    if !starts_line(text, at) {
        out.text("…");
        indent += 1;
    }
    indent += show(out, text, &mut at, start);
    let carets = show(out, text, &mut at, end);
    if at == end {
        show(out, text, &mut at, text.len());
    }
    if !ends_line(text, at) {
        out.text("…");
    }
    out.text("\n");
    repeat(out, ' ', indent);
    repeat(out, '^', if carets == 0 { 1 } else { carets });
}

/// Writes `line 3: ` if the text has several lines, and returns the columns used.
const fn line_label(out: &mut BoundedText, bytes: &[u8], start: usize) -> usize {
    let (mut at, mut line, mut several) = (0, 1, false);
    while at < start || (!several && at + 1 < bytes.len()) {
        if bytes[at] == b'\n' {
            several = true;
            line += (at < start) as u128;
        }
        at += 1;
    }
    if !several {
        return 0;
    }
    let mut label = BoundedText::new("line ");
    out.text(label.number(line).text(": ").as_str());
    label.as_str().len()
}

const fn context_start(text: &str, start: usize) -> usize {
    let (mut at, mut chars) = (start, 0);
    while chars < CONTEXT && !starts_line(text, at) {
        at -= 1;
        chars += text.is_char_boundary(at) as usize;
    }
    at
}

/// Copies characters from `at` up to `end`, the end of the line or the limit, whichever is first.
/// Returns their width in terminal columns.
const fn show(out: &mut BoundedText, text: &str, at: &mut usize, end: usize) -> usize {
    let (mut chars, mut width) = (0, 0);
    while *at < end && chars < CONTEXT && !ends_line(text, *at) {
        let c = char_at(text, *at);
        out.char(visible(c));
        width += columns(visible(c));
        *at += c.len_utf8();
        chars += 1;
    }
    width
}

const fn starts_line(text: &str, at: usize) -> bool {
    at == 0 || text.as_bytes()[at - 1] == b'\n'
}

const fn ends_line(text: &str, at: usize) -> bool {
    matches!(text.as_bytes().split_at(at).1, [] | [b'\n', ..] | [b'\r', b'\n', ..])
}

const fn repeat(out: &mut BoundedText, c: char, mut times: usize) {
    while times > 0 {
        out.char(c);
        times -= 1;
    }
}

#[cfg(test)]
mod tests {
    use std::format;
    use std::string::String;

    use super::report;

    fn drawn(text: &str, fault: &str) -> String {
        let start = text.find(fault).unwrap();
        let report = report("what", text, start..start + fault.len(), "how");
        let excerpt = report.as_str().strip_prefix("what\n").unwrap();
        excerpt.strip_suffix("\nhelp: how").unwrap().into()
    }

    #[test]
    fn carets_line_up() {
        assert_eq!(drawn("by {3} now", "{3}"), "by {3} now\n   ^^^");
        assert_eq!(drawn("的最后｛1｝次", "｛1｝"), "的最后｛1｝次\n      ^^^^^");
        assert_eq!(drawn("e\u{301}\t{0}\n", "{0}"), "e\u{301}␉{0}\n  ^^^");
        assert_eq!(drawn("a\n", "\n"), "a\n ^");
    }

    #[test]
    fn only_the_faulty_line_is_shown() {
        assert_eq!(drawn("a\r\nb {0} c\r\nd", "{0}"), "line 2: b {0} c\n          ^^^");
        assert_eq!(drawn("{0}\nb", "{0}"), "line 1: {0}\n        ^^^");
    }

    #[test]
    fn a_long_line_is_cut_on_both_sides() {
        let (side, kept) = ("𠮷".repeat(500), "𠮷".repeat(36));
        let expected = format!("…{kept}{{0}}{kept}…\n{}^^^", " ".repeat(73));
        assert_eq!(drawn(&format!("{side}{{0}}{side}"), "{0}"), expected);
        assert_eq!(drawn(&format!("{side}!"), &side), format!("{kept}…\n{}", "^".repeat(72)));
    }
}
