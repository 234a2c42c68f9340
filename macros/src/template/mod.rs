//! The template macros that do not escape.
//!
//! - `text` reads the template from a literal, a file or an environment variable.
//! - `check` parses the template into a [`Checked`], and `arguments` binds its placeholders to
//!   values.
//! - `constant` emits the code that checks a template which `text` can't read.
//! - `values` emits the code that borrows and prints the arguments.
//! - `expand`, `const_fill` and `unfilled` are the macros themselves.

mod arguments;
mod check;
pub(crate) mod const_fill;
pub(crate) mod constant;
pub(crate) mod expand;
mod text;
pub(crate) mod unfilled;
pub(crate) mod values;

pub(crate) use arguments::StyledArgument;
pub(crate) use check::{Checked, KnownTemplate, MAX_FAULTS, TemplateSource};
