//! The vector algorithm, written once over [`Vector`].
//!
//! `scan` turns bytes into bit masks of the special ones, and `expand` writes the output.

pub(super) mod expand;
pub(super) mod scan;

use super::ByteSet;
pub(super) use super::LANE;

/// The bytes that long input is taken by.
pub(super) const BLOCK: usize = 64;

/// A [`ByteSet`] in one CPU's registers. Having one shows that the CPU has the instructions.
pub(super) trait Vector: Copy {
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

/// Defines `LOOPS` for a [`Vector`], compiled with its CPU features.
macro_rules! loops {
    ($name:literal, $vector:ty, $features:literal, $is_supported:expr) => {
        pub(super) static LOOPS: super::Loops = {
            use alloc::vec::Vec;
            use core::mem::MaybeUninit;

            use super::vector::{expand, scan};
            use super::{ByteSet, Table};

            #[target_feature(enable = $features)]
            #[inline]
            fn load(set: &ByteSet) -> $vector {
                // SAFETY: this function's own features are the vector's.
                unsafe { <$vector>::new(set) }
            }

            #[target_feature(enable = $features)]
            #[inline]
            fn load_both(table: &Table) -> [$vector; 2] {
                [load(table.specials()), load(table.irregular())]
            }

            #[target_feature(enable = $features)]
            fn count(set: &ByteSet, input: &[u8]) -> usize {
                scan::count(load(set), input)
            }

            #[target_feature(enable = $features)]
            fn mask(set: &ByteSet, input: &[u8]) -> u64 {
                scan::mask(load(set), input)
            }

            #[target_feature(enable = $features)]
            fn expand(table: &Table, input: &[u8], out: &mut Vec<u8>) -> usize {
                expand::run(load_both(table), table, input, out)
            }

            #[target_feature(enable = $features)]
            #[inline(never)]
            fn shortcut(table: &Table, input: &[u8], out: &mut [MaybeUninit<u8>]) -> Option<usize> {
                expand::shortcut(load_both(table), table, input, out)
            }

            #[target_feature(enable = $features)]
            fn one_lane(table: &Table, input: &[u8], out: &mut [MaybeUninit<u8>]) -> Option<usize> {
                match expand::one_lane(load_both(table), table, input, out) {
                    None => shortcut(table, input, out),
                    written => written,
                }
            }

            super::Loops {
                name: $name,
                is_supported: || $is_supported,
                count,
                mask,
                expand,
                shortcut,
                one_lane,
            }
        };
    };
}
pub(super) use loops;

/// For each mask of 8 bytes, the shuffle that puts lane 8, a backslash, before the marked ones.
pub(super) static SHUFFLES: Shuffles = {
    let mut shuffles = [[8; 16]; 256];
    let mut mask = 0;
    while mask < shuffles.len() {
        let (mut from, mut to) = (0, 0);
        while from < 8 {
            to += mask >> from & 1;
            shuffles[mask][to] = from;
            (from, to) = (from + 1, to + 1);
        }
        mask += 1;
    }
    Shuffles(shuffles)
};

#[repr(align(16))]
pub(super) struct Shuffles([[u8; 16]; 256]);

impl Shuffles {
    /// The shuffle for byte `group` of `mask`, and how many bytes it gives.
    #[inline(always)]
    pub(super) fn get(&self, mask: u64, group: u32) -> (*const u8, usize) {
        // One rotation both picks the byte and multiplies it by a shuffle's size.
        let offset = mask.rotate_right((8 * group).wrapping_sub(4)) as usize & 0xFF0;
        (self.0.as_flattened()[offset..].as_ptr(), 8 + offset.count_ones() as usize)
    }
}
