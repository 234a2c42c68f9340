//! What can be wrong with a template.

use core::ops::Range;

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
    pub(super) problem: Problem,
    pub(super) start: usize,
    pub(super) end: usize,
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
}
