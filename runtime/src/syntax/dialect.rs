//! The variants of the grammar.

/// Which forms a template may have, and who reads its errors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// `{1}` and nothing more.
    Numbered,
    /// The same, in a constant expression that was given to a macro.
    Constant,
    /// A literal in a macro: names, `{}` and the whole of `format!`'s spec.
    Macro,
    /// What an end user writes: names from a list, `{}`, literal specs, `\t` and `\n`.
    Named,
}

impl Dialect {
    /// Whether placeholders may have names and specs.
    pub(super) const fn has_names(self) -> bool {
        matches!(self, Self::Macro | Self::Named)
    }
}
