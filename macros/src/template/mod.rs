//! The template macros: `check` turns operands into a [`Checked`] template, `constant` leaves to
//! constant evaluation what it can't read, and `expand` writes each macro's code.

mod check;
pub(crate) mod constant;
pub(crate) mod expand;

pub(crate) use check::{Checked, MAX_FAULTS, Source};
