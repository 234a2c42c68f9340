//! The limits on Fluent's syntax.

pub use crate::containers::linked::{MAX_SIZE, too_deep, too_large};

/// The most brackets that are open at once. fluent-syntax recurses for each.
pub const MAX_BRACKETS: usize = 32;

/// The most named arguments in one call. fluent-syntax compares each with all the others.
pub const MAX_NAMED_ARGUMENTS: usize = 100;

/// The most bytes in the name of a message with attributes. Each of their keys repeats it.
pub const MAX_NAME: usize = 256;
