//! The reader for JSON. A value is a whole string with its own quotes, so it must stand outside the
//! template's strings.

use slashfmt_core::escape::{Layer, Reason};

use super::neighbours::is_for;
use crate::outline::{Form, Outline};
use crate::place::Place;

const IN_STRING: Reason = Reason {
    problem: "inside the template's own quotes",
    help: "the argument brings its own quotes; remove the template's, and pass the whole string as the argument",
};
const AFTER_BACKSLASH: Reason =
    Reason { problem: "right after `\\`", help: "remove the `\\`, which JSON has only in strings" };
const AFTER_DOLLAR: Reason =
    Reason { problem: "right after `$`", help: "remove the `$`; a placeholder needs none" };

pub(super) const fn read(outline: &Outline<'_>, places: &mut [Place]) {
    let (mut cursor, mut opening_quote) = (outline.cursor(), None);
    loop {
        let (text, start) = (cursor.text(), cursor.offset());
        let Some((slot, hole)) = cursor.take_hole() else { return };
        let (mut rest, end) = (text, start + text.len());
        loop {
            rest = match (rest, opening_quote) {
                ([b'\\', _, rest @ ..], Some(_)) => rest,
                ([b'"', rest @ ..], Some(_)) => {
                    opening_quote = None;
                    rest
                }
                ([b'"', rest @ ..], None) => {
                    opening_quote = Some(end - rest.len() - 1);
                    rest
                }
                ([_, rest @ ..], _) => rest,
                ([], _) => break,
            };
        }
        if is_for(&hole, Layer::JsonString) && !matches!(hole.form, Form::Raw) {
            places[slot] = match (opening_quote, text) {
                (Some(quote), _) => Place::refused(&IN_STRING, quote..quote + 1),
                (None, [.., b'\\']) => Place::refused(&AFTER_BACKSLASH, end - 1..end),
                (None, [.., b'$']) => Place::refused(&AFTER_DOLLAR, end - 1..end),
                (None, _) => Place::SAFE,
            };
        }
    }
}
