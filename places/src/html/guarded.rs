//! The verdicts for `fmt_escaped!`. Unlike `fmt_html!`, it escapes a value in the same way wherever
//! it stands, so most places outside element text need a guard.

use slashfmt_core::escape::{Layer, Reason};
use slashfmt_core::guards::html::Around;
use slashfmt_core::guards::{Rule, html};
use slashfmt_core::html::vocabulary::{Attribute, Content};

use super::tokenizer::HtmlState;
use super::url::UrlStage;
use super::walk::HtmlWalk;
use crate::outline::{Form, Outline};
use crate::place::{Place, Verdict};

const OUTSIDE_SCRIPT: Reason = Reason {
    problem: "in a part of a tag where its own quotes would be read as HTML",
    help: "put it in a `<script>`, or in single quotes as a handler or a `data-` attribute",
};

/// Judges the holes for `Html`, and those for JSON and JavaScript if the template starts with `<`.
pub(crate) fn read(outline: &Outline<'_>, places: &mut [Place]) {
    let is_page = matches!(outline.cursor().text().trim_ascii_start(), [b'<', ..]);
    if !is_page && !outline.has_first(&[Layer::Html]) {
        return;
    }
    // The previous hole's slot and offset, if its guard looks at several values together.
    let mut joined: Option<(usize, usize)> = None;
    let mut walk = HtmlWalk::new(outline);
    while let Some((slot, hole)) = walk.next() {
        match (hole.first(), places[slot].verdict) {
            _ if matches!(hole.form, Form::Raw) => {}
            (Some(Layer::Html), _) => {
                let mut around = around(&walk);
                let Some(rule) = html_rule(&walk, &mut around) else { continue };
                let start = walk.html.offset - walk.part_len;
                if let Some((previous, offset)) = joined
                    && previous + 1 == slot
                    && offset == start
                    && is_inside_part(walk.html.state)
                    && walk.html.part <= offset
                    && let Verdict::Guarded(guard) = &mut places[previous].verdict
                    && rule.joins
                {
                    guard.data |= Around::GOES_ON;
                    around.flags |= Around::CONTINUES;
                }
                joined = if rule.joins { Some((slot, walk.html.offset)) } else { None };
                places[slot] = Place::guarded(rule, around.data(), walk.html.cause());
            }
            (Some(Layer::JsonString), Verdict::Safe) if is_page => {
                places[slot] = json_place(&walk, hole.is_trusted)
            }
            (Some(Layer::JavaScriptString), _) if is_page => {
                if let Some(place) = javascript_place(&walk, hole.is_trusted) {
                    places[slot] = place;
                }
            }
            _ => {}
        }
    }
}

fn is_inside_part(state: HtmlState) -> bool {
    matches!(state, HtmlState::TagName | HtmlState::AttributeName | HtmlState::Value(_))
}

fn around(walk: &HtmlWalk<'_>) -> Around {
    let (quote, flags) = match walk.html.state {
        HtmlState::BeforeValue => (0, Around::UNQUOTED | Around::FIRST),
        HtmlState::Value(0) => (0, Around::UNQUOTED),
        HtmlState::Value(quote) => (quote, 0),
        HtmlState::TagOpen | HtmlState::TagName if walk.html.is_end_tag => (0, Around::END_TAG),
        _ => (0, 0),
    };
    Around { part_len: walk.part_len, quote, flags }
}

