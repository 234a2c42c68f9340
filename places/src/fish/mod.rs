//! The reader for fish, from version 3.4 on. `script` follows quotes and splits words, and
//! `command` judges each word, with the help of the list in `programs`.

mod command;
mod rules;
mod script;

use core::ops::Range;

use slashfmt_core::escape::Layer;

use self::script::FishScript;
use super::embedded::{self, EmbeddedProgram};
use super::neighbours::{following, is_for};
use crate::outline::{Form, Outline};
use crate::place::{Place, Verdict};

pub(super) const fn read(outline: &Outline<'_>, places: &mut [Place]) {
    let (mut cursor, mut script) = (outline.cursor(), FishScript::START);
    // The slots that the present word's reader has seen.
    let mut slots = 0..0;
    loop {
        script.read(cursor.text(), cursor.offset());
        let next = cursor.take_hole();
        if next.is_none() {
            script.finish();
        }
        if let Some(word) = script.finished.take() {
            amend(&word, slots.start..slots.end, outline, places);
            slots.start = slots.end;
        }
        let Some((slot, hole)) = next else { return };
        slots.end = slot + 1;
        let offset = cursor.offset();
        if matches!(hole.form, Form::Raw) {
            script.raw();
            continue;
        }
        let place = script.hole(&hole, following(cursor), offset);
        match hole.first() {
            _ if is_for(&hole, Layer::Fish) => places[slot] = place,
            // This value has no layer that quotes it for fish.
            Some(layer) if !layer.wraps() => places[slot] = embedded::plain(offset..offset),
            _ => {}
        }
    }
}

/// Lets the end of a word change the verdicts in it, as the `e` of sed's `s/a/{1}/e` does.
const fn amend(
    word: &EmbeddedProgram,
    slots: Range<usize>,
    outline: &Outline<'_>,
    places: &mut [Place],
) {
    let (mut slot, mut nth) = (slots.start, 0);
    while slot < slots.end {
        let hole = outline.hole(slot);
        if is_for(&hole, Layer::Fish) && !matches!(places[slot].verdict, Verdict::Refused(_)) {
            places[slot] = word.amend(nth, places[slot]);
        }
        nth += !matches!(hole.form, Form::Raw) as usize;
        slot += 1;
    }
}
