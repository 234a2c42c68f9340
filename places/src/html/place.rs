//! The judge's verdict on a placeholder in HTML.

use core::ops::Range;

use slashfmt_core::diagnostic::{BoundedText, help_for, report_with_label};
use slashfmt_core::escape::Reason;
use slashfmt_core::html::{HtmlContext, HtmlSlot};
use slashfmt_core::syntax::{Scanner, placeholder_span, text_span};

/// A type that a place requires.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HtmlType {
    Integer,
    Number,
    NumberOrBool,
    /// The value says whether the attribute is there.
    Bool,
}

/// A place where a placeholder may stand.
#[derive(Clone, Debug)]
pub struct HtmlPlace {
    /// How its value is written.
    pub slot: HtmlSlot,
    /// The type that it requires, and why any other is refused.
    pub required: Option<(HtmlType, &'static Reason)>,
    /// If its attribute may be left out: how many bytes before it and after it belong to that.
    pub omitted: Option<[usize; 2]>,
    /// Where its segment of a URL's path starts, if empty values would change that path's shape.
    pub(super) segment: Option<usize>,
    pub(super) cause: Range<usize>,
}

impl HtmlPlace {
    pub(super) fn new(context: HtmlContext) -> Self {
        Self {
            slot: HtmlSlot::new(context),
            required: None,
            omitted: None,
            segment: None,
            cause: 0..0,
        }
    }

    pub(super) fn typed(context: HtmlContext, required: HtmlType, reason: &'static Reason) -> Self {
        Self { required: Some((required, reason)), ..Self::new(context) }
    }

    /// A place where only a number is data.
    pub(super) fn number(reason: &'static Reason) -> Self {
        Self::typed(HtmlContext::Number, HtmlType::Number, reason)
    }

    /// The type that the placeholder of `slot` requires, and the refusal of any other.
    pub fn requirement(&self, slot: usize) -> Option<(HtmlType, HtmlRefusal)> {
        let (required, reason) = self.required?;
        let label = match required {
            HtmlType::Integer => "only an integer may stand here",
            HtmlType::Number => "only a number may stand here",
            HtmlType::NumberOrBool => "only a primitive number or a `bool` may stand here",
            HtmlType::Bool => "only a `bool` may stand here",
        };
        Some((required, HtmlRefusal { slot: Some(slot), reason, cause: self.cause.clone(), label }))
    }
}

/// A place, or why there is none.
pub(super) type Judged = Result<HtmlPlace, &'static Reason>;

/// Why a placeholder can't stand where it does, or why a template can't end where it does.
#[derive(Clone, Debug)]
pub struct HtmlRefusal {
    /// The slot of the placeholder, or `None` if the template's end is at fault.
    pub(super) slot: Option<usize>,
    pub(super) reason: &'static Reason,
    /// A range of the compiled template's text.
    pub(super) cause: Range<usize>,
    pub(super) label: &'static str,
}

impl HtmlRefusal {
    /// What is wrong, as one sentence.
    pub fn summary(&self) -> BoundedText {
        let mut summary =
            BoundedText::new(if self.slot.is_some() { "a placeholder stands " } else { "" });
        summary.text(self.reason.summary);
        summary
    }

    /// The fix.
    pub fn help(&self) -> &'static str {
        self.reason.help
    }

    /// The summary and the help, with excerpts. `scanner` must be at the start of the template.
    pub fn report(&self, scanner: Scanner<'_>) -> BoundedText {
        let (source, span) = (scanner.template(), self.span(scanner));
        let cause = if self.slot.is_some() { text_span(scanner, self.cause.clone()) } else { 0..0 };
        let help = help_for(&source[span.clone()], self.help());
        report_with_label(self.summary().as_str(), source, span, self.label, cause, help.as_str())
    }

    /// The range in the template of the placeholder, or else of the construct that is left open.
    pub fn span(&self, scanner: Scanner<'_>) -> Range<usize> {
        match self.slot {
            Some(slot) => placeholder_span(scanner, slot),
            None => text_span(scanner, self.cause.clone()),
        }
    }
}
