//! The reader for sed scripts.
//!
//! It reads the template twice, because only the whole text shows whether it is a script, and
//! whether an `e` flag runs a value.

mod script;

pub(super) use script::Sed;

use crate::outline::{Form, Outline};
use crate::place::Place;

/// Judges the holes of a script. A template such as `^{1}$` is only a piece of a pattern or
/// replacement, and keeps the verdicts of the patterns' reader.
pub(super) const fn read(outline: &Outline<'_>, places: &mut [Place]) {
    let whole = walk(outline, None, places);
    if whole.is_script() {
        walk(outline, Some(&whole), places);
    }
}

/// Reads the template. In the second pass, `whole` is the state at the end of the first, and the
/// verdicts are written.
const fn walk(outline: &Outline<'_>, whole: Option<&Sed>, places: &mut [Place]) -> Sed {
    let (mut sed, mut cursor, mut nth) = (Sed::START, outline.cursor(), 0);
    loop {
        let (mut text, mut offset) = (cursor.text(), cursor.offset());
        while let [byte, rest @ ..] = text {
            sed.byte(*byte, offset);
            (text, offset) = (rest, offset + 1);
        }
        let Some((slot, hole)) = cursor.take_hole() else { return sed };
        if matches!(hole.form, Form::Raw) {
            continue;
        }
        let place = sed.hole(hole.stack.layers());
        if let (Some(whole), Some(first)) = (whole, hole.first())
            && slashfmt_core::guards::limits::is_pattern(first)
        {
            places[slot] = whole.amend(nth, place);
        }
        nth += 1;
    }
}
