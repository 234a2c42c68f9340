//! The results that the `Shell` for the template shares with those for the scripts inside it.

use core::ops::Range;

use super::usage::WordUsage;
use super::variables::{VariableKey, Variables};
use crate::place::{Place, Verdict};

/// A way for an argument to get into a word: a placeholder, or a variable that may hold one.
#[derive(Clone, Copy)]
pub(super) enum ArgumentSource {
    Slot(usize),
    Variable(VariableKey),
}

pub(super) struct ShellFindings<'a> {
    pub(super) places: &'a mut [Place],
    pub(super) variables: Variables,
    /// Whether some argument is a pattern, so that every word has to be read as one.
    pub(super) has_patterns: bool,
}

impl<'a> ShellFindings<'a> {
    pub(super) const fn new(places: &'a mut [Place], has_patterns: bool) -> Self {
        Self { places, variables: Variables::NONE, has_patterns }
    }

    /// Applies a usage that only later text has revealed to a placeholder or variable already read.
    pub(super) const fn tighten(
        &mut self,
        source: ArgumentSource,
        usage: WordUsage,
        cause: Range<usize>,
    ) {
        match source {
            ArgumentSource::Variable(key) => self.variables.note(key, usage.for_variable()),
            ArgumentSource::Slot(slot) => match (self.places[slot].verdict, usage) {
                (Verdict::Refused(_) | Verdict::Integer(..) | Verdict::Script(_), _) => {}
                (Verdict::Safe, _) | (_, WordUsage::Integer) => {
                    self.places[slot] = usage.place(cause)
                }
                (Verdict::Guarded(_), _) => self.places[slot] = WordUsage::Plain.place(cause),
            },
        }
    }
}
