//! What a shell does with a word: takes it as data, or evaluates it in some way.

use slashfmt_core::guards::Program;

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
    /// The value that `declare` assigns to an array. bash expands it if it starts with `(`.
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
    /// A script for a shell. For a single placeholder, it means that the value starts a command in
    /// that script.
    Script,
    /// A place in a script for a shell, after the start of a command. With `several`, the value may
    /// have spaces, since they only start another argument.
    Words {
        several: bool,
    },
    /// Between these quotes, in a script for a shell.
    Quoted(u8),
    /// A script for sed, awk or Perl, which `EmbeddedProgram` reads.
    Embedded(Program),
    /// A script in a language that has no reader here.
    Foreign,
    /// Text that may be run, in a way that is not known. Only a plain word is safe.
    Plain,
}

impl WordUsage {
    pub(super) const fn is_data(self) -> bool {
        matches!(self, Self::Data)
    }

    /// Combines two usages of one variable into one that is safe for both.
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

    /// The usage that a variable gets from being expanded in a word with this usage.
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

    /// The usage of what `echo` prints inside a `$(…)` with this usage. A pipeline may turn any
    /// text into a number, so this never demands a number.
    pub(super) const fn for_output(self) -> Self {
        match self.for_variable() {
            Self::Data => Self::Data,
            Self::Script | Self::Plain => Self::Plain,
            _ => Self::Expanded,
        }
    }
}
