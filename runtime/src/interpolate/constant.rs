//! Runs the readers in constant evaluation, for a template that is a constant expression.

use super::insertion::Insertion;
use super::outline::{Hole, Outline};
use super::place::Place;
use super::readers::read_places;
use crate::constant::fail;
use crate::escape::{Escaper, Label};
use crate::syntax::{Compiled, Dialect, Scanner};

/// Gives the insertion for each slot. `holes` and `escapers` have an entry for each argument. A
/// refused place fails the build.
#[track_caller]
pub const fn constant_insertions<const SLOTS: usize>(
    source: &str,
    template: Compiled<'_>,
    holes: &[Hole],
    escapers: &[&'static Escaper],
) -> [Insertion<'static>; SLOTS] {
    let (outline, mut places) = (Outline { template, holes }, [Place::SAFE; SLOTS]);
    read_places(&outline, &mut places);
    let mut insertions =
        [Insertion { escaper: escapers[0], label: Label::Number(0), guard: None, in_query: false };
            SLOTS];
    let mut slot = 0;
    while slot < SLOTS {
        let (place, argument) = (&places[slot], template.slots[slot].1);
        if let Some(error) = place.refusal(holes[argument as usize].first()) {
            fail(&place.report(&error, Scanner::new(source, Dialect::Constant), slot));
        }
        insertions[slot] = Insertion {
            escaper: escapers[argument as usize],
            label: Label::Number(argument),
            guard: place.guard(),
            in_query: place.in_query,
        };
        slot += 1;
    }
    insertions
}
