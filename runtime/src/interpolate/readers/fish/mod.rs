//! fish, from version 3.4 on. `script` follows quotes and splits words, and `command` judges them.

mod command;
mod programs;
pub(super) mod rules;
mod script;

use self::script::Script;
use super::embedded;
use super::neighbours::{following, is_for};
use crate::escape::Layer;
use crate::interpolate::outline::{Form, Outline};
use crate::interpolate::place::Place;

pub(super) const fn read(outline: &Outline<'_>, places: &mut [Place]) {
    let (mut cursor, mut script) = (outline.cursor(), Script::START);
    loop {
        script.read(cursor.text(), cursor.offset());
        let Some((slot, hole)) = cursor.take_hole() else { return };
        let offset = cursor.offset();
        if matches!(hole.form, Form::Raw) {
            script.raw();
            continue;
        }
        let place = script.hole(&hole, following(cursor), offset);
        match hole.first() {
            _ if is_for(&hole, Layer::Fish) => places[slot] = place,
            // Nothing quotes this value for fish.
            Some(layer) if !layer.wraps() => places[slot] = embedded::plain(offset..offset),
            _ => {}
        }
    }
}
