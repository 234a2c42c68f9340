//! The variants of the grammar.

/// Which forms a template may have, and who reads its errors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// Only numbered placeholders, such as `{1}`.
    Numbered,
    /// A literal in a macro: names, `{}` and the whole of `format!`'s spec.
    Macro,
    /// What an end user writes: names from a list, `{}`, literal specs, `\t` and `\n`.
    Named,
    /// A text in a catalog of the macro style: names, padding, a precision, and the type `n`.
    Catalog,
}

impl Dialect {
    /// Whether placeholders may have names and specs.
    pub(super) const fn has_names(self) -> bool {
        matches!(self, Self::Macro | Self::Named | Self::Catalog)
    }

    /// Whether a placeholder may say `:trusted`.
    pub(super) const fn has_trust(self) -> bool {
        matches!(self, Self::Macro | Self::Named)
    }

    /// Whether `\{name}` is a fault even in a template that has no other name.
    pub(super) const fn refuses_escaped_names(self) -> bool {
        matches!(self, Self::Macro | Self::Named)
    }

    /// Whether people who are not programmers write this dialect. Names may then hold `-` and `.`.
    pub(super) const fn is_for_users(self) -> bool {
        matches!(self, Self::Named | Self::Catalog)
    }
}
