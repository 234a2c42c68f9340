//! The limits on a file.

/// The most bytes in a file.
pub const MAX_BYTES: usize = 16 << 20;

/// The most parts in a key, whether they come from nesting or from dots.
pub const MAX_DEPTH: usize = 16;
