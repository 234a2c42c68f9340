//! What the macros and their expansions need. None of it is public API.

#[cfg(feature = "alloc")]
pub use alloc::string::String;
pub use core::primitive::{str, u32, usize};

pub use crate::__args_tree;
pub use crate::constant::{Constant, Printable, Text};
#[cfg(feature = "alloc")]
pub use crate::escape::{Escaper, IntoText, Kernel, Table, escape_on, escape_text, static_escaper};
pub use crate::escape::{
    LAYERS, Layer, QuotedPlaceholders, Stack, assert_unquoted, checked_levels, constant_levels,
    escape_constant, in_argument, levels_of,
};
pub use crate::manipulation::manipulate_with;
pub use crate::syntax::{Compiled, Piece, Scanner, Slot, SlotBuilder, compile, unused_argument};
pub use crate::template::{
    Arg, Lazy, NoArgs, OneArg, Shape, Storage, TwoLists, fill_constant, must_be_display,
};
#[cfg(feature = "alloc")]
pub use crate::template::{format_compiled, format_escaped, static_template};

/// The traits behind `write_placeholders!`, for a glob import that brings no name into scope.
pub mod destination {
    pub use crate::template::Destination as _;
    #[cfg(feature = "std")]
    pub use crate::template::WriteIo as _;
}

/// What `catalog!` needs.
#[cfg(feature = "locale")]
pub mod locale {
    pub use crate::locale::*;
}
