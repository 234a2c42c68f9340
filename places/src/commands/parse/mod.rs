//! Text → tree, for each of the three languages.
//!
//! A parser accepts what the shells of its language agree on, and gives up on the rest. It accepts a
//! block that is not closed, since a template may be one line of a longer script.

mod fish;
mod parameter;
mod parser;
mod posix;
mod posix_word;
mod powershell;

use parser::Parser;
pub(super) use parser::{MAX_NESTING, Notes, Parsed};

use super::tree::{List, Shell};
use crate::text::{Text, Unit};

/// Parses a script that is itself `nesting` levels deep.
pub(super) fn script(
    units: &[Unit],
    shell: Shell,
    nesting: usize,
    notes: &mut Notes,
) -> Parsed<List> {
    let text = Text::new(units.iter().copied());
    let mut parser = Parser::new(&text, units, nesting, notes);
    match shell {
        Shell::Posix | Shell::Bash => parser.posix_script(),
        Shell::Fish => parser.fish_list(None),
        Shell::Pwsh => parser.powershell_list(None, false),
    }
}
