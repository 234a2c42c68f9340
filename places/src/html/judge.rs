//! Judges each placeholder of a page, and leaves those in tags to `in_tag`.

use alloc::vec::Vec;
use core::ops::Range;

use slashfmt_core::escape::Reason;
use slashfmt_core::html::HtmlContext;

use super::attributes::is_of_datastar;
use super::code::{InScript, expressions, reference_start};
use super::elements::{Content, Language, drops_line_feed, language};
use super::in_tag::{Judgement, Page};
use super::parse::{Ending, Tag, Token, markup_start, parse};
use super::place::{HtmlPlace, HtmlRefusal, HtmlType, Judged};
use super::{css, reasons};
use crate::outline::{Form, Hole, Outline};
use crate::text::{HOLE, Text, len_through};

/// The verdicts on a template.
pub struct HtmlPlaces {
    /// One for each slot.
    pub places: Vec<Result<HtmlPlace, HtmlRefusal>>,
    /// Whether an element is left open, or an error unless the template ends in element text.
    pub ending: Result<bool, HtmlRefusal>,
    /// The slots that are in a `<script>` or a `<style>`, in order.
    pub in_code: Vec<usize>,
    pub(super) has_markup: bool,
}

/// Judges a template. It looks at the holes' forms, and not at their layers.
pub fn html_places(outline: &Outline<'_>) -> HtmlPlaces {
    judge(outline, &|slot| outline.hole(slot))
}

pub(super) fn judge(outline: &Outline<'_>, hole: &dyn Fn(usize) -> Hole) -> HtmlPlaces {
    let text = Text::of_holes(outline.template);
    let lower = text.bytes.to_ascii_lowercase();
    let (tokens, ending) = parse(&lower);
    let tags = || {
        tokens.iter().filter_map(|token| if let Token::Tag(tag) = token { Some(tag) } else { None })
    };
    let has_datastar =
        |tag: &Tag| tag.attributes.iter().any(|it| is_of_datastar(&lower[it.name.clone()]));
    let page = Page {
        bytes: &text.bytes,
        lower: &lower,
        hole: &|at| hole(text.slot(at).expect("a hole stands there")),
        has_datastar: tags().any(has_datastar),
    };

    let (mut found, mut in_code, mut last) = (Vec::new(), Vec::new(), None);
    for token in &tokens {
        match (token, last) {
            (Token::Tag(tag), _) => page.tag(tag, &mut found),
            (Token::Comment(range), _) => {
                let holes = page.holes(range.clone());
                found.extend(
                    holes.map(|at| (at, Err(&reasons::COMMENT), range.start..range.start + 2)),
                );
            }
            (Token::Content { range, kind, may_be_foreign }, Some(tag)) => {
                let first = found.len();
                page.content(tag, range.clone(), *kind, *may_be_foreign, &mut found);
                if let Content::Script | Content::Style = kind {
                    in_code.extend(first..found.len());
                }
            }
            (Token::Text(range) | Token::Content { range, .. }, _) => {
                for at in page.holes(range.clone()) {
                    found.push(page.text(at, last, [HtmlContext::Text, HtmlContext::FirstText]));
                }
            }
        }
        last = if let Token::Tag(tag) = token { Some(tag) } else { None };
    }

    let refusal = |slot: Option<usize>, reason: &'static Reason, cause: Range<usize>| HtmlRefusal {
        slot,
        reason,
        cause: text.cause(cause),
        label: "",
    };
    let (ending, lost) = match ending {
        Ending::InText { has_open } => (Ok(has_open), 0..0),
        Ending::Open(cause) => (Err(refusal(None, &reasons::UNFINISHED, cause)), 0..0),
        Ending::Lost(at) => (Err(refusal(None, &reasons::ENDS_LOST, at..at + 2)), at..at + 2),
    };
    // The findings are in the order of the slots, and end where the tokens do.
    let mut places = Vec::new();
    for (slot, (_, judged, cause)) in found.into_iter().enumerate() {
        places.push(match judged.and_then(|place| with_form(place, hole(slot))) {
            Ok(place) => Ok(HtmlPlace { cause: text.cause(cause), ..place }),
            Err(reason) => Err(refusal(Some(slot), reason, cause)),
        });
    }
    for slot in places.len()..outline.template.slots.len() {
        places.push(Err(refusal(Some(slot), &reasons::LOST, lost.clone())));
    }
    HtmlPlaces { places, ending, in_code, has_markup: tokens.len() > 1 }
}

