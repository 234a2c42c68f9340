//! One reader for each target language. A reader goes through the template's own text,
//! follows its quotes, comments and the like, and judges the place of each hole whose first
//! layer belongs to its language.
//!
//! The macros and `Template::format_escaping_args` run the same readers, and so get the same
//! verdicts. When in doubt, they refuse. Their purpose is to catch the mistakes of a template's
//! author, who is trusted. They are not a sandbox for a hostile template.
#![no_std]

extern crate alloc;

mod awk;
mod commands;
mod html;
mod javascript;
mod json;
mod outline;
mod pattern;
mod perl;
mod place;
mod sed;
mod sql;
mod text;
mod url;
mod windows;
mod wrapper;
mod xml;

pub use commands::{Escapes, Rewritten, read_shell};
pub use html::{
    HtmlPlace, HtmlPlaces, HtmlRefusal, HtmlToken, HtmlType, html_places, html_tokens,
    is_void_element,
};
pub use outline::{Form, Hole, Outline};
pub use place::{Place, Verdict};
use slashfmt_core::escape::{Layer, Reason};
pub use wrapper::wrapper;

const GUARDED_LIST: Reason = Reason {
    summary: "as a list in a place where only some values are data",
    help: "remove the `...`, and pass one value",
};

/// Judges every placeholder. On entry, `places` holds a [`Place::SAFE`] for each slot.
///
/// The readers of outer languages run last, and may replace a verdict. For example, sed's reader
/// knows the delimiter around a pattern, which the pattern's reader does not.
pub fn read_places(outline: &Outline<'_>, places: &mut [Place]) {
    pattern::read(outline, places);
    if outline.has_first(&[Layer::SedPattern, Layer::SedReplacement, Layer::ExtendedRegex]) {
        sed::read(outline, places);
    }

    if outline.has_first(&[Layer::JsonString]) {
        json::read(outline, places);
    }
    if outline.has_first(&[Layer::JavaScriptString]) {
        javascript::read(outline, places);
    }
    if outline.has_first(&[Layer::Xml]) {
        xml::read(outline, places);
    }
    if outline.has_first(&[Layer::UrlComponent]) {
        url::read(outline, places);
    }
    if outline.has_first(&[Layer::SqlIdentifier, Layer::MySqlIdentifier]) {
        sql::read(outline, places);
    }
    if outline.has_first(&[Layer::WindowsArg]) {
        windows::read(outline, places);
    }
    if outline.has_first(&[Layer::PerlString]) {
        perl::read(outline, places);
    }
    commands::read(outline, places);
    if outline.has_first(&[Layer::Html, Layer::JsonString, Layer::JavaScriptString]) {
        html::read(outline, places);
    }
    refuse_guarded_lists(outline, places);
}

/// Also undoes any verdict on `:raw` text.
fn refuse_guarded_lists(outline: &Outline<'_>, places: &mut [Place]) {
    for (slot, place) in places.iter_mut().enumerate() {
        match (outline.hole(slot).form, place.guard()) {
            (Form::Raw, _) => *place = Place::SAFE,
            (Form::List, Some(guard)) if !guard.rule.takes_lists => {
                place.verdict = Verdict::Refused(&GUARDED_LIST);
            }
            _ => {}
        }
    }
}
