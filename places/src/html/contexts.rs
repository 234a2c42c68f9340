//! The verdicts for `fmt_html!`, which escapes each value in the way that its place needs.

use core::ops::Range;

use slashfmt_core::diagnostic::{BoundedText, report_with_cause};
use slashfmt_core::escape::Reason;
use slashfmt_core::html::HtmlContext;
use slashfmt_core::html::vocabulary::{Attribute, Content, is_harmless_attribute};
use slashfmt_core::syntax::{Scanner, placeholder_span, text_span};

use super::reasons::{
    ATTRIBUTE_NAME, CODE_URL, COMMENT, DOCUMENT, ENDS_LOST, HANDLER, IN_SCRIPT, LIST, LOST, ORIGIN,
    OTHER_SCRIPT, RAW, REFERENCE, STYLE, TAG_NAME, UNFINISHED, UNLISTED, UNQUOTED, VERBATIM,
};
use super::tokenizer::HtmlState;
use super::url::UrlStage;
use super::walk::HtmlWalk;
use crate::outline::{Form, Outline};
use crate::place::help_for;

/// Why a placeholder can't stand where it does, or why a template can't end where it does.
#[derive(Clone, Copy, Debug)]
pub struct HtmlRefusal {
    /// The slot of the placeholder, or `None` if the template's end is at fault.
    slot: Option<usize>,
    reason: &'static Reason,
    cause: [usize; 2],
}

impl HtmlRefusal {
    /// What is wrong, as one sentence.
    pub fn summary(&self) -> BoundedText {
        let mut summary =
            BoundedText::new(if self.slot.is_some() { "a placeholder stands " } else { "" });
        summary.text(self.reason.problem);
        summary
    }

    /// The fix.
    pub fn help(&self) -> &'static str {
        self.reason.help
    }

    /// The summary and the help, with excerpts. `scanner` must be at the start of the template.
    pub fn report(&self, scanner: Scanner<'_>) -> BoundedText {
        let cause = if self.slot.is_some() { self.cause(scanner) } else { 0..0 };
        let span = self.span(scanner);
        let help = help_for(&scanner.template()[span.clone()], self.help());
        report_with_cause(self.summary().as_str(), scanner.template(), span, cause, help.as_str())
    }

    /// The range in the template of the placeholder, or else of the construct that is left open.
    pub const fn span(&self, scanner: Scanner<'_>) -> Range<usize> {
        match self.slot {
            Some(slot) => placeholder_span(scanner, slot),
            None => self.cause(scanner),
        }
    }

    const fn cause(&self, scanner: Scanner<'_>) -> Range<usize> {
        text_span(scanner, self.cause[0]..self.cause[1])
    }
}

/// Finds the context of each slot. It looks only at the holes' forms, not at their layers.
///
/// # Errors
///
/// If the template does not end in element text. `contexts` is filled even then.
pub fn html_contexts(
    outline: &Outline<'_>,
    contexts: &mut [Result<HtmlContext, HtmlRefusal>],
) -> Result<(), HtmlRefusal> {
    let mut walk = HtmlWalk::new(outline);
    while let Some((slot, hole)) = walk.next() {
        let mut cause = walk.html.cause;
        contexts[slot] = match with_form(context(&walk, &mut cause), hole.form) {
            Ok(context) => Ok(context),
            Err(reason) => Err(HtmlRefusal { slot: Some(slot), reason, cause }),
        };
    }
    let reason = match walk.html.state {
        HtmlState::Text => return Ok(()),
        HtmlState::Lost => ENDS_LOST,
        _ => UNFINISHED,
    };
    Err(HtmlRefusal { slot: None, reason, cause: walk.html.cause })
}

type ContextOrRefusal = Result<HtmlContext, &'static Reason>;

fn with_form(context: ContextOrRefusal, form: Form) -> ContextOrRefusal {
    use HtmlContext::{Escaped, FirstEscaped, FirstText, Raw, Text};
    match (context, form) {
        (Err(_), _)
        | (_, Form::Value)
        | (Ok(Text | Escaped | FirstText | FirstEscaped), Form::List) => context,
        (Ok(Text | FirstText), Form::Raw) => Ok(Raw),
        (_, Form::Raw) => Err(RAW),
        (_, Form::List) => Err(LIST),
    }
}

