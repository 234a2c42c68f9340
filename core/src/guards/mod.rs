//! Guards: run-time checks for a place where only some values are safe.
//!
//! A reader in `slashfmt-places` picks a guard for a place. The checks are here, because
//! `write_escaped!` runs them without an allocator. `rule` defines what a guard is, and each
//! language has a file. Expansions find a rule in this module by its name.

pub mod fish;
pub mod fish_programs;
pub mod html;
pub mod integer;
pub mod pattern;
pub mod perl;
pub mod printf;
mod rule;
pub mod script;
pub mod script_option;
pub mod sed;
pub mod shell;
pub mod shell_variables;
pub mod url;
pub mod windows;

pub use fish::*;
pub use html::*;
pub use integer::*;
pub use pattern::*;
pub use perl::*;
pub use rule::{Carry, Guard, Rule};
pub use script::*;
pub use script_option::*;
pub use sed::*;
pub use shell::*;
pub use url::*;
pub use windows::*;
