//! Holes whose text a script turns out to run.

use slashfmt_core::guards::SCRIPT_EXECUTED;
use slashfmt_core::guards::limits::ONLY_WORD;

use crate::place::Place;

/// The holes whose text turns out to be run, because an `e` flag follows them, as in `s/a/{1}/e`.
#[derive(Clone, Copy)]
pub(super) struct Executed {
    /// How many holes have been read.
    pub(super) holes: usize,
    first: usize,
    end: usize,
    offset: usize,
}

impl Executed {
    pub(super) const NONE: Self = Self { holes: 0, first: usize::MAX, end: 0, offset: 0 };

    /// Notes that the `e` at `offset` runs every hole from the index `first` up to here.
    pub(super) const fn mark(&mut self, first: usize, offset: usize) {
        if first < self.holes {
            let first = if first < self.first { first } else { self.first };
            *self = Self { first, end: self.holes, offset, ..*self };
        }
    }

    /// The final verdict on the hole with the index `nth`, which was given `place` when it was
    /// read.
    pub(super) const fn amend(&self, nth: usize, place: Place) -> Place {
        if nth < self.first || nth >= self.end {
            return place;
        }
        let data = if let Some(guard) = place.guard() { guard.data } else { 0 };
        Place::guarded(&SCRIPT_EXECUTED, data | ONLY_WORD as u64, self.offset..self.offset + 1)
    }
}
