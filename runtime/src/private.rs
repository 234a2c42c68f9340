//! What the macros and their expansions need. None of it is public API.

pub use core::primitive::{str, usize};

pub use crate::args;
pub use crate::constant::{Constant, Printable, Text};
pub use crate::diagnostic::{Message, report};
pub use crate::manipulation::manipulate_with;
pub use crate::template::{
    Arg, Compiled, Fault, Lazy, MAX_INDEX, NoArgs, OneArg, Probe, Scanner, Shape, Slot, Storage,
    Token, TwoLists, fill_constant, unused_argument,
};
#[cfg(feature = "alloc")]
pub use crate::template::{format_compiled, static_template};

/// The traits behind `write_placeholders!`, for a glob import that brings no name into scope.
pub mod destination {
    pub use crate::template::{Borrow as _, FmtKind as _, IoKind as _, WriteAs as _};
}
