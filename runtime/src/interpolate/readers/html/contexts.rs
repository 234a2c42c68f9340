//! The verdicts for `fmt_html!`, which escapes each value in the way that its place needs.

use super::reasons::{
    ATTRIBUTE_NAME, CODE_URL, COMMENT, DOCUMENT, ENDS_LOST, HANDLER, IN_SCRIPT, LIST, LOST, ORIGIN,
    OTHER_SCRIPT, RAW, REFERENCE, STYLE, TAG_NAME, UNFINISHED, UNLISTED, UNQUOTED, VERBATIM,
};
use super::tokenizer::HtmlState;
use super::url::UrlStage;
use super::vocabulary::{Attribute, Content, is_harmless_attribute};
use super::walk::HtmlWalk;
use crate::constant::fail;
use crate::diagnostic::{BoundedText, report_with_cause};
use crate::escape::{Layer, Reason};
use crate::interpolate::outline::{Form, Hole, Outline};
use crate::syntax::{Compiled, Dialect, Scanner, placeholder_span, text_span};

/// How `fmt_html!` escapes a value. It is stored with `context as u8`, and read back with
/// [`from_byte`](Self::from_byte).
///
/// Keep the variants up to `Url` in this order: `markup/quick.rs` relies on their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum HtmlContext {
    /// Element text, where `Markup` goes in as it is.
    Text,
    /// A harmless attribute, a `<title>` or a `<textarea>`, where `Markup` is escaped too.
    Escaped,
    /// A URL's path, in an attribute with double quotes.
    Path,
    /// The same with single quotes.
    SingleQuotedPath,
    /// A URL's query or fragment.
    Query,
    /// The whole of a URL attribute.
    Url,
    /// An expression in a script.
    Script,
    /// `:raw`
    Raw,
    /// `Text` at the start of a `<pre>`, where a browser drops one line feed.
    FirstText,
    /// `Escaped` at the start of a `<textarea>`, where it does the same.
    FirstEscaped,
}

impl HtmlContext {
    /// The context that was stored as `byte`.
    #[inline]
    pub const fn from_byte(byte: u8) -> Option<Self> {
        use HtmlContext::*;
        const ALL: [HtmlContext; 10] = [
            Text,
            Escaped,
            Path,
            SingleQuotedPath,
            Query,
            Url,
            Script,
            Raw,
            FirstText,
            FirstEscaped,
        ];
        if (byte as usize) < ALL.len() { Some(ALL[byte as usize]) } else { None }
    }
}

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
    pub const fn summary(&self) -> BoundedText {
        let mut summary =
            BoundedText::new(if self.slot.is_some() { "a placeholder stands " } else { "" });
        summary.text(self.reason.problem);
        summary
    }

    /// The fix.
    pub const fn help(&self) -> &'static str {
        self.reason.help
    }

    /// The summary and the help, with excerpts. `scanner` must be at the start of the template.
    pub const fn report(&self, scanner: Scanner<'_>) -> BoundedText {
        let cause = text_span(scanner, self.cause[0]..self.cause[1]);
        let (span, cause) = match self.slot {
            Some(slot) => (placeholder_span(scanner, slot), cause),
            None => (cause, 0..0),
        };
        report_with_cause(self.summary().as_str(), scanner.template(), span, cause, self.help())
    }
}

/// Finds the context of each slot. It looks only at the holes' forms, not at their layers.
///
/// # Errors
///
/// If the template does not end in element text. `contexts` is filled even then.
pub const fn html_contexts(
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

/// The stored contexts of a template that is a constant expression. A refusal fails the build.
#[track_caller]
pub const fn constant_html_contexts<const SLOTS: usize>(
    source: &str,
    template: Compiled<'_>,
) -> [u8; SLOTS] {
    let (mut contexts, mut bytes) = ([Ok(HtmlContext::Text); SLOTS], [0; SLOTS]);
    let outline = Outline { template, holes: &[Hole::value(&[Layer::Html])] };
    let (ending, scanner) =
        (html_contexts(&outline, &mut contexts), Scanner::new(source, Dialect::Constant));
    let mut slot = 0;
    while slot < SLOTS {
        match contexts[slot] {
            Ok(context) => bytes[slot] = context as u8,
            Err(refusal) => fail(&refusal.report(scanner)),
        }
        slot += 1;
    }
    if let Err(refusal) = ending {
        fail(&refusal.report(scanner));
    }
    bytes
}

type ContextOrRefusal = Result<HtmlContext, &'static Reason>;

const fn with_form(context: ContextOrRefusal, form: Form) -> ContextOrRefusal {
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

const fn context(walk: &HtmlWalk<'_>, cause: &mut [usize; 2]) -> ContextOrRefusal {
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

const fn in_url(walk: &HtmlWalk<'_>, quote: u8) -> ContextOrRefusal {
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
const fn reaches_colon(mut text: &[u8]) -> bool {
    while let [
        b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'+' | b'-' | b'.' | b'\t' | b'\n' | b'\r',
        rest @ ..,
    ] = text
    {
        text = rest;
    }
    matches!(text, [b':' | b'&', ..])
}
