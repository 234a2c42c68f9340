//! The table of shuffles that put backslashes into eight bytes.

/// For each mask of 8 bytes, the shuffle that puts a backslash before the marked ones. Its source
/// is those 8 bytes and then backslashes, so for the mask `0b10` it is `[0, 8, 1, 2, 3, …]`.
pub(in crate::escape::kernel) static SHUFFLES: Shuffles = {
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
pub(in crate::escape::kernel) struct Shuffles([[u8; 16]; 256]);

impl Shuffles {
    /// The shuffles for the two halves of a lane, and how many bytes the first gives.
    #[inline(always)]
    pub(in crate::escape::kernel) fn for_lane(&self, mask: u16) -> ([&[u8; 16]; 2], usize) {
        let (low, high) = (usize::from(mask & 0xFF), usize::from(mask >> 8));
        ([&self.0[low], &self.0[high]], 8 + usize::from(ONES[low]))
    }

    /// The shuffle for byte `group` of a block's `mask`, and how many bytes it gives.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub(in crate::escape::kernel) fn get(&self, mask: u64, group: u32) -> (*const u8, usize) {
        // One rotation both picks the byte and multiplies it by a shuffle's size.
        let offset = mask.rotate_right((8 * group).wrapping_sub(4)) as usize & 0xFF0;
        (self.0.as_flattened()[offset..].as_ptr(), 8 + offset.count_ones() as usize)
    }
}

/// How many bits each byte has set.
static ONES: [u8; 256] = {
    let (mut ones, mut byte) = ([0; 256], 0);
    while byte < ones.len() {
        ones[byte] = byte.count_ones() as u8;
        byte += 1;
    }
    ones
};

/// `u16::count_ones`, for CPUs with 128-bit vectors: not all of them have an instruction for it.
#[inline(always)]
pub(super) fn count_ones(mask: u16) -> usize {
    let [low, high] = mask.to_le_bytes();
    usize::from(ONES[usize::from(low)]) + usize::from(ONES[usize::from(high)])
}
