//! The template macros that escape their arguments.
//!
//! For `fmt_escaped!` and `write_escaped!`, `check` finds each argument's layers, `places` runs the
//! readers on the template, `types` checks the arguments that must be integers or scripts, and
//! `expand` writes the code. `html` is `fmt_html!`.

mod check;
pub(crate) mod expand;
pub(crate) mod html;
mod places;
pub(crate) mod shell;
mod types;
