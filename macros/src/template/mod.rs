//! The template macros that do not escape.
//!
//! - `check` parses the template into a [`Checked`], and `arguments` binds its placeholders to
//!   values.
//! - `constant` emits the code that checks a template which is not a literal.
//! - `values` emits the code that borrows and prints the arguments.
//! - `expand`, `const_fill` and `unfilled` are the macros themselves.

mod arguments;
mod check;
pub(crate) mod const_fill;
pub(crate) mod constant;
pub(crate) mod expand;
pub(crate) mod unfilled;
pub(crate) mod values;

pub(crate) use arguments::StyledArgument;
pub(crate) use check::{Checked, KnownTemplate, MAX_FAULTS, TemplateSource, with_doubling};
