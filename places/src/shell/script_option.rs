//! Guards a file name that sed, awk or Perl would take as an option that runs code. In `sed p {1}`,
//! the value `-eCODE` adds a script.

use slashfmt_core::guards::{JOINED, SHELL_SCRIPT_OPTION};

use super::command::ShellCommand;
use super::usage::WordUsage;
use crate::place::Place;

impl ShellCommand {
    /// The guard for a value that is about to join the word, if it could turn the word into an
    /// option.
    pub(super) const fn script_option(&self) -> Option<Place> {
        match self.role.option(b'e') {
            Some(WordUsage::Embedded(program))
                if self.takes_options() && self.word.len == 0 && !self.word.has_expansion =>
            {
                let data = program as u64 | if self.word.unknowns > 0 { JOINED } else { 0 };
                Some(Place::guarded(&SHELL_SCRIPT_OPTION, data, self.cause()))
            }
            _ => None,
        }
    }
}
