//! The few operations that each CPU implements with its own instructions.

use slashfmt_core::escape::ByteSet;

use super::shuffles::count_ones;
use crate::escape::kernel::loops::LANE;

/// The bytes that long input is taken by.
pub(in crate::escape::kernel) const BLOCK: usize = 64;

/// A [`ByteSet`] in one CPU's registers. Having one shows that the CPU has the instructions.
///
/// A CPU with 128-bit vectors needs only the methods for a lane. Wider ones replace those for a
/// block too.
pub(in crate::escape::kernel) trait Vector: Copy {
    /// # Safety
    ///
    /// The CPU has the instructions that the implementation uses.
    unsafe fn new(set: &ByteSet) -> Self;

    /// A bit for each byte that is in the set.
    #[inline(always)]
    fn mask(self, block: &[u8; BLOCK]) -> u64 {
        let mut mask = 0;
        for (lane, shift) in block.as_chunks().0.iter().zip([0, 16, 32, 48]) {
            mask |= u64::from(self.lane_mask(lane)) << shift;
        }
        mask
    }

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
    #[inline(always)]
    unsafe fn backslash(
        self,
        block: &[u8; BLOCK],
        letters: Option<[u8; 16]>,
        mask: u64,
        mut out: *mut u8,
    ) {
        for (lane, shift) in block.as_chunks().0.iter().zip([0, 16, 32, 48]) {
            let mask = (mask >> shift) as u16;
            // SAFETY: the last lane starts `48` bytes in, plus the backslashes before it.
            unsafe {
                self.backslash_lane(lane, letters, mask, out);
                out = out.add(LANE + count_ones(mask));
            }
        }
    }

    /// The same for a lane.
    ///
    /// # Safety
    ///
    /// `out` is valid for writing `LANE + mask.count_ones() + 8` bytes.
    unsafe fn backslash_lane(
        self,
        lane: &[u8; LANE],
        letters: Option<[u8; 16]>,
        mask: u16,
        out: *mut u8,
    );
}
