//! Assignments and declarations: the words that give a variable a value or an attribute.

use super::command::ShellCommand;
use super::findings::ShellFindings;
use super::programs::ShellRole;
use super::usage::WordUsage;
use super::variables::{self, EMPTY, INPUT, IS_ARRAY, IS_ASSOCIATIVE, VariableKey, extend};

impl ShellCommand {
    /// Handles an `=` in the current word. Returns whether it makes the word an assignment.
    pub(super) const fn assign(&mut self, findings: &mut ShellFindings<'_>) -> bool {
        if !self.may_assign() {
            return false;
        }
        let (word, variables) = (&self.word, &mut findings.variables);
        let is_declared = matches!(self.role, ShellRole::Declare { .. });
        let name = if word.variable == EMPTY { word.key } else { word.variable };
        let mut usage = match word.text() {
            [name @ .., b'+'] | name => variables::special(name),
        };
        if matches!(self.role, ShellRole::Alias) {
            usage = WordUsage::Script;
        } else if word.unknowns > 0 && word.variable == EMPTY {
            // The name comes from placeholders. A guard on a whole name refuses special ones such
            // as `PS4`, but several parts might add up to one.
            let is_whole = word.unknowns == 1 && word.len == 0 && !word.has_expansion;
            let is_risky = is_declared && !is_whole && !word.has_own_prefix();
            usage = if is_risky { WordUsage::Expanded } else { WordUsage::Data };
        } else if !word.is_name && word.variable == EMPTY {
            return false;
        }
        let is_array = matches!(usage, WordUsage::Array);
        usage = if is_array { WordUsage::Data } else { usage }.and(variables.usage(name));
        if let ShellRole::Declare { is_export } = self.role {
            self.note_attributes(name, findings);
            let was_array = is_array || !findings.variables.usage(extend(name, IS_ARRAY)).is_data();
            if self.has(b"iEF") {
                usage = if self.has(b"i") { WordUsage::Integer } else { WordUsage::Decimal };
            } else if self.has(b"n") && !is_export {
                usage = WordUsage::Name;
            } else if self.is_vague {
                usage = usage.and(WordUsage::Expanded);
            } else if usage.is_data() && (self.has(b"aA") || was_array && !is_export) {
                usage = WordUsage::Array;
            }
        }
        self.word.variable = name;
        self.word.start_value(usage);
        true
    }

    const fn note_attributes(&self, name: VariableKey, findings: &mut ShellFindings<'_>) {
        if self.has(b"iEF") {
            let usage = if self.has(b"i") { WordUsage::Integer } else { WordUsage::Decimal };
            findings.variables.note(name, usage);
        }
        if self.has(b"aA") {
            findings.variables.note(extend(name, IS_ARRAY), WordUsage::Plain);
        }
        if self.has(b"A") {
            findings.variables.note(extend(name, IS_ASSOCIATIVE), WordUsage::Plain);
        }
    }

    /// Handles a word that names a variable that the command sets, as in `read name`.
    pub(super) const fn set_variable(&mut self, findings: &mut ShellFindings<'_>) {
        let name = self.word.key;
        if let ShellRole::Declare { is_export } = self.role {
            if self.has(b"n") && !is_export {
                findings.variables.note(name, WordUsage::Name);
            }
            return self.note_attributes(name, findings);
        }
        if self.has(b"aA") {
            findings.variables.note(extend(name, IS_ARRAY), WordUsage::Plain);
        }
        let usage = match variables::special(self.word.text()).and(findings.variables.usage(name)) {
            WordUsage::Script => WordUsage::Plain,
            usage => usage,
        };
        self.target = self.target.and(usage);
        if matches!(self.role, ShellRole::Builtin(_)) {
            findings.variables.note(INPUT, usage);
        }
    }
}
