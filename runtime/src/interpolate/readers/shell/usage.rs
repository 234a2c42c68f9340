//! What a shell does with a word: takes it as data, or evaluates it in some way.

use crate::interpolate::readers::embedded::Program;

#[derive(Clone, Copy, Debug)]
pub(super) enum WordUsage {
    Data,
    /// Arithmetic.
    Integer,
    /// Arithmetic where a fraction makes sense, as in `printf %f`.
    Decimal,
    /// The name of a variable that gets a value.
    Name,
    /// The name of a variable that is only looked at or removed.
    Reference,
    /// A name or an assignment, after `export` and its like.
    Declaration,
    /// What `declare` gives to an array.
    Array,
    /// Text that may be expanded a second time, such as a prompt.
    Expanded,
    /// A word that a builtin would take as an option if it started with `-`.
    NotOption,
    /// A word that `test` may take as an operator.
    Operator,
    /// `printf`'s format.
    Format,
    /// What `printf` prints with a format that has a placeholder.
    Formatted,
    /// A script for a shell. As the usage of one place, the start of a command in it.
    Script,
    /// A later place in a script for a shell. With `several`, a space only starts another argument.
    Words {
        several: bool,
    },
    /// Between these quotes, in a script for a shell.
    Quoted(u8),
    /// A script that `Embedded` reads.
    Embedded(Program),
    /// A script in a language that has no reader here.
    Foreign,
    /// Code of which nothing more is known.
    Plain,
}

impl WordUsage {
    pub(super) const fn is_data(self) -> bool {
        matches!(self, Self::Data)
    }

    /// The usage of a variable that is used in both ways.
    pub(super) const fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::Data, usage) | (usage, Self::Data) => usage,
            (Self::Integer, _) | (_, Self::Integer) => Self::Integer,
            (Self::Decimal, _) | (_, Self::Decimal) => Self::Decimal,
            (Self::Name, _) | (_, Self::Name) => Self::Name,
            (Self::Reference, _) | (_, Self::Reference) => Self::Reference,
            (Self::Expanded, Self::Expanded) => Self::Expanded,
            (Self::Script, Self::Script) => Self::Script,
            _ => Self::Plain,
        }
    }

    /// What follows for a variable that is expanded in a place with this usage.
    pub(super) const fn for_variable(self) -> Self {
        match self {
            Self::Integer | Self::Decimal | Self::Name | Self::Reference | Self::Script => self,
            Self::Expanded | Self::Declaration | Self::Array => Self::Expanded,
            // The value may be `-v` with a subscript.
            Self::Format | Self::NotOption => Self::Expanded,
            Self::Words { .. } | Self::Quoted(_) | Self::Plain => Self::Plain,
            _ => Self::Data,
        }
    }

    /// What follows for `echo` in a `$(…)` with this usage. A pipeline may turn any text into a
    /// number, so this does not ask for one.
    pub(super) const fn for_output(self) -> Self {
        match self.for_variable() {
            Self::Data => Self::Data,
            Self::Script | Self::Plain => Self::Plain,
            _ => Self::Expanded,
        }
    }
}
