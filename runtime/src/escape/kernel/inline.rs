//! The part of the kernels that is compiled into the caller.
//!
//! For clean text of a few bytes, a call through a pointer costs about as much as the work. All
//! vector kernels of one architecture have its 128-bit instructions, so those need no pointer.

use core::mem::MaybeUninit;

use super::vector::{Vector, clean};
use crate::escape::EscapeTable;

#[cfg(target_arch = "aarch64")]
type Narrowest = super::neon::Neon;
#[cfg(target_arch = "wasm32")]
type Narrowest = super::simd128::Simd128;
#[cfg(target_arch = "x86_64")]
type Narrowest = super::ssse3::Ssse3<true>;

/// `Kernel::shortcut`, for clean text only.
///
/// # Safety
///
/// The CPU supports a vector kernel.
#[inline(always)]
pub(super) unsafe fn copy_if_clean(
    table: &EscapeTable,
    input: &[u8],
    out: &mut [MaybeUninit<u8>],
) -> Option<usize> {
    // SAFETY: a CPU that supports any vector kernel has the narrowest one's instructions.
    clean::copy(unsafe { Narrowest::new(table.specials()) }, table, input, out)
}
