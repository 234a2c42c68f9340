//! The loops that run a table, one set for each kind of CPU, and the choice between them.
//!
//! `portable` is safe code, and the reference. `vector` is the one algorithm behind the others.
#![allow(unsafe_code)]

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx2;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx512;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
mod portable;
#[cfg(test)]
mod tests;
#[cfg(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
))]
mod vector;

use alloc::vec::Vec;
use core::mem::MaybeUninit;

use super::Table;
use super::byte_set::ByteSet;

/// Spare capacity that lets a vector kernel finish by itself, since it writes whole vectors.
pub(super) const SLACK: usize = super::recipe::PADDING;

/// The longest input that [`Kernel::shortcut`] takes.
pub(super) const SHORT: usize = 128;

/// The bytes that short input, and the end of long input, is taken by.
pub(super) const LANE: usize = 16;

/// One CPU's loops. Calling one is safe if `is_supported` says so.
struct Loops {
    name: &'static str,
    is_supported: fn() -> bool,
    count: unsafe fn(&ByteSet, &[u8]) -> usize,
    mask: unsafe fn(&ByteSet, &[u8]) -> u64,
    expand: unsafe fn(&Table, &[u8], &mut Vec<u8>) -> usize,
    shortcut: Shortcut,
    /// Gives the same as `shortcut`, and sooner for up to a lane that needs only backslashes.
    one_lane: Shortcut,
}

/// Returns how many bytes it has set, from the start of the buffer on.
type Shortcut = unsafe fn(&Table, &[u8], &mut [MaybeUninit<u8>]) -> Option<usize>;

/// The best first.
static ALL: &[&Loops] = &[
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    &avx512::LOOPS,
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    &avx2::LOOPS,
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    &neon::LOOPS,
    &portable::LOOPS,
];

/// Loops that this CPU can run.
#[derive(Clone, Copy)]
pub struct Kernel(&'static Loops);

impl Kernel {
    /// The kernels that this CPU can run, the best first.
    pub fn available() -> impl Iterator<Item = Self> {
        ALL.iter().filter(|loops| (loops.is_supported)()).map(|loops| Self(loops))
    }

    #[inline]
    pub(crate) fn best() -> Self {
        let find = || Self::available().next().unwrap_or(Self(&portable::LOOPS));
        #[cfg(feature = "std")]
        return *{
            static BEST: std::sync::OnceLock<Kernel> = std::sync::OnceLock::new();
            BEST.get_or_init(find)
        };
        // Support is then a constant, and the search folds away.
        #[cfg(not(feature = "std"))]
        find()
    }

    /// What the kernel is called.
    #[must_use]
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// How many bytes of `input` are in `set`.
    #[inline]
    pub(super) fn count(self, set: &ByteSet, input: &[u8]) -> usize {
        // SAFETY: a `Kernel` is only made of loops that the CPU supports.
        unsafe { (self.0.count)(set, input) }
    }

    /// A bit for each of the first 64 bytes of `input`, set if it is in `set`.
    #[inline]
    pub(super) fn mask(self, set: &ByteSet, input: &[u8]) -> u64 {
        // SAFETY: a `Kernel` is only made of loops that the CPU supports.
        unsafe { (self.0.mask)(set, input) }
    }

    /// Appends all of a short input, with the prefix and the suffix, in one call. If anything is
    /// unusual, it changes nothing and returns `false`.
    #[inline(always)]
    pub(super) fn shortcut(self, table: &Table, input: &[u8], out: &mut Vec<u8>) -> bool {
        let is_lane = input.len() <= LANE && table.has_backslashed();
        let shortcut = if is_lane { self.0.one_lane } else { self.0.shortcut };
        // SAFETY: a `Kernel` is only made of loops that the CPU supports, and a shortcut has set
        // as many spare bytes as it says.
        unsafe {
            let written = shortcut(table, input, out.spare_capacity_mut());
            written.map(|written| out.set_len(out.len() + written)).is_some()
        }
    }

    /// Appends escaped `input` to `out`, which never grows, and returns how many bytes it read.
    /// It stops only at a byte that is refused or whose result does not fit.
    #[inline]
    pub(super) fn expand(self, table: &Table, input: &[u8], out: &mut Vec<u8>) -> usize {
        // SAFETY: a `Kernel` is only made of loops that the CPU supports.
        unsafe { (self.0.expand)(table, input, out) }
    }
}
