//! The error of templates that are read at run time.

use alloc::boxed::Box;
use core::error::Error;
use core::fmt;
use core::ops::Range;

use slashfmt_core::diagnostic::{BoundedText, report};
use slashfmt_core::escape::EscapeError;
use slashfmt_core::syntax::{Notation, TemplateErrorKind};

/// Why a [`Template`](crate::Template) can't be parsed or filled.
///
/// `{}` prints one line. `{:#}` adds an excerpt and the fix, as the compiler would show them.
///
/// ```
/// # use slashfmt_runtime as slashfmt;
/// let error = slashfmt::Template::parse("Hello, {name}!").unwrap_err();
/// assert_eq!(error.to_string(), "`{name}` is not a numbered placeholder");
/// assert!(format!("{error:#}").contains("Hello, {name}!\n       ^^^^^^\nhelp: "));
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct TemplateError(Box<Details>);

#[derive(Clone, PartialEq, Eq)]
struct Details {
    kind: TemplateErrorKind,
    span: Range<usize>,
    /// The `{:#}` form, whose first line is the `{}` form.
    report: Box<str>,
    source: Option<EscapeError>,
}

impl TemplateError {
    #[cold]
    pub(super) fn new(kind: TemplateErrorKind, span: Range<usize>, report: &BoundedText) -> Self {
        Self(Box::new(Details { kind, span, report: report.as_str().into(), source: None }))
    }

    #[cold]
    pub(super) fn invalid_name(report: &BoundedText) -> Self {
        Self::new(TemplateErrorKind::InvalidName, 0..0, report)
    }

    /// The error for a spec that does not suit its value, as in `{size:x}` with a float. `noun`
    /// says in words what the value is.
    #[cold]
    pub(super) fn wrong_type(
        template: &str,
        span: Range<usize>,
        notation: Notation,
        noun: &str,
    ) -> Self {
        let needed = match notation {
            Notation::LowerExp | Notation::UpperExp => "a decimal number",
            Notation::Debug => "text",
            _ => "an integer",
        };
        let mut summary = BoundedText::new("placeholder `");
        summary.quote(template, span.start, span.end).text("` needs ").text(needed);
        summary.text(", and its value is ").text(noun);
        let mut help = BoundedText::new("remove the `");
        help.quote(template, span.end - 2, span.end - 1).text("`");
        let report = report(summary.as_str(), template, span.clone(), help.as_str());
        Self::new(TemplateErrorKind::WrongType, span, &report)
    }

    /// The error for a spec such as `{id:*>05}`, whose value is not a string or a primitive.
    #[cold]
    pub(super) fn two_fills(template: &str, span: Range<usize>) -> Self {
        let mut summary = BoundedText::new("placeholder `");
        summary.quote(template, span.start, span.end);
        summary.text("` has both a fill character and `0`, and its value can take only one");
        let help = "remove the fill character, or the `0` before the width";
        let report = report(summary.as_str(), template, span.clone(), help);
        Self::new(TemplateErrorKind::WrongType, span, &report)
    }

    #[cold]
    pub(super) fn out_of_memory(template: &str) -> Self {
        Self::no_memory(template, "stream it with `Template::display`, which needs no memory")
    }

    /// `OutOfMemory` for a template with names. Its author may be an end user, so the help does not
    /// mention Rust.
    #[cold]
    pub(super) fn output_too_large(template: &str) -> Self {
        Self::no_memory(template, "use fewer placeholders, or smaller widths")
    }

    fn no_memory(template: &str, help: &str) -> Self {
        let report = report("there is not enough memory for the output", template, 0..0, help);
        Self::new(TemplateErrorKind::OutOfMemory, 0..template.len(), &report)
    }

    /// Wraps the `error` from escaping the argument of the placeholder at `span`.
    #[cold]
    pub(crate) fn from_escape(
        report: &BoundedText,
        span: Range<usize>,
        error: EscapeError,
    ) -> Self {
        let mut outer = Self::new(TemplateErrorKind::Escape, span, report);
        outer.0.source = Some(error);
        outer
    }

    /// What kind of fault it is.
    ///
    /// ```
    /// # use slashfmt_runtime as slashfmt;
    /// let error = slashfmt::Template::parse(r"C:\logs").unwrap_err();
    /// assert_eq!(error.kind(), slashfmt::TemplateErrorKind::NeedlessEscape);
    /// ```
    #[must_use]
    pub fn kind(&self) -> TemplateErrorKind {
        self.0.kind
    }

    /// The byte range of the fault in the template. It is the whole template for `TooLong` and
    /// `OutOfMemory`, and empty for `InvalidName`.
    ///
    /// ```
    /// # use slashfmt_runtime as slashfmt;
    /// let line = "by {0}";
    /// let error = slashfmt::Template::parse(line).unwrap_err();
    /// assert_eq!(&line[error.span()], "{0}");
    /// ```
    #[must_use]
    pub fn span(&self) -> Range<usize> {
        self.0.span.clone()
    }

    fn summary(&self) -> &str {
        self.0.report.lines().next().unwrap_or_default()
    }
}

impl fmt::Display for TemplateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if f.alternate() { &self.0.report } else { self.summary() })
    }
}

impl fmt::Debug for TemplateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TemplateError")
            .field("kind", &self.0.kind)
            .field("span", &self.0.span)
            .field("message", &self.summary())
            .finish()
    }
}

impl Error for TemplateError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        self.0.source.as_ref().map(|error| error as _)
    }
}
