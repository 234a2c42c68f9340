//! A script or pattern for another program, inside one word of a shell command.

use core::ops::Range;

use crate::escape::Layer;
use crate::interpolate::guard::rule;
use crate::interpolate::place::Place;

rule!(SCRIPT_PLAIN {
    joins: false,
    problem: "in code whose quoting is not known, where only letters, digits and `_` are data",
    help: "pass the value to the program as an argument of its own",
    check: |candidate| {
        let other = candidate.value.bytes().position(|b| !b.is_ascii_alphanumeric() && b != b'_');
        other.map_or(Ok(()), Err)
    },
});

/// The program that reads the word.
#[derive(Clone, Copy, Debug)]
pub(super) enum Program {
    Sed,
    Perl,
    Awk,
    Other,
}

/// Reads one word, as the shell hands it to a program.
#[derive(Clone, Copy)]
pub(super) struct Embedded {
    program: Program,
    is_empty: bool,
}

impl Embedded {
    pub(super) const fn new(program: Program) -> Self {
        Self { program, is_empty: true }
    }

    /// One byte of the word, after the shell has removed its quotes.
    pub(super) const fn byte(&mut self, _byte: u8, _offset: usize) {
        self.is_empty = false;
    }

    /// An expansion such as `$x`, whose text is not known.
    pub(super) const fn unknown(&mut self) {
        self.is_empty = false;
    }

    /// Judges a placeholder. `inner` are the layers left after the shell's. It never refuses.
    pub(super) const fn hole(&mut self, inner: &[Layer]) -> Place {
        let was_empty = core::mem::replace(&mut self.is_empty, false);
        if was_empty || !inner.is_empty() || matches!(self.program, Program::Other) {
            Place::SAFE
        } else {
            plain(0..0)
        }
    }
}

/// A guard for plain characters only.
pub(super) const fn plain(cause: Range<usize>) -> Place {
    Place::guarded(&SCRIPT_PLAIN, 0, cause)
}
