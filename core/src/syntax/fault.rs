//! What can be wrong with a template.

use core::ops::Range;

use super::dialect::Dialect;

/// What kind of fault a template has.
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
    /// Something that looks like a placeholder but is not one, such as `{1 left`. For
    /// `Template::parse`, that includes `{}`, `{name}` and `{1:>8}`.
    Malformed,
    /// A backslash before a character that needs no escape, as in `C:\logs`, where the backslash
    /// would be lost.
    NeedlessEscape,
    /// A lone backslash at the end.
    TrailingBackslash,
    /// The template is longer than 16 MiB.
    TooLong,
    /// The output can't be allocated.
    OutOfMemory,
    /// An argument can't be escaped. The error's `source()` is the `EscapeError`.
    Escape,
    /// A placeholder has a name that is not in the template's list of names.
    UnknownName,
    /// The list of names has a duplicate, or an entry that is not a valid name.
    InvalidName,
    /// A spec does not suit its argument, as `{size:x}` does not suit a float.
    WrongType,
}

/// A fault, in more detail than [`TemplateErrorKind`], so that each can have its own help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FaultDetail {
    ZeroIndex,
    MissingArgument {
        given: usize,
    },
    IndexTooLarge,
    NotPlaceholder,
    /// A spec, in a dialect that has none.
    FormatSpec,
    BadSpec,
    /// `:trusted` after another form, as in `{x:path:trusted}`.
    MisplacedTrust,
    /// `{x:trusted:raw}`
    TrustedRaw,
    /// `{1:trusted}`, in a dialect that has only numbers.
    TrustWithoutNames,
    /// A width or precision above 65,535.
    CountTooLarge,
    /// Widths and precisions that add up to more than 1,000,000.
    TotalCountTooLarge,
    /// `{:w$}` or `{:.*}` outside a macro.
    CountFromArgument,
    /// Both `{}` and numbers.
    Mixed,
    UnknownName,
    /// `{ 1 }` or `{-1}`
    PaddedIndex,
    Unclosed,
    /// A full-width brace or a digit of another script, as in `｛1｝`.
    NotAscii,
    /// `{{`, which is how `format!` writes a brace.
    DoubledBrace,
    /// `}}`, likewise.
    DoubledClose,
    /// A placeholder with `extra` more braces on each side, as in `{{name}}`.
    BracedPlaceholder {
        extra: usize,
    },
    /// `\{name}`
    EscapedPlaceholder,
    NeedlessEscape,
    TrailingBackslash,
    TooLong {
        limit: usize,
    },
}

/// A fault and its byte range. It does not hold the template, so the methods in `wording` take
/// that as an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    pub(super) detail: FaultDetail,
    pub(super) dialect: Dialect,
    pub(super) start: usize,
    pub(super) end: usize,
}

impl Fault {
    /// The fault for a placeholder at `span` that needs more than the `given` number of arguments.
    pub const fn missing_argument(span: Range<usize>, given: usize, dialect: Dialect) -> Self {
        let detail = FaultDetail::MissingArgument { given };
        Self { detail, dialect, start: span.start, end: span.end }
    }

    /// The fault for a placeholder at `span` whose name is not an identifier.
    pub const fn not_an_identifier(span: Range<usize>, dialect: Dialect) -> Self {
        let detail = FaultDetail::NotPlaceholder;
        Self { detail, dialect, start: span.start, end: span.end }
    }

    /// The public name of the fault.
    pub const fn kind(&self) -> TemplateErrorKind {
        match self.detail {
            FaultDetail::ZeroIndex => TemplateErrorKind::ZeroIndex,
            FaultDetail::MissingArgument { .. } => TemplateErrorKind::MissingArgument,
            FaultDetail::IndexTooLarge => TemplateErrorKind::IndexTooLarge,
            FaultDetail::UnknownName => TemplateErrorKind::UnknownName,
            FaultDetail::NotPlaceholder
            | FaultDetail::BadSpec
            | FaultDetail::MisplacedTrust
            | FaultDetail::TrustedRaw
            | FaultDetail::TrustWithoutNames
            | FaultDetail::CountTooLarge
            | FaultDetail::TotalCountTooLarge
            | FaultDetail::CountFromArgument
            | FaultDetail::Mixed
            | FaultDetail::DoubledClose
            | FaultDetail::BracedPlaceholder { .. }
            | FaultDetail::EscapedPlaceholder
            | FaultDetail::FormatSpec
            | FaultDetail::PaddedIndex
            | FaultDetail::Unclosed
            | FaultDetail::NotAscii
            | FaultDetail::DoubledBrace => TemplateErrorKind::Malformed,
            FaultDetail::NeedlessEscape => TemplateErrorKind::NeedlessEscape,
            FaultDetail::TrailingBackslash => TemplateErrorKind::TrailingBackslash,
            FaultDetail::TooLong { .. } => TemplateErrorKind::TooLong,
        }
    }

    /// Whether, in a numbered template, it may be an attempt at a name, a `{}` or a spec.
    pub const fn is_like_format(&self) -> bool {
        matches!(self.detail, FaultDetail::NotPlaceholder | FaultDetail::FormatSpec)
    }

    /// The faulty bytes. For a template that is too long, that is all of it.
    pub const fn span(&self) -> Range<usize> {
        self.start..self.end
    }
}
