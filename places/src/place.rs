//! A reader's verdict on the place where a placeholder stands.

use core::ops::Range;

use slashfmt_core::diagnostic::{BoundedText, help_for, report_with_label};
use slashfmt_core::escape::{EscapeError, Layer, Reason};
use slashfmt_core::guards::{Guard, INTEGER, Rule};
use slashfmt_core::syntax::{Scanner, placeholder_span, text_span};

/// Which values the interpreter will take as data, unchanged, at a placeholder.
#[derive(Clone, Copy, Debug)]
pub enum Verdict {
    /// Every value.
    Safe,
    /// Those that the guard accepts.
    Guarded(Guard),
    /// Only an integer, which the guard must accept too. The reason says why other values are
    /// refused, and is worded as for `Refused`.
    Integer(&'static Reason, Guard),
    /// Only a `Script`. The reason is as for `Integer`.
    Script(&'static Reason),
    /// No value is certain to be. The reason's `summary` completes the sentence "a placeholder
    /// stands …".
    Refused(&'static Reason),
}

/// What a reader found out about one placeholder.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    /// Which values are safe there.
    pub verdict: Verdict,
    /// Whether it comes after a URL's `?` or `#`, where `.` and `..` mean nothing.
    pub in_query: bool,
    /// For how many shells the separator of a list must be escaped there.
    pub separator_depth: u8,
    /// Whether a space goes between the items of a list there, whatever the layer has.
    pub is_spaced: bool,
    /// The construct that led to the verdict, such as an opening quote, for the error to show. It
    /// is a byte range in the compiled template's text.
    cause: [u32; 2],
}

impl Place {
    /// A safe place. Every placeholder has this until a reader says otherwise.
    pub const SAFE: Self = Self {
        verdict: Verdict::Safe,
        in_query: false,
        separator_depth: 0,
        is_spaced: false,
        cause: [0; 2],
    };

    /// A place with this verdict. `cause` is a range of the compiled template's text, or empty.
    pub const fn new(verdict: Verdict, cause: Range<usize>) -> Self {
        Self {
            verdict,
            in_query: false,
            separator_depth: 0,
            is_spaced: false,
            cause: [cause.start as u32, cause.end as u32],
        }
    }

    /// A refused place.
    pub(super) const fn refused(reason: &'static Reason, cause: Range<usize>) -> Self {
        Self::new(Verdict::Refused(reason), cause)
    }

    /// A guarded place. `data` is the rule's parameter.
    pub(super) const fn guarded(rule: &'static Rule, data: u64, cause: Range<usize>) -> Self {
        Self::new(Verdict::Guarded(Guard { rule, data }), cause)
    }

    /// A place for an integer, with the guard `INTEGER`.
    pub const fn integer(reason: &'static Reason, cause: Range<usize>) -> Self {
        Self::new(Verdict::Integer(reason, Guard { rule: &INTEGER, data: 0 }), cause)
    }

    /// A place for a `Script`.
    pub const fn script(reason: &'static Reason, cause: Range<usize>) -> Self {
        Self::new(Verdict::Script(reason), cause)
    }

    /// The same place, with another verdict.
    pub(super) const fn with(self, verdict: Verdict) -> Self {
        Self { verdict, ..self }
    }

    /// Whether no value may stand there.
    pub const fn is_refused(&self) -> bool {
        matches!(self.verdict, Verdict::Refused(_))
    }

    /// The guard, if it has one.
    #[inline]
    pub const fn guard(&self) -> Option<Guard> {
        match self.verdict {
            Verdict::Guarded(guard) | Verdict::Integer(_, guard) => Some(guard),
            Verdict::Safe | Verdict::Script(_) | Verdict::Refused(_) => None,
        }
    }

    /// The error, if the place is refused. `layer` is its argument's first layer.
    pub const fn refusal(&self, layer: Option<Layer>) -> Option<EscapeError> {
        match (self.verdict, layer) {
            (Verdict::Refused(reason), Some(layer)) => Some(EscapeError::quoted(layer, reason)),
            _ => None,
        }
    }

    /// The byte range of the cause in the template's source. `scanner` must be at its start.
    pub(super) const fn cause(&self, scanner: Scanner<'_>) -> Range<usize> {
        text_span(scanner, self.cause[0] as usize..self.cause[1] as usize)
    }

    /// The full text of `error`, with an excerpt for the placeholder of `slot`, and one for the
    /// cause.
    pub fn report(&self, error: &EscapeError, scanner: Scanner<'_>, slot: usize) -> BoundedText {
        let (source, span) = (scanner.template(), placeholder_span(scanner, slot));
        let label = match (self.verdict, error.place_reason()) {
            (Verdict::Integer(own, _), Some(reason)) if own == reason => {
                "only an integer may stand here"
            }
            (Verdict::Script(own), Some(reason)) if own == reason => {
                "only a `Script` may stand here"
            }
            _ => "",
        };
        let help = help_for(&source[span.clone()], error.help().as_str());
        let cause = self.cause(scanner);
        report_with_label(error.summary().as_str(), source, span, label, cause, help.as_str())
    }
}
