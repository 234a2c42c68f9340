//! Choosing the kernel for this CPU, and calling it safely.

use alloc::vec::Vec;
use core::mem::MaybeUninit;

use slashfmt_core::escape::ByteSet;

use super::loops::{Loops, ShortOutput};
use super::portable;
use crate::escape::EscapeTable;

/// The best first. A CPU that supports any of the vector kernels must have the instructions of
/// `Narrowest` in `inline.rs`, which is called for all of them.
static ALL: &[&Loops] = &[
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    &super::avx512::LOOPS,
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    &super::avx2::LOOPS,
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    &super::ssse3::LOOPS,
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    &super::neon::LOOPS,
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    &super::simd128::LOOPS,
    &portable::LOOPS,
];

/// Loops that this CPU can run.
#[derive(Clone, Copy)]
pub struct Kernel(&'static Loops);

impl Kernel {
    pub(super) const PORTABLE: Self = Self(&portable::LOOPS);

    /// The kernels that this CPU can run, the best first.
    pub fn available() -> impl Iterator<Item = Self> {
        ALL.iter().filter(|loops| (loops.is_supported)()).map(|loops| Self(loops))
    }

    #[inline]
    pub(crate) fn best() -> Self {
        let find = || Self::available().next().unwrap_or(Self::PORTABLE);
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
    pub(in crate::escape) fn count(self, set: &ByteSet, input: &[u8]) -> usize {
        // SAFETY: a `Kernel` is only made of loops that the CPU supports.
        unsafe { (self.0.count)(set, input) }
    }

    /// A bit for each of the first 64 bytes of `input`, set if it is in `set`.
    #[inline]
    pub(in crate::escape) fn mask(self, set: &ByteSet, input: &[u8]) -> u64 {
        // SAFETY: a `Kernel` is only made of loops that the CPU supports.
        unsafe { (self.0.mask)(set, input) }
    }

    /// Appends all of a short input, with the prefix and the suffix, in one call. It gives up at a
    /// refused byte, at long quotes, or without spare capacity. Then it changes nothing and returns
    /// `false`.
    #[inline(always)]
    pub(in crate::escape) fn shortcut(
        self,
        table: &EscapeTable,
        input: &[u8],
        out: &mut Vec<u8>,
    ) -> bool {
        let written = self.write_short(table, input, out.spare_capacity_mut());
        // SAFETY: a shortcut has set as many spare bytes as it says.
        written.map(|written| unsafe { out.set_len(out.len() + written) }).is_some()
    }

    #[inline(always)]
    pub(super) fn write_short(
        self,
        table: &EscapeTable,
        input: &[u8],
        out: &mut [MaybeUninit<u8>],
    ) -> Option<usize> {
        let shortcut = match input.len() {
            #[cfg(any(
                all(target_arch = "x86_64", target_feature = "sse2"),
                all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
                all(target_arch = "wasm32", target_feature = "simd128"),
            ))]
            ..=super::loops::INLINE if !core::ptr::eq(self.0, Self::PORTABLE.0) => {
                // SAFETY: the CPU supports this kernel, which is a vector kernel.
                let copied = unsafe { super::inline::copy_if_clean(table, input, out) };
                if copied.is_some() {
                    return copied;
                }
                match input.len() {
                    _ if !table.has_backslashed() => self.0.spliced,
                    ..=super::loops::LANE => self.0.one_lane,
                    _ => self.0.with_specials,
                }
            }
            _ => self.0.shortcut,
        };
        // SAFETY: a `Kernel` is only made of loops that the CPU supports.
        unsafe { shortcut(table, input, out) }
    }

    /// Escapes a short input in one pass, and allocates only if something changes.
    #[inline(always)]
    pub(in crate::escape) fn escape_short(self, table: &EscapeTable, input: &[u8]) -> ShortOutput {
        // SAFETY: a `Kernel` is only made of loops that the CPU supports.
        unsafe { (self.0.escape_short)(table, input) }
    }

    /// Appends escaped `input` to `out`, which never grows, and returns how many bytes it read.
    /// It stops only at a byte that is refused or whose result does not fit.
    #[inline]
    pub(in crate::escape) fn expand(
        self,
        table: &EscapeTable,
        input: &[u8],
        out: &mut Vec<u8>,
    ) -> usize {
        // SAFETY: a `Kernel` is only made of loops that the CPU supports.
        unsafe { (self.0.expand)(table, input, out) }
    }
}
