//! What can be wrong with a template, and the words for it.

use core::ops::Range;

use super::Scanner;
use super::grammar::{MAX_INDEX, Token, placeholder_at, word_end};
use crate::diagnostic::{Message, report};

/// What kind of mistake a template has.
///
/// ```
/// # use slashfmt_runtime as slashfmt;
/// use slashfmt::{Template, TemplateErrorKind};
///
/// let error = Template::parse("Hello, {0}").unwrap_err();
/// assert_eq!(error.kind(), TemplateErrorKind::ZeroIndex);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TemplateErrorKind {
    /// `{0}`: placeholders count from 1.
    ZeroIndex,
    /// A placeholder's index is above the number of arguments.
    MissingArgument,
    /// A placeholder's index is above 65,535.
    IndexTooLarge,
    /// Something that looks like a placeholder and is none, such as `{}`, `{name}` or `{1:>8}`.
    Malformed,
    /// A backslash that would vanish, as in `C:\logs`.
    NeedlessEscape,
    /// A lone backslash at the end.
    TrailingBackslash,
    /// The template is longer than 16 MiB.
    TooLong,
    /// The output can't be allocated.
    OutOfMemory,
    /// An argument can't be escaped. The error's `source()` is the `EscapeError`.
    Escape,
}

/// A finer division than the kind, so that each mistake gets its own help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Problem {
    ZeroIndex,
    MissingArgument { given: usize },
    IndexTooLarge,
    NotNumbered,
    FormatSpec,
    PaddedIndex,
    Unclosed,
    NotAscii,
    DoubledBrace,
    NeedlessEscape,
    TrailingBackslash,
    TooLong { limit: usize },
}

/// A mistake and its place. The methods that give words take the template that was scanned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    problem: Problem,
    start: usize,
    end: usize,
}

impl Fault {
    pub(super) const fn new(problem: Problem, start: usize, end: usize) -> Self {
        Self { problem, start, end }
    }

    /// The public name of the mistake.
    pub const fn kind(&self) -> TemplateErrorKind {
        match self.problem {
            Problem::ZeroIndex => TemplateErrorKind::ZeroIndex,
            Problem::MissingArgument { .. } => TemplateErrorKind::MissingArgument,
            Problem::IndexTooLarge => TemplateErrorKind::IndexTooLarge,
            Problem::NotNumbered
            | Problem::FormatSpec
            | Problem::PaddedIndex
            | Problem::Unclosed
            | Problem::NotAscii
            | Problem::DoubledBrace => TemplateErrorKind::Malformed,
            Problem::NeedlessEscape => TemplateErrorKind::NeedlessEscape,
            Problem::TrailingBackslash => TemplateErrorKind::TrailingBackslash,
            Problem::TooLong { .. } => TemplateErrorKind::TooLong,
        }
    }

    /// The faulty bytes. For a template that is too long, that is all of it.
    pub const fn span(&self) -> Range<usize> {
        self.start..self.end
    }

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
    while let Some(token) = scanner.next_token() {
        // Text starts with a whole placeholder only after a backslash.
        if let Token::Text(text) = token
            && bytes[text.start] == b'{'
            && let Some((found, end)) = placeholder_at(bytes, text.start)
            && found == index
        {
            return Some(text.start - 1..end);
        }
    }
    None
}
