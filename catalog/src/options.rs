//! What the caller of `catalog!` can choose.

/// The options of one catalog.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The tag of the locale that the others are translated from, in any spelling.
    pub source: String,
    /// How the texts write their placeholders.
    pub syntax: Syntax,
    /// `faults = "fallback"`: a faulty translation counts as absent.
    pub skip_faults: bool,
    /// `unused = "allow"`: a text may drop placeholders.
    pub allow_unused: bool,
    /// `missing = "deny"`: every locale must have every message.
    pub deny_missing: bool,
}

impl Options {
    /// A skipped translation is an absent one, so `missing = "deny"` keeps its fault an error.
    pub(crate) fn skips_faults(&self) -> bool {
        self.skip_faults && !self.deny_missing
    }
}

/// A way of writing placeholders.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Syntax {
    /// slashfmt's own, read strictly: `{1}` is the first argument, and a backslash escapes.
    #[default]
    Strict,
    /// That of .NET: `{0}` is the first argument, and a brace is doubled.
    Dotnet,
}
