//! The reader for Perl source.
//!
//! Perl can't be lexed without running it: whether `/` divides or opens a pattern may depend on a
//! function's prototype. The reader goes on wherever the tokens alone decide, and otherwise gives
//! up.
//!
//! `lexer` passes each byte to `code`, `quoted` or `skipped`, which update the `state`. `holes`
//! turns that into a verdict.

mod code;
mod holes;
mod lexer;
mod quoted;
mod rules;
mod skipped;
mod state;

use slashfmt_core::escape::Layer;
use slashfmt_core::guards::limits::is_pattern;
pub(super) use state::Perl;

use crate::outline::{Form, Outline};
use crate::place::Place;

/// Judges the holes with `PerlString`. Those show that the template is Perl, so it also judges the
/// holes that have only a pattern layer.
pub(super) const fn read(outline: &Outline<'_>, places: &mut [Place]) {
    let (mut perl, mut cursor) = (Perl::START, outline.cursor());
    loop {
        let (mut text, mut offset) = (cursor.text(), cursor.offset());
        while let [byte, rest @ ..] = text {
            perl.byte(*byte, offset);
            (text, offset) = (rest, offset + 1);
        }
        let Some((slot, hole)) = cursor.take_hole() else { break };
        // Every hole counts, `:raw` ones too, so that a hole's index is its slot.
        perl.executed.holes = slot;
        match hole.first() {
            Some(Layer::PerlString) => places[slot] = perl.string_hole(),
            Some(first) if is_pattern(first) => places[slot] = perl.hole(hole.stack.layers()),
            _ if matches!(hole.form, Form::Raw) => {}
            _ => {
                perl.hole(hole.stack.layers());
            }
        }
        if !matches!(hole.form, Form::Value) {
            perl.optional_term();
        }
    }
    let mut slot = 0;
    while slot < places.len() {
        if matches!(outline.hole(slot).first(), Some(first) if is_pattern(first)) {
            places[slot] = perl.amend(slot, places[slot]);
        }
        slot += 1;
    }
}
