//! What each kernel provides, and the sizes that all of them work with.

use alloc::vec::Vec;
use core::mem::MaybeUninit;

use slashfmt_core::escape::{ByteSet, PADDING};

use crate::escape::EscapeTable;

/// Spare capacity that lets a vector kernel finish by itself, since it writes whole vectors.
pub(in crate::escape) const SLACK: usize = PADDING;

/// The longest input that `Kernel::shortcut` takes.
pub(in crate::escape) const SHORT: usize = 128;

/// The longest input that the caller tests for special bytes by itself: see `inline`.
pub(super) const INLINE: usize = 2 * LANE;

/// The bytes in a 128-bit vector. Short input, and the end of long input, is taken in lanes.
pub(super) const LANE: usize = 16;

/// One CPU's loops. Calling one is safe if `is_supported` says so. The methods of `Kernel` say
/// what they do.
pub(super) struct Loops {
    pub(super) name: &'static str,
    pub(super) is_supported: fn() -> bool,
    pub(super) count: unsafe fn(&ByteSet, &[u8]) -> usize,
    pub(super) mask: unsafe fn(&ByteSet, &[u8]) -> u64,
    pub(super) expand: unsafe fn(&EscapeTable, &[u8], &mut Vec<u8>) -> usize,
    /// For input longer than [`INLINE`]. It first tests whether the input is clean.
    pub(super) shortcut: Shortcut,
    /// For short input that is known to have special bytes.
    pub(super) with_specials: Shortcut,
    /// The same for up to a lane. Being a small function, it has no registers to save.
    pub(super) one_lane: Shortcut,
    /// The same for input whose special bytes are likely to be irregular.
    pub(super) spliced: Shortcut,
    pub(super) escape_short: unsafe fn(&EscapeTable, &[u8]) -> ShortOutput,
}

/// What `Kernel::escape_short` makes of a text.
pub(in crate::escape) enum ShortOutput {
    Unchanged,
    Escaped(Vec<u8>),
    /// It is left to the general path, which also reports errors.
    Unusual,
}

/// Returns how many bytes it has set, from the start of the buffer on.
pub(super) type Shortcut = unsafe fn(&EscapeTable, &[u8], &mut [MaybeUninit<u8>]) -> Option<usize>;
