//! The escaper and guard for one placeholder.

use slashfmt_core::escape::{Label, SedLiteral};
use slashfmt_core::guards::Guard;

use crate::escape::Escaper;

/// How one placeholder's value is checked and escaped. Expansions build these as constants.
#[derive(Clone, Copy)]
pub struct Insertion<'a> {
    /// Escapes the value. For `:raw`, it has no layers.
    pub escaper: &'a Escaper,
    /// The name or number by which an error refers to the argument.
    pub label: Label,
    /// The guard, if the place has one.
    pub guard: Option<Guard>,
    /// How `fmt_shell!` writes the value for sed, before the escaper gets it.
    pub sed: Option<SedLiteral>,
    /// Whether it comes after a URL's `?` or `#`.
    pub in_query: bool,
    /// What goes between the items, if the argument is a list.
    pub separator: &'a str,
}
