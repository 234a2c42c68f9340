//! The words that give a variable a value or an attribute.

use super::command::Command;
use super::findings::Findings;
use super::programs::Role;
use super::usage::Usage;
use super::variables::{self, EMPTY, INPUT, IS_ARRAY, IS_ASSOCIATIVE, Key, extend};

impl Command {
    /// Takes an `=`. Returns whether it is an assignment's.
    pub(super) const fn assign(&mut self, findings: &mut Findings<'_>) -> bool {
        if !self.may_assign() {
            return false;
        }
        let (word, variables) = (&self.word, &mut findings.variables);
        let is_declared = matches!(self.role, Role::Declare { .. });
        let name = if word.variable == EMPTY { word.key } else { word.variable };
        let mut usage = match word.text() {
            [name @ .., b'+'] | name => variables::special(name),
        };
        if matches!(self.role, Role::Alias) {
            usage = Usage::Script;
        } else if word.unknowns > 0 && word.variable == EMPTY {
            // The guard on a whole name refuses the special ones, but parts might add up to one.
            let is_whole = word.unknowns == 1 && word.len == 0 && !word.has_expansion;
            let is_risky = is_declared && !is_whole && !word.has_own_prefix();
            usage = if is_risky { Usage::Expanded } else { Usage::Data };
        } else if !word.is_name && word.variable == EMPTY {
            return false;
        }
        let is_array = matches!(usage, Usage::Array);
        usage = if is_array { Usage::Data } else { usage }.and(variables.usage(name));
        if let Role::Declare { is_export } = self.role {
            self.note_attributes(name, findings);
            let was_array = is_array || !findings.variables.usage(extend(name, IS_ARRAY)).is_data();
            if self.has(b"iEF") {
                usage = if self.has(b"i") { Usage::Integer } else { Usage::Decimal };
            } else if self.has(b"n") && !is_export {
                usage = Usage::Name;
            } else if self.is_vague {
                usage = usage.and(Usage::Expanded);
            } else if usage.is_data() && (self.has(b"aA") || was_array && !is_export) {
                usage = Usage::Array;
            }
        }
        self.word.variable = name;
        self.word.start_value(usage);
        true
    }

    const fn note_attributes(&self, name: Key, findings: &mut Findings<'_>) {
        if self.has(b"iEF") {
            let usage = if self.has(b"i") { Usage::Integer } else { Usage::Decimal };
            findings.variables.note(name, usage);
        }
        if self.has(b"aA") {
            findings.variables.note(extend(name, IS_ARRAY), Usage::Plain);
        }
        if self.has(b"A") {
            findings.variables.note(extend(name, IS_ASSOCIATIVE), Usage::Plain);
        }
    }

    /// The word is the name of a variable that the command sets.
    pub(super) const fn set_variable(&mut self, findings: &mut Findings<'_>) {
        let name = self.word.key;
        if let Role::Declare { is_export } = self.role {
            if self.has(b"n") && !is_export {
                findings.variables.note(name, Usage::Name);
            }
            return self.note_attributes(name, findings);
        }
        if self.has(b"aA") {
            findings.variables.note(extend(name, IS_ARRAY), Usage::Plain);
        }
        let usage = match variables::special(self.word.text()).and(findings.variables.usage(name)) {
            Usage::Script => Usage::Plain,
            usage => usage,
        };
        self.target = self.target.and(usage);
        if matches!(self.role, Role::Builtin(_)) {
            findings.variables.note(INPUT, usage);
        }
    }
}
