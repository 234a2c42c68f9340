//! The template macros.
//!
//! `check` turns operands into a [`Checked`] template, whose placeholders `arguments` binds to
//! values. `constant` leaves to constant evaluation what a macro can't read. `values` writes the
//! code that borrows and prints the arguments, and `expand`, `const_fill` and `unfilled` write each
//! macro's own.

mod arguments;
mod check;
pub(crate) mod const_fill;
pub(crate) mod constant;
pub(crate) mod expand;
pub(crate) mod unfilled;
pub(crate) mod values;

pub(crate) use arguments::StyledArgument;
pub(crate) use check::{Checked, MAX_FAULTS, TemplateSource, with_doubling};
