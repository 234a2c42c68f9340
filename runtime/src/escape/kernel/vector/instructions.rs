//! The few operations that each CPU implements with its own instructions.

use crate::escape::byte_set::ByteSet;
use crate::escape::kernel::loops::LANE;

/// The bytes that long input is taken by.
pub(in crate::escape::kernel) const BLOCK: usize = 64;

/// A [`ByteSet`] in one CPU's registers. Having one shows that the CPU has the instructions.
pub(in crate::escape::kernel) trait Vector: Copy {
    /// # Safety
    ///
    /// The CPU has the instructions that the implementation uses.
    unsafe fn new(set: &ByteSet) -> Self;

    /// A bit for each byte that is in the set.
    fn mask(self, block: &[u8; BLOCK]) -> u64;

    /// The same for a lane.
    fn lane_mask(self, lane: &[u8; LANE]) -> u16;

    /// Whether any byte of two blocks is in the set.
    #[inline(always)]
    fn any(self, blocks: &[[u8; BLOCK]; 2]) -> bool {
        self.mask(&blocks[0]) | self.mask(&blocks[1]) != 0
    }

    /// Writes `block` with a backslash before each byte that has a bit in `mask`. With `letters`,
    /// each byte below 16 is first XORed with its entry.
    ///
    /// # Safety
    ///
    /// `out` is valid for writing `BLOCK + mask.count_ones() + 8` bytes.
    unsafe fn backslash(
        self,
        block: &[u8; BLOCK],
        letters: Option<[u8; 16]>,
        mask: u64,
        out: *mut u8,
    );

    /// The same for a lane.
    ///
    /// # Safety
    ///
    /// `out` is valid for writing `LANE + mask.count_ones() + 8` bytes.
    unsafe fn backslash_lane(self, lane: &[u8; LANE], letters: [u8; 16], mask: u16, out: *mut u8);
}
