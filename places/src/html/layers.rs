//! The verdicts for `fmt_escaped!`, whose layers write a value in the same way wherever it stands.
//! Each follows from what `fmt_html!` would do in that place.

use alloc::vec::Vec;

use slashfmt_core::escape::{Layer, Reason};
use slashfmt_core::guards::{self, Guard, Rule};
use slashfmt_core::html::HtmlContext::*;

use super::judge::judge;
use super::place::{HtmlPlace, HtmlType};
use super::reasons;
use crate::outline::{Hole, Outline};
use crate::place::{Place, Verdict};

/// Judges the holes for `Html`, and those for JSON and JavaScript if the template starts with `<`.
pub(crate) fn read(outline: &Outline<'_>, places: &mut [Place]) {
    let is_page = outline.may_be_page();
    if !is_page && !outline.has_first(&[Layer::Html]) {
        return;
    }
    // These layers write a string as `:json` would.
    let is_string =
        |hole: Hole| matches!(hole.first(), Some(Layer::JsonString | Layer::JavaScriptString));
    let as_html = |slot: usize| match outline.hole(slot) {
        hole if is_string(hole) => {
            Hole { is_json: true, is_trusted: hole.is_trusted, ..Hole::value(&[]) }
        }
        hole => hole,
    };
    let page = judge(outline, &as_html);
    // The slots that are guarded together, each with its segment of a URL's path.
    let mut segments: Vec<(usize, usize)> = Vec::new();
    let (mut parts, mut last) = (outline.template.parts(), None);
    for (slot, judged) in page.places.iter().enumerate() {
        let (hole, before) = (outline.hole(slot), parts.next_part().map_or("", |part| part.0));
        // Without a tag it is not HTML after all. A syslog line, for one, starts with `<14>`.
        let is_own =
            hole.first() == Some(Layer::Html) || is_string(hole) && is_page && page.has_markup;
        places[slot] = match judged {
            _ if !is_own || places[slot].is_refused() => continue,
            Err(refusal) if is_string(hole) && refusal.reason == &reasons::TRUSTED_TEXT => {
                string(&HtmlPlace::new(Text), hole)
            }
            Err(refusal) => Place::refused(refusal.reason, refusal.cause.clone()),
            Ok(place) if is_string(hole) => string(place, hole),
            Ok(place) => {
                last = Some(slot);
                segments.extend(place.segment.filter(|_| is_encoded(hole)).map(|at| (slot, at)));
                escaped(place, hole, before)
            }
        };
    }
    for segment in segments.chunk_by(|a, b| a.1 == b.1) {
        for (nth, &(slot, _)) in segment.iter().enumerate() {
            let first = if nth == 0 { guards::FIRST_IN_SEGMENT } else { 0 };
            let last = if nth + 1 == segment.len() { guards::LAST_IN_SEGMENT } else { 0 };
            if !places[slot].is_refused() {
                places[slot].verdict = guarded(&guards::URL_SEGMENT, first | last);
            }
        }
    }
    if let (Err(ending), Some(slot), false) =
        (page.ending, last, places.iter().any(Place::is_refused))
    {
        places[slot] = Place::refused(&reasons::ENDS_OPEN, ending.cause);
    }
}

fn is_encoded(hole: Hole) -> bool {
    hole.stack.layers().get(1) == Some(&Layer::UrlComponent)
}

fn guarded(rule: &'static Rule, data: u64) -> Verdict {
    Verdict::Guarded(Guard { rule, data })
}

/// The verdict for the layer `Html`. `before` is the template's text before the placeholder.
fn escaped(place: &HtmlPlace, hole: Hole, before: &str) -> Place {
    let (context, is_encoded) = (place.slot.context, is_encoded(hole));
    let integer = |reason: &'static Reason, data: u64| {
        Verdict::Integer(reason, Guard { rule: &guards::HTML_NUMBER, data })
    };
    let is_after_percent = matches!(before.as_bytes(), [.., b'%'] | [.., b'%', b'0'..=b'9']);
    let verdict = match (context, place.required.map(|(required, _)| required)) {
        (_, Some(HtmlType::Bool)) => Verdict::Refused(&reasons::LEFT_OUT),
        (Script | JsonScript, _) => integer(&reasons::SCRIPT_STRING, guards::IN_SCRIPT),
        (Expression | JsonExpression, _) => {
            guarded(&guards::HTML_NUMBER, guards::OR_BOOL | guards::IN_SCRIPT)
        }
        (Number, Some(HtmlType::NumberOrBool)) => guarded(&guards::HTML_NUMBER, guards::OR_BOOL),
        (Number, _) => guarded(&guards::HTML_NUMBER, 0),
        (Heading, _) => guarded(&guards::HTML_HEADING, 0),
        (Path | Query | Address | Phone, _) if !is_encoded => integer(&reasons::NOT_ENCODED, 0),
        (Path, _) if is_after_percent => Verdict::Refused(&reasons::AFTER_PERCENT),
        (Url | ImageUrl | Base | Srcset, _) if is_encoded && !place.slot.is_in_srcset => {
            Verdict::Safe
        }
        (Url | ImageUrl | Base | Srcset, _) => {
            guarded(&guards::HTML_URL, place.slot.to_byte().into())
        }
        (Question, _) => guarded(&guards::HTML_QUESTION, 0),
        (TrustedBase, _) => guarded(&guards::HTML_URL, place.slot.to_byte().into()),
        (Paint, _) => guarded(&guards::HTML_STYLE, guards::PAINT),
        (Label, _) => guarded(&guards::HTML_LABEL, 0),
        // References are not decoded in a `<style>`, so even trusted text would be changed.
        (Style | Stylesheet, _) => guarded(&guards::HTML_STYLE, 0),
        (
            Text | Escaped | Attribute | Raw | FirstText | FirstEscaped | Path | Query | Address
            | Phone,
            _,
        ) => Verdict::Safe,
    };
    let mut place = Place::new(verdict, place.cause.clone());
    if place.guard().is_some() && hole.stack.layers().len() > 1 + usize::from(is_encoded) {
        place.verdict = Verdict::Refused(&reasons::OTHER_LAYERS);
    }
    (place.in_query, place.is_spaced) = (context == Query && is_encoded, context == Attribute);
    place
}

/// The verdict for `JsonString` or `JavaScriptString`. The latter writes no `<`, `>`, `&` or `'`.
fn string(place: &HtmlPlace, hole: Hole) -> Place {
    let (rule, data) = match place.slot.context {
        Script | JsonScript => (&guards::HTML_JSON_IN_SCRIPT, 0),
        Text | Escaped | FirstText | FirstEscaped => (&guards::HTML_JSON_IN_MARKUP, 0),
        Attribute | Expression | JsonExpression if place.slot.is_single_quoted => {
            (&guards::HTML_JSON_IN_MARKUP, guards::IN_ATTRIBUTE)
        }
        _ => return Place::refused(&reasons::OUTSIDE_SCRIPT, place.cause.clone()),
    };
    let verdict =
        if hole.first() == Some(Layer::JsonString) { guarded(rule, data) } else { Verdict::Safe };
    Place::new(verdict, place.cause.clone())
}