/// The guard for a value that is escaped as `Html`, unless the place is safe.
fn html_rule(walk: &HtmlWalk<'_>, around: &mut Around) -> Option<&'static Rule> {
    let html = &walk.html;
    Some(match html.state {
        HtmlState::Text => return None,
        HtmlState::TagOpen | HtmlState::TagName => &html::HTML_TAG_NAME,
        HtmlState::BeforeAttribute | HtmlState::AttributeName | HtmlState::AfterAttributeName => {
            &html::HTML_ATTRIBUTE_NAME
        }
        HtmlState::BeforeValue | HtmlState::Value(_) => return value_rule(walk),
        HtmlState::Comment | HtmlState::Bogus | HtmlState::Cdata => &html::HTML_COMMENT,
        HtmlState::Content(_)
            if html.is_after_angle
                && (html.recent.len > 0 || html.script_escapes > 0 || html.is_foreign()) =>
        {
            &html::HTML_NUMBER
        }
        HtmlState::Content(Content::Script) if html.is_after_angle && walk.quote().is_none() => {
            &html::HTML_NUMBER
        }
        HtmlState::Declaration | HtmlState::Content(_)
            if html.is_after_angle || matches!(html.state, HtmlState::Declaration) =>
        {
            around.flags |= Around::FIRST;
            &html::HTML_WORDS
        }
        HtmlState::Content(Content::Text) => return None,
        HtmlState::Content(Content::Script) if html.is_javascript() => script_rule(walk),
        HtmlState::Content(Content::Style) => &html::HTML_STYLE,
        HtmlState::Content(Content::Verbatim) => &html::HTML_STRING,
        HtmlState::Content(Content::Script) => &html::HTML_WORDS,
        HtmlState::Declaration | HtmlState::Lost => &html::HTML_UNKNOWN,
    })
}

fn value_rule(walk: &HtmlWalk<'_>) -> Option<&'static Rule> {
    let (html, is_first) = (&walk.html, matches!(walk.html.state, HtmlState::BeforeValue));
    let has_markup = !is_first && (html.has_markup || html.reference.is_some());
    Some(match (html.attribute(), if is_first { UrlStage::Start } else { html.url.stage }) {
        (
            Attribute::Url | Attribute::CodeUrl,
            UrlStage::Start | UrlStage::Scheme | UrlStage::MediaType,
        ) => &html::HTML_URL,
        (Attribute::Url | Attribute::CodeUrl, UrlStage::Code) => &html::HTML_WORDS,
        (Attribute::Handler, _) if has_markup => &html::HTML_WORDS,
        (Attribute::Handler, _) => script_rule(walk),
        (Attribute::Style, _) => &html::HTML_STYLE,
        (Attribute::Document, _) if has_markup => &html::HTML_UNKNOWN,
        (Attribute::Document, _) => &html::HTML_STRING,
        (Attribute::Animation, _) => &html::HTML_STYLE,
        _ if matches!(html.state, HtmlState::BeforeValue | HtmlState::Value(0)) => {
            &html::HTML_UNQUOTED
        }
        _ => return None,
    })
}

fn script_rule(walk: &HtmlWalk<'_>) -> &'static Rule {
    if walk.quote().is_some() {
        &html::HTML_STRING
    } else if walk.expression().is_ok() {
        &html::HTML_NUMBER
    } else {
        &html::HTML_WORDS
    }
}

fn json_place(walk: &HtmlWalk<'_>, is_trusted: bool) -> Place {
    let html = &walk.html;
    let is_script = match html.state {
        HtmlState::Content(Content::Script) => html.is_javascript(),
        HtmlState::Value(_) => matches!(html.attribute(), Attribute::Handler),
        _ => false,
    };
    if let Some((reason, cause)) = walk.sink().filter(|_| is_script && !is_trusted) {
        return Place::refused(reason, cause);
    }
    let rule = match html.state {
        // No tag has been seen, so this is not HTML after all. A syslog line, for one, starts with
        // `<14>`.
        HtmlState::Text if html.element.len == 0 => return Place::SAFE,
        _ if is_script && walk.expression().is_err() => &html::HTML_WORDS,
        HtmlState::Content(Content::Script) if html.is_javascript() => &html::HTML_JSON_IN_SCRIPT,
        HtmlState::Value(b'\'') | HtmlState::BeforeValue => match html.attribute() {
            Attribute::Harmless | Attribute::Other => &html::HTML_JSON_IN_MARKUP,
            Attribute::Handler if is_script => &html::HTML_JSON_IN_MARKUP,
            _ => &html::HTML_WORDS,
        },
        HtmlState::Text
        | HtmlState::Content(_)
        | HtmlState::Comment
        | HtmlState::Bogus
        | HtmlState::Cdata => &html::HTML_JSON_IN_MARKUP,
        _ => &html::HTML_UNKNOWN,
    };
    let quote = match html.state {
        HtmlState::BeforeValue => b'"',
        HtmlState::Value(quote) => quote,
        _ => 0,
    };
    Place::guarded(rule, Around { part_len: 0, quote, flags: 0 }.data(), html.cause())
}

/// The verdict on a `JavaScriptString` in a page, where only this reader knows what is a script.
/// Outside tags and scripts it gives `None`, since the layer writes no `<`, `>` or `&`.
fn javascript_place(walk: &HtmlWalk<'_>, is_trusted: bool) -> Option<Place> {
    let html = &walk.html;
    match (html.state, html.attribute()) {
        (HtmlState::Content(Content::Script), _) => {}
        (HtmlState::Value(b'\''), Attribute::Handler) if !html.has_markup => {}
        (HtmlState::Value(b'\''), Attribute::Harmless | Attribute::Other) => {
            return Some(Place::SAFE);
        }
        (HtmlState::Text | HtmlState::Content(_), _) => return None,
        _ => return Some(Place::refused(&OUTSIDE_SCRIPT, html.cause())),
    }
    Some(match walk.expression().err().or(walk.sink().filter(|_| !is_trusted)) {
        None => Place::SAFE,
        Some((reason, cause)) => Place::refused(reason, cause),
    })
}
