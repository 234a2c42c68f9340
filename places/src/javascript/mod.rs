//! The reader for JavaScript source. A value is a string literal, so it must stand where an
//! expression may start.

mod lexer;
mod reasons;
mod words;

pub(crate) use lexer::JavaScript;
use slashfmt_core::escape::Layer;

use super::neighbours::{following, is_for};
use crate::outline::{Form, Outline};
use crate::place::Place;

pub(super) const fn read(outline: &Outline<'_>, places: &mut [Place]) {
    // A template that starts with `<` is HTML, and that reader finds the scripts in it.
    if matches!(outline.cursor().text().trim_ascii_start(), [b'<', ..]) {
        return;
    }
    let (mut cursor, mut script) = (outline.cursor(), JavaScript::START);
    loop {
        script.read(cursor.text(), cursor.offset());
        let Some((slot, hole)) = cursor.take_hole() else { return };
        if matches!(hole.form, Form::Raw) {
            continue;
        }
        let after = match following(cursor) {
            Some(text) => text,
            None => b"''",
        };
        // A list may be empty, so it must end an item. Otherwise the next token could change its
        // meaning, as `/` would.
        let ends_item = matches!(words::next_token(after).0, [] | [b',' | b')' | b']', ..]);
        let place = match script.hole(after) {
            Err((reason, cause)) => Place::refused(reason, cause),
            Ok(()) if matches!(hole.form, Form::List) && !ends_item => {
                Place::refused(&reasons::LIST, cursor.offset()..cursor.offset())
            }
            Ok(()) => Place::SAFE,
        };
        if is_for(&hole, Layer::JavaScriptString) {
            places[slot] = place;
        }
    }
}
