//! Guards: run-time checks for a place where only some values are safe.
//!
//! A reader in `slashfmt-places` picks a guard for a place. The checks are here, because
//! `write_escaped!` runs them without an allocator. `rule` defines what a guard is, and each
//! language has a file. Expansions find a rule in this module by its name.

pub mod command;
pub mod html;
pub mod integer;
pub mod pattern;
pub mod perl;
mod rule;
pub mod sed;
pub mod url;
pub mod windows;

pub use command::{COMMAND_WORD, JOINED_COMMAND_WORD};
pub use html::*;
pub use integer::*;
pub use pattern::*;
pub use perl::*;
pub use rule::{Carry, Guard, Rule};
pub use sed::*;
pub use url::*;
pub use windows::*;