fn context(walk: &HtmlWalk<'_>, cause: &mut [usize; 2]) -> ContextOrRefusal {
    let html = &walk.html;
    let context = match html.state {
        HtmlState::Text if html.drops_line_feed => Ok(HtmlContext::FirstText),
        HtmlState::Text => Ok(HtmlContext::Text),
        HtmlState::TagOpen | HtmlState::TagName => Err(TAG_NAME),
        HtmlState::BeforeAttribute | HtmlState::AttributeName | HtmlState::AfterAttributeName => {
            Err(ATTRIBUTE_NAME)
        }
        HtmlState::BeforeValue | HtmlState::Value(0) => Err(UNQUOTED),
        HtmlState::Value(quote) => match html.attribute() {
            Attribute::Harmless => Ok(HtmlContext::Escaped),
            Attribute::Other if is_harmless_attribute(html.attribute.get()) => {
                Ok(HtmlContext::Escaped)
            }
            Attribute::Url => in_url(walk, quote),
            Attribute::CodeUrl => Err(CODE_URL),
            Attribute::Handler => Err(HANDLER),
            Attribute::Style => Err(STYLE),
            Attribute::Document => Err(DOCUMENT),
            Attribute::Other | Attribute::Setting | Attribute::Animation => Err(UNLISTED),
        },
        HtmlState::Declaration | HtmlState::Comment | HtmlState::Bogus | HtmlState::Cdata => {
            Err(COMMENT)
        }
        HtmlState::Content(Content::Text) if html.is_after_angle => Err(TAG_NAME),
        HtmlState::Content(Content::Text) if html.drops_line_feed => Ok(HtmlContext::FirstEscaped),
        HtmlState::Content(Content::Text) => Ok(HtmlContext::Escaped),
        HtmlState::Content(Content::Style) => Err(STYLE),
        HtmlState::Content(Content::Verbatim) => Err(VERBATIM),
        HtmlState::Content(Content::Script) if !html.is_javascript() => Err(OTHER_SCRIPT),
        // A number is written between spaces, and the first would complete `</script`.
        HtmlState::Content(Content::Script) if html.is_after_angle && html.recent.len > 0 => {
            Err(IN_SCRIPT)
        }
        HtmlState::Content(Content::Script) => {
            let Err((_, range)) = walk.expression() else { return Ok(HtmlContext::Script) };
            *cause = [range.start, range.end];
            Err(IN_SCRIPT)
        }
        HtmlState::Lost => Err(LOST),
    };
    if let (Ok(_), Some(start)) = (context, html.reference) {
        *cause = [start, html.offset];
        return Err(REFERENCE);
    }
    context
}

fn in_url(walk: &HtmlWalk<'_>, quote: u8) -> ContextOrRefusal {
    let html = &walk.html;
    match html.url.stage {
        UrlStage::Start
            if html.recent.len == 0 && matches!(walk.after(), [next, ..] if *next == quote) =>
        {
            Ok(HtmlContext::Url)
        }
        UrlStage::Start | UrlStage::BeforeHost | UrlStage::Host => Err(ORIGIN),
        UrlStage::Scheme if reaches_colon(walk.after()) => Err(ORIGIN),
        UrlStage::Code | UrlStage::MediaType => Err(CODE_URL),
        UrlStage::Query => Ok(HtmlContext::Query),
        _ if quote == b'"' => Ok(HtmlContext::Path),
        _ => Ok(HtmlContext::SingleQuotedPath),
    }
}

/// Whether `text` goes on to a colon, which would make what precedes it a scheme. A `&` counts too,
/// since it may start `&colon;`.
fn reaches_colon(mut text: &[u8]) -> bool {
    while let [
        b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'+' | b'-' | b'.' | b'\t' | b'\n' | b'\r',
        rest @ ..,
    ] = text
    {
        text = rest;
    }
    matches!(text, [b':' | b'&', ..])
}
