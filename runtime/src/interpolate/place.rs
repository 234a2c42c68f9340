//! A reader's verdict on the place where a placeholder stands.

use core::ops::Range;

use super::guard::{Guard, Rule};
use crate::diagnostic::{BoundedText, report_with_cause};
use crate::escape::{EscapeError, Layer, Reason};
use crate::syntax::{Scanner, placeholder_span, text_span};

/// Which values arrive as data.
#[derive(Clone, Copy, Debug)]
pub enum Verdict {
    /// All of them.
    Safe,
    /// Those that the guard accepts.
    Guarded(Guard),
    /// None can be promised to. The reason goes on from "a placeholder stands".
    Refused(&'static Reason),
}

/// What a reader found out about one placeholder.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    /// Which values arrive.
    pub verdict: Verdict,
    /// Whether it comes after a URL's `?` or `#`, where `.` and `..` mean nothing.
    pub in_query: bool,
    /// The start and end, in the template's joined text, of the construct behind the verdict.
    cause: [u32; 2],
}

impl Place {
    /// Where every placeholder starts out.
    pub const SAFE: Self = Self { verdict: Verdict::Safe, in_query: false, cause: [0; 2] };

    /// `cause` counts as `Cursor::offset` does, and may be empty.
    pub(super) const fn refused(reason: &'static Reason, cause: Range<usize>) -> Self {
        Self {
            verdict: Verdict::Refused(reason),
            in_query: false,
            cause: [cause.start as u32, cause.end as u32],
        }
    }

    /// `data` is for the rule's own use.
    pub(super) const fn guarded(rule: &'static Rule, data: u64, cause: Range<usize>) -> Self {
        Self {
            verdict: Verdict::Guarded(Guard { rule, data }),
            ..Self::refused(&rule.reason, cause)
        }
    }

    /// The guard, if it has one.
    pub const fn guard(&self) -> Option<Guard> {
        if let Verdict::Guarded(guard) = self.verdict { Some(guard) } else { None }
    }

    /// The error for a refused place, whose argument has the first layer `layer`.
    pub const fn refusal(&self, layer: Option<Layer>) -> Option<EscapeError> {
        match (self.verdict, layer) {
            (Verdict::Refused(reason), Some(layer)) => Some(EscapeError::quoted(layer, reason)),
            _ => None,
        }
    }

    /// Where the cause stands in the source, which `scanner` is at the start of.
    pub(super) const fn cause(&self, scanner: Scanner<'_>) -> Range<usize> {
        text_span(scanner, self.cause[0] as usize..self.cause[1] as usize)
    }

    /// `error`, with excerpts of the placeholder of `slot` and of the cause.
    pub const fn report(
        &self,
        error: &EscapeError,
        scanner: Scanner<'_>,
        slot: usize,
    ) -> BoundedText {
        let (source, span) = (scanner.template(), placeholder_span(scanner, slot));
        report_with_cause(
            error.summary().as_str(),
            source,
            span,
            self.cause(scanner),
            error.help().as_str(),
        )
    }
}
