//! `fmt_escaped!` and `write_escaped!`: `check` finds how each argument is escaped, `places` runs
//! the readers, and `expand` writes the code. `html` is `fmt_html!`.

mod check;
pub(crate) mod expand;
pub(crate) mod html;
mod places;
