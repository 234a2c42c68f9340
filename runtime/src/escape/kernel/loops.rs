//! What each kernel provides, and the sizes that all of them work with.

use alloc::vec::Vec;
use core::mem::MaybeUninit;

use crate::escape::EscapeTable;
use crate::escape::byte_set::ByteSet;
use crate::escape::recipe::PADDING;

/// Spare capacity that lets a vector kernel finish by itself, since it writes whole vectors.
pub(in crate::escape) const SLACK: usize = PADDING;

/// The longest input that `Kernel::shortcut` takes.
pub(in crate::escape) const SHORT: usize = 128;

/// The bytes that short input, and the end of long input, is taken by.
pub(in crate::escape) const LANE: usize = 16;

/// One CPU's loops. Calling one is safe if `is_supported` says so.
pub(super) struct Loops {
    pub(super) name: &'static str,
    pub(super) is_supported: fn() -> bool,
    pub(super) count: unsafe fn(&ByteSet, &[u8]) -> usize,
    pub(super) mask: unsafe fn(&ByteSet, &[u8]) -> u64,
    pub(super) expand: unsafe fn(&EscapeTable, &[u8], &mut Vec<u8>) -> usize,
    pub(super) shortcut: Shortcut,
    /// Gives the same as `shortcut`, and sooner for up to a lane that needs only backslashes.
    pub(super) one_lane: Shortcut,
}

/// Returns how many bytes it has set, from the start of the buffer on.
pub(super) type Shortcut = unsafe fn(&EscapeTable, &[u8], &mut [MaybeUninit<u8>]) -> Option<usize>;
