//! A script or pattern for another program, inside one word of a shell command.

use core::ops::Range;

use slashfmt_core::escape::{Layer, Reason};
use slashfmt_core::guards::{Program, SCRIPT_PLAIN};

use crate::place::Place;

const IN_SCRIPT: Reason = Reason {
    problem: "in a script for sed, Perl or awk",
    help: "build the script with a call of its own",
};

/// Reads one word, as the shell hands it to a program. It refuses any value in a script.
#[derive(Clone, Copy)]
pub(super) struct EmbeddedProgram(Program);

impl EmbeddedProgram {
    pub(super) const fn new(program: Program) -> Self {
        Self(program)
    }

    pub(super) const fn byte(&mut self, _: u8, _: usize) {}

    pub(super) const fn unknown(&mut self) {}

    pub(super) const fn hole(&mut self, _: &[Layer]) -> Place {
        if matches!(self.0, Program::Other) {
            Place::SAFE
        } else {
            Place::refused(&IN_SCRIPT, 0..0)
        }
    }

    pub(super) const fn amend(&self, _: usize, place: Place) -> Place {
        place
    }
}

/// A guard that accepts only letters, digits and `_`.
pub(super) const fn plain(cause: Range<usize>) -> Place {
    Place::guarded(&SCRIPT_PLAIN, 0, cause)
}
