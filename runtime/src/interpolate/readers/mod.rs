//! One reader for each target language. A reader is a small lexer: it goes through the template's
//! own text, tracks quotes, comments and the like, and judges the place of each hole whose first
//! layer belongs to its language.
//!
//! The readers are `const`, so the macros, constant evaluation and a running program get the same
//! verdicts. When in doubt, they refuse. Their purpose is to catch the mistakes of a template's
//! author, who is trusted. They are not a sandbox for a hostile template.

mod awk;
mod bytes;
mod embedded;
mod fish;
mod html;
mod javascript;
mod json;
mod launcher;
mod limits;
mod neighbours;
mod pattern;
mod perl;
mod powershell;
mod sed;
mod shell;
mod sql;
mod url;
mod windows;
mod xml;

use super::outline::{Form, Outline};
use super::place::{Place, Verdict};
use crate::escape::{Layer, Reason};

pub use html::{
    HtmlContext, HtmlRefusal, HtmlToken, constant_html_contexts, html_contexts, html_tokens,
};

/// Every guard's rule, under the name that expansions use.
pub mod guards {
    pub use super::awk::{AWK_CODE, AWK_QUOTED};
    pub use super::embedded::SCRIPT_PLAIN;
    pub use super::fish::rules::{FISH_COMMAND, FISH_NAME, FISH_NUMBER, FISH_OPERAND, FISH_WORD};
    pub use super::html::rules::*;
    pub use super::limits::SCRIPT_EXECUTED;
    pub use super::pattern::rules::*;
    pub use super::perl::rules::{PERL_ATTRIBUTE, PERL_CODE, PERL_QUOTED, PERL_WORD};
    pub use super::sed::rules::*;
    pub use super::shell::guards::*;
    pub use super::shell::script_option::SHELL_SCRIPT_OPTION;
    pub use super::url::rules::URL_SEGMENT;
    pub use super::windows::WINDOWS_PROGRAM;
}

const GUARDED_LIST: Reason = Reason {
    problem: "as a list in a place where only some values are data",
    help: "remove the `...`, and pass one value",
};

/// Judges every placeholder. On entry, `places` holds a [`Place::SAFE`] for each slot.
///
/// The readers of outer languages run last, and may replace a verdict. For example, sed's reader
/// knows the delimiter around a pattern, which the pattern's reader does not.
pub const fn read_places(outline: &Outline<'_>, places: &mut [Place]) {
    pattern::read(outline, places);
    if outline.has_first(&[Layer::SedPattern, Layer::SedReplacement]) {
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
    if outline.has_first(&[Layer::SqlIdentifier]) {
        sql::read(outline, places);
    }
    if outline.has_first(&[Layer::WindowsArg]) {
        windows::read(outline, places);
    }
    if outline.has_first(&[Layer::PowerShell]) {
        powershell::read(outline, places);
    }

    if outline.has_first(&[Layer::PerlString]) {
        perl::read(outline, places);
    }

    if outline.has_first(&[Layer::PosixShell, Layer::PosixShellDoubleQuoted]) {
        shell::read(outline, places);
    }

    if outline.has_first(&[Layer::Html, Layer::JsonString, Layer::JavaScriptString]) {
        html::read(outline, places);
    }

    if outline.has_first(&[Layer::Fish]) {
        fish::read(outline, places);
    }

    let mut slot = 0;
    while slot < places.len() {
        match (outline.hole(slot).form, places[slot].verdict) {
            (Form::Raw, _) => places[slot] = Place::SAFE,
            (Form::List, Verdict::Guarded(_)) => {
                places[slot].verdict = Verdict::Refused(&GUARDED_LIST)
            }
            _ => {}
        }
        slot += 1;
    }
}
