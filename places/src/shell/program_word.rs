//! A shell word that is a pattern, or a script for sed, Perl or awk. Later text in the word can
//! change a verdict, as the `e` in `s/a/{1}/e` does, so this remembers the word's slots until it
//! ends.

use slashfmt_core::escape::Layer;
use slashfmt_core::guards::Program;

use crate::embedded::{EmbeddedProgram, plain};
use crate::place::{Place, Verdict};

#[derive(Clone, Copy)]
pub(super) struct ProgramWord {
    pub(super) reader: EmbeddedProgram,
    first_slot: usize,
    /// Bit `n` is set if slot `first_slot + n` is in this word itself, and not in a `$(…)` inside
    /// it.
    slots: u128,
    /// The bits of `slots` whose value has no shell layer. Their guard has to satisfy the shell
    /// too.
    bare: u128,
}

impl ProgramWord {
    pub(super) const fn new(program: Program) -> Self {
        Self { reader: EmbeddedProgram::new(program), first_slot: 0, slots: 0, bare: 0 }
    }

    pub(super) const fn hole(
        &mut self,
        slot: usize,
        layers: &[Layer],
        is_bare: bool,
        at: usize,
    ) -> Place {
        if self.slots == 0 {
            self.first_slot = slot;
        }
        let (place, bit) = (self.reader.hole(layers), slot - self.first_slot);
        if bit >= u128::BITS as usize {
            return plain(at..at);
        }
        self.slots |= 1 << bit;
        self.bare |= (is_bare as u128) << bit;
        place
    }

    /// Gives the word's placeholders their final verdicts. The word ends at `at`.
    pub(super) const fn end(&mut self, places: &mut [Place], at: usize) {
        let mut nth = 0;
        while self.slots != 0 {
            let bit = self.slots.trailing_zeros();
            let place = &mut places[self.first_slot + bit as usize];
            if self.bare >> bit & 1 == 1 {
                if !matches!(self.reader.amend(nth, Place::SAFE).verdict, Verdict::Safe) {
                    *place = plain(at..at);
                }
            } else if !matches!(place.verdict, Verdict::Refused(_)) {
                *place = self.reader.amend(nth, *place);
            }
            (self.slots, nth) = (self.slots & (self.slots - 1), nth + 1);
        }
    }
}
