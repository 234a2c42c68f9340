//! What the template's shell and the shells of its scripts all write to.

use core::ops::Range;

use super::usage::WordUsage;
use super::variables::{VariableKey, Variables};
use crate::interpolate::place::{Place, Verdict};

/// Something in a word that may bring an argument there.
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

    /// Adds a usage that only later text has shown.
    pub(super) const fn tighten(
        &mut self,
        source: ArgumentSource,
        usage: WordUsage,
        cause: Range<usize>,
    ) {
        match source {
            ArgumentSource::Variable(key) => self.variables.note(key, usage.for_variable()),
            ArgumentSource::Slot(slot) => match (self.places[slot].verdict, usage) {
                (Verdict::Refused(_), _) => {}
                (Verdict::Safe, _) | (_, WordUsage::Integer) => {
                    self.places[slot] = usage.place(cause)
                }
                (Verdict::Guarded(_), _) => self.places[slot] = WordUsage::Plain.place(cause),
            },
        }
    }
}