/// Checks that the placeholder's `:raw`, `...`, `?`, `:json` or `:trusted` suits the place.
fn with_form(place: HtmlPlace, hole: Hole) -> Judged {
    use HtmlContext::{Attribute, Escaped, FirstEscaped, FirstText, Raw, Text};
    match (place.slot.context, hole.form, place.required) {
        _ if hole.is_optional && place.omitted.is_none() => Err(&reasons::OPTIONAL),
        (Text | FirstText, Form::Raw, _) => Ok(HtmlPlace::new(Raw)),
        (_, Form::Raw, _) => Err(&reasons::RAW),
        (Text | FirstText | Escaped | FirstEscaped, ..) if hole.is_trusted => {
            Err(&reasons::TRUSTED_TEXT)
        }
        (Text | FirstText | Escaped | FirstEscaped | Attribute, Form::List, _) => Ok(place),
        (_, Form::List, _) => Err(&reasons::LIST),
        (.., Some((_, reason))) if hole.is_json => Err(reason),
        _ => Ok(place),
    }
}

impl Page<'_> {
    /// A placeholder in text after `tag`. The second context is for where a line feed is dropped.
    fn text(&self, at: usize, tag: Option<&Tag>, contexts: [HtmlContext; 2]) -> Judgement {
        let is_first = tag.is_some_and(|tag| {
            !tag.is_end && tag.span.end == at && drops_line_feed(&self.lower[tag.name.clone()])
        });
        match self.open_reference(at) {
            Some(reference) => (at, Err(&reasons::REFERENCE), reference),
            None => (at, Ok(HtmlPlace::new(contexts[usize::from(is_first)])), 0..0),
        }
    }

    /// The placeholders in the content of the `<script>` or the like that `tag` opens.
    fn content(
        &self,
        tag: &Tag,
        range: Range<usize>,
        kind: Content,
        may_be_foreign: bool,
        found: &mut Vec<Judgement>,
    ) {
        let content = &self.bytes[range.clone()];
        let first = found.len();
        let holes = self.holes(range.clone());
        match kind {
            Content::Text => {
                let contexts = [HtmlContext::Escaped, HtmlContext::FirstEscaped];
                found.extend(holes.map(|at| self.text(at, Some(tag), contexts)));
            }
            Content::Verbatim => {
                found.extend(holes.map(|at| (at, Err(&reasons::VERBATIM), tag.opening())))
            }
            Content::Style => {
                let mut values = css::values(content, false).into_iter();
                for at in holes {
                    let place = match values.next() {
                        _ if (self.hole)(at).is_trusted => HtmlPlace::new(HtmlContext::Stylesheet),
                        Some(true) => HtmlPlace::new(HtmlContext::Style),
                        _ => HtmlPlace::number(&reasons::STYLE),
                    };
                    found.push((at, Ok(place), tag.opening()));
                }
            }
            Content::Script => self.script(tag, range.clone(), found),
        }

        // In SVG, this content is markup, and its references are decoded.
        let references =
            if kind == Content::Text { content.len() } else { reference_start(content) };
        let differs = range.start + markup_start(content, false).min(references);
        for (at, judged, cause) in found[first..].iter_mut().filter(|it| it.1.is_ok()) {
            let is_in_name = |byte: &u8| byte.is_ascii_alphabetic() || b"/!-".contains(byte);
            let name = self.bytes[..*at].iter().rposition(|byte| !is_in_name(byte)).unwrap_or(0);
            // What a script gets starts with a quote or a space.
            let is_apart = kind == Content::Script && name + 1 == *at;
            if self.bytes[name] == b'<' && !is_apart {
                (*judged, *cause) = (Err(&reasons::TAG_NAME), name..*at);
            } else if may_be_foreign && differs < *at {
                (*judged, *cause) = (Err(&reasons::FOREIGN), differs..differs + 2);
            }
        }
    }

    fn script(&self, tag: &Tag, range: Range<usize>, found: &mut Vec<Judgement>) {
        let script = &self.bytes[range.clone()];
        let language = language(tag.get(self.lower, "type").unwrap_or_default());
        let comment = range.start + len_through(script, b"<!--");
        let is_whole = script.trim_ascii() == [HOLE];
        for (at, verdict) in self.holes(range.clone()).zip(expressions(script, range.start)) {
            let hole = (self.hole)(at);
            let context = if language == Some(Language::Json) {
                HtmlContext::JsonScript
            } else {
                HtmlContext::Script
            };
            let (judged, cause) = match verdict {
                _ if language.is_none() || comment <= at => {
                    (Err(&reasons::OTHER_SCRIPT), tag.opening())
                }
                _ if is_whole && !hole.is_json && language == Some(Language::Json) => {
                    (Err(&reasons::WHOLE_JSON), tag.opening())
                }
                _ if is_whole && hole.is_trusted && !hole.is_json => {
                    (Err(&reasons::WHOLE_SCRIPT), tag.opening())
                }
                InScript::Other((reason, cause)) => (Err(reason), cause),
                InScript::Sink((reason, cause)) if !hole.is_trusted => {
                    (Ok(HtmlPlace::typed(context, HtmlType::NumberOrBool, reason)), cause)
                }
                _ => (Ok(HtmlPlace::new(context)), tag.opening()),
            };
            found.push((at, judged, cause));
        }
    }
}
