//! The words for what is wrong with a template.

use core::ops::Range;

use super::fault::{Fault, Problem};
use super::lexer::{placeholder_at, word_end};
use super::piece::Piece;
use super::scanner::{MAX_INDEX, Scanner};
use crate::diagnostic::{Message, report};

impl Fault {
    /// The cause, in one line.
    pub const fn summary(&self, template: &str) -> Message {
        let (before, after) = match self.problem {
            Problem::ZeroIndex => ("placeholder `", "` has index zero"),
            Problem::MissingArgument { .. } => ("placeholder `", "` has no argument: "),
            Problem::IndexTooLarge => ("the index of placeholder `", "` is too large"),
            Problem::NotNumbered => ("`", "` is not a numbered placeholder"),
            Problem::FormatSpec => ("`", "` has a format spec, which placeholders don't take"),
            Problem::PaddedIndex => ("`", "` has a space or a sign beside its number"),
            Problem::Unclosed => ("placeholder `", "` is not closed"),
            Problem::NotAscii => ("placeholder `", "` has a brace or digit that is not ASCII"),
            Problem::DoubledBrace => ("`", "` is no escape here"),
            Problem::NeedlessEscape => ("the backslash in `", "` would vanish"),
            Problem::TrailingBackslash => ("the template ends in a lone `", "`"),
            Problem::TooLong { limit } => return too_long(template.len(), limit),
        };
        let mut out = Message::new(before);
        out.quote(template, self.start, self.end).text(after);
        match self.problem {
            Problem::MissingArgument { given: 0 } => out.text("none were given"),
            Problem::MissingArgument { given: 1 } => out.text("1 was given"),
            Problem::MissingArgument { given } => out.number(given as u128).text(" were given"),
            _ => &mut out,
        };
        out
    }

    /// The fix, in one line.
    pub const fn help(&self, template: &str) -> Message {
        let fix = match self.problem {
            Problem::ZeroIndex => "placeholders count from 1, so start with `{1}`",
            Problem::MissingArgument { .. } => "add an argument",
            Problem::IndexTooLarge => "the limit is 65,535; use a smaller index",
            Problem::NotNumbered => "give the argument's number, as in `{1}`",
            Problem::FormatSpec => "use a plain `{1}` and pass `format_args!(\"{value",
            Problem::PaddedIndex => "keep only the digits, as in `{1}`",
            Problem::Unclosed => "close the brace after the number, as in `{1}`",
            Problem::NotAscii => "spell it in ASCII, as in `{1}`",
            Problem::DoubledBrace => {
                return Message::new(
                    "write a single `{`, or `\\{` where it could open a placeholder",
                );
            }
            Problem::NeedlessEscape | Problem::TrailingBackslash => {
                return Message::new("write `\\\\` to keep it");
            }
            Problem::TooLong { .. } => return Message::new("split it into smaller templates"),
        };
        let mut out = Message::new(fix);
        if matches!(self.problem, Problem::FormatSpec) {
            let spec = word_end(template.as_bytes(), self.start + 1);
            match template.as_bytes()[spec] {
                b':' => out.quote(template, spec, self.end),
                _ => out.text(":>8}"),
            };
            out.text("\")` as its argument");
        }
        out.text(", or write `\\").quote(template, self.start, self.end);
        out.text("` for the text `").quote(template, self.start, self.end).text("`");
        out
    }

    /// The summary, an excerpt with carets, and the help.
    pub const fn report(&self, template: &str) -> Message {
        let shown =
            if matches!(self.problem, Problem::TooLong { .. }) { 0..0 } else { self.span() };
        report(self.summary(template).as_str(), template, shown, self.help(template).as_str())
    }
}

const fn too_long(len: usize, limit: usize) -> Message {
    let (count, unit) =
        if limit >= 1 << 20 { (limit >> 20, " MiB") } else { (limit >> 10, " KiB") };
    let mut out = Message::new("the template has ");
    out.number(len as u128).text(" bytes, and the limit is ").number(count as u128).text(unit);
    out
}

/// The error for an argument, counted from 0, that no placeholder of `template` uses.
pub const fn unused_argument(template: &str, argument: usize) -> Message {
    let index = argument as u128 + 1;
    let mut summary = Message::new("argument ");
    summary.number(index).text(" is never used");
    let mut help = Message::new("");
    let span = if argument >= MAX_INDEX {
        help.text("remove it: the limit is 65,535 arguments");
        0..0
    } else if let Some(span) = escaped_placeholder(template, argument + 1) {
        help.text("this backslash escapes the placeholder; write `\\\\{").number(index);
        help.text("}` for a backslash and then the argument");
        span
    } else {
        help.text("add `{").number(index).text("}` to the template, or remove the argument");
        0..0
    };
    report(summary.as_str(), template, span, help.as_str())
}

/// Where `\{index}` stands.
const fn escaped_placeholder(template: &str, index: usize) -> Option<Range<usize>> {
    let bytes = template.as_bytes();
    let mut scanner = Scanner::new(template);
    while let Some(piece) = scanner.next_piece() {
        // Text starts with a whole placeholder only after a backslash.
        if let Piece::Text(text) = piece
            && bytes[text.start] == b'{'
            && let Some((found, end)) = placeholder_at(bytes, text.start)
            && found == index
        {
            return Some(text.start - 1..end);
        }
    }
    None
}
