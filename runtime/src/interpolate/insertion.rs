//! The escaper and guard for one placeholder.

use slashfmt_core::escape::{Label, SedLiteral};
use slashfmt_core::guards::Guard;

use crate::escape::{Escaper, Shared};

/// How one placeholder's value is checked and escaped. Expansions build these as constants.
#[derive(Clone, Copy)]
pub struct Insertion<'a> {
    /// Escapes the value. For `:raw`, it has no layers.
    pub escaper: &'a Escaper,
    /// The guard, if the place has one.
    pub guard: Option<Guard>,
    /// How `fmt_shell!` writes the value for sed, before the escaper gets it.
    pub sed: Option<SedLiteral>,
    /// Whether it comes after a URL's `?` or `#`.
    pub in_query: bool,
    /// What goes between the items, if the argument is a list.
    pub separator: &'a str,
}

impl<const CODE: u64, const POOL: usize, const TABLES: usize> Shared<CODE, POOL, TABLES> {
    /// For a single value in a safe place. A call that names this builds sooner than one that spells
    /// out the fields.
    pub const PLAIN: Insertion<'static> = Insertion {
        escaper: Self::ESCAPER,
        guard: None,
        sed: None,
        in_query: false,
        separator: "",
    };
}

/// What an error calls the argument of `slot`. `labels` has a name or a position for each slot, with
/// spaces between them.
#[cold]
pub(super) fn nth_label(labels: &'static str, slot: usize) -> Label {
    let word = labels.split(' ').nth(slot).unwrap_or_default();
    word.parse().map_or(Label::Name(word), Label::Number)
}
