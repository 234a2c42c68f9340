//! The error of templates that are read at run time.

use alloc::boxed::Box;
use core::error::Error;
use core::fmt;
use core::ops::Range;

use crate::diagnostic::{Message, report};
use crate::escape::{EscapeError, EscapeErrorKind};
use crate::syntax::{Fault, TemplateErrorKind, placeholder_span};

/// Why a [`Template`](crate::Template) can't be read or filled.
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
    fn new(kind: TemplateErrorKind, span: Range<usize>, report: &Message) -> Self {
        Self(Box::new(Details { kind, span, report: report.as_str().into(), source: None }))
    }

    #[cold]
    pub(super) fn from_fault(fault: &Fault, template: &str) -> Self {
        Self::new(fault.kind(), fault.span(), &fault.report(template))
    }

    #[cold]
    pub(super) fn out_of_memory(template: &str) -> Self {
        let help = "stream it with `Template::display`, which needs no memory";
        let report = report("there is not enough memory for the output", template, 0..0, help);
        Self::new(TemplateErrorKind::OutOfMemory, 0..template.len(), &report)
    }

    /// `error` came up at the placeholder with the number `slot`, in the template's order.
    #[cold]
    pub(super) fn from_escape(error: EscapeError, template: &str, slot: usize) -> Self {
        if error.kind() == EscapeErrorKind::OutOfMemory {
            return Self::out_of_memory(template);
        }
        let span = placeholder_span(template, slot);
        let report =
            report(error.summary().as_str(), template, span.clone(), error.help().as_str());
        let mut outer = Self::new(TemplateErrorKind::Escape, span, &report);
        outer.0.source = Some(error);
        outer
    }

    /// What kind of mistake it is.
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

    /// The faulty bytes of the template: all of them for `TooLong` and `OutOfMemory`.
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
