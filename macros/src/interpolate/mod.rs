//! `fmt_escaped!` and `write_escaped!`: `check` finds how each argument is escaped, `places` runs
//! the readers, and `expand` writes the code.

mod check;
pub(crate) mod expand;
mod places;
