//! The verdicts for `fmt_escaped!`, whose layers escape a value in one way wherever it stands.

use super::rules::{self, Around};
use super::tokenizer::State;
use super::url::Stage;
use super::vocabulary::{Attribute, Content};
use super::walk::Walk;
use crate::escape::{Layer, Reason};
use crate::interpolate::guard::Rule;
use crate::interpolate::outline::{Form, Outline};
use crate::interpolate::place::{Place, Verdict};

const OUTSIDE_SCRIPT: Reason = Reason {
    problem: "in a part of a tag where its own quotes would be read as HTML",
    help: "put it in a `<script>`, or in single quotes as a handler or a `data-` attribute",
};

/// Judges the holes for `Html`, and those for JSON and JavaScript if the template starts with `<`.
pub(in crate::interpolate::readers) const fn read(outline: &Outline<'_>, places: &mut [Place]) {
    let is_page = matches!(outline.cursor().text().trim_ascii_start(), [b'<', ..]);
    if !is_page && !outline.has_first(&[Layer::Html]) {
        return;
    }
    // The previous hole's slot, and where its name or URL starts, if its guard joins values.
    let mut joined: Option<(usize, usize)> = None;
    let mut walk = Walk::new(outline);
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
            (Some(Layer::JsonString), Verdict::Safe) if is_page => places[slot] = json_place(&walk),
            (Some(Layer::JavaScriptString), _) if is_page => {
                if let Some(place) = javascript_place(&walk) {
                    places[slot] = place;
                }
            }
            _ => {}
        }
    }
}

const fn is_inside_part(state: State) -> bool {
    matches!(state, State::TagName | State::AttributeName | State::Value(_))
}

const fn around(walk: &Walk<'_>) -> Around {
    let (quote, flags) = match walk.html.state {
        State::BeforeValue => (0, Around::UNQUOTED | Around::FIRST),
        State::Value(0) => (0, Around::UNQUOTED),
        State::Value(quote) => (quote, 0),
        State::TagOpen | State::TagName if walk.html.is_end_tag => (0, Around::END_TAG),
        _ => (0, 0),
    };
    Around { part_len: walk.part_len, quote, flags }
}

/// The guard for a value that is escaped as `Html`, unless the place is safe.
const fn html_rule(walk: &Walk<'_>, around: &mut Around) -> Option<&'static Rule> {
    let html = &walk.html;
    Some(match html.state {
        State::Text => return None,
        State::TagOpen | State::TagName => &rules::HTML_TAG_NAME,
        State::BeforeAttribute | State::AttributeName | State::AfterAttributeName => {
            &rules::HTML_ATTRIBUTE_NAME
        }
        State::BeforeValue | State::Value(_) => return value_rule(walk),
        State::Comment | State::Bogus | State::Cdata => &rules::HTML_COMMENT,
        State::Content(_)
            if html.is_after_angle
                && (html.recent.len > 0 || html.script_escapes > 0 || html.is_foreign()) =>
        {
            &rules::HTML_NUMBER
        }
        State::Content(Content::Script) if html.is_after_angle && walk.quote().is_none() => {
            &rules::HTML_NUMBER
        }
        State::Declaration | State::Content(_)
            if html.is_after_angle || matches!(html.state, State::Declaration) =>
        {
            around.flags |= Around::FIRST;
            &rules::HTML_WORDS
        }
        State::Content(Content::Text) => return None,
        State::Content(Content::Script) if html.is_javascript() => script_rule(walk),
        State::Content(Content::Style) => &rules::HTML_STYLE,
        State::Content(Content::Verbatim) => &rules::HTML_STRING,
        State::Content(Content::Script) => &rules::HTML_WORDS,
        State::Declaration | State::Lost => &rules::HTML_UNKNOWN,
    })
}

const fn value_rule(walk: &Walk<'_>) -> Option<&'static Rule> {
    let (html, is_first) = (&walk.html, matches!(walk.html.state, State::BeforeValue));
    let has_markup = !is_first && (html.has_markup || html.reference.is_some());
    Some(match (html.attribute(), if is_first { Stage::Start } else { html.url.stage }) {
        (Attribute::Url | Attribute::CodeUrl, Stage::Start | Stage::Scheme | Stage::MediaType) => {
            &rules::HTML_URL
        }
        (Attribute::Url | Attribute::CodeUrl, Stage::Code) => &rules::HTML_WORDS,
        (Attribute::Handler, _) if has_markup => &rules::HTML_WORDS,
        (Attribute::Handler, _) => script_rule(walk),
        (Attribute::Style, _) => &rules::HTML_STYLE,
        (Attribute::Document, _) if has_markup => &rules::HTML_UNKNOWN,
        (Attribute::Document, _) => &rules::HTML_STRING,
        (Attribute::Animation, _) => &rules::HTML_STYLE,
        _ if matches!(html.state, State::BeforeValue | State::Value(0)) => &rules::HTML_UNQUOTED,
        _ => return None,
    })
}

const fn script_rule(walk: &Walk<'_>) -> &'static Rule {
    if walk.quote().is_some() {
        &rules::HTML_STRING
    } else if walk.expression().is_ok() {
        &rules::HTML_NUMBER
    } else {
        &rules::HTML_WORDS
    }
}

const fn json_place(walk: &Walk<'_>) -> Place {
    let html = &walk.html;
    let is_script = match html.state {
        State::Content(Content::Script) => html.is_javascript(),
        State::Value(_) => matches!(html.attribute(), Attribute::Handler),
        _ => false,
    };
    let rule = match html.state {
        // No tag has come, so this is no page: a syslog line starts with `<14>`.
        State::Text if html.element.len == 0 => return Place::SAFE,
        _ if is_script && walk.expression().is_err() => &rules::HTML_WORDS,
        State::Content(Content::Script) if html.is_javascript() => &rules::HTML_JSON_IN_SCRIPT,
        State::Value(b'\'') | State::BeforeValue => match html.attribute() {
            Attribute::Harmless | Attribute::Other => &rules::HTML_JSON_IN_MARKUP,
            Attribute::Handler if is_script => &rules::HTML_JSON_IN_MARKUP,
            _ => &rules::HTML_WORDS,
        },
        State::Text | State::Content(_) | State::Comment | State::Bogus | State::Cdata => {
            &rules::HTML_JSON_IN_MARKUP
        }
        _ => &rules::HTML_UNKNOWN,
    };
    let quote = match html.state {
        State::BeforeValue => b'"',
        State::Value(quote) => quote,
        _ => 0,
    };
    Place::guarded(rule, Around { part_len: 0, quote, flags: 0 }.data(), html.cause())
}

/// The JavaScript reader took the whole page for a script, so this one knows better. Outside of
/// tags and scripts it has nothing to add, since the layer writes no `<`, `>` or `&`.
const fn javascript_place(walk: &Walk<'_>) -> Option<Place> {
    let html = &walk.html;
    match (html.state, html.attribute()) {
        (State::Content(Content::Script), _) => {}
        (State::Value(b'\''), Attribute::Handler) if !html.has_markup => {}
        (State::Value(b'\''), Attribute::Harmless | Attribute::Other) => {
            return Some(Place::SAFE);
        }
        (State::Text | State::Content(_), _) => return None,
        _ => return Some(Place::refused(&OUTSIDE_SCRIPT, html.cause())),
    }
    Some(match walk.expression() {
        Ok(()) => Place::SAFE,
        Err((reason, cause)) => Place::refused(reason, cause),
    })
}
