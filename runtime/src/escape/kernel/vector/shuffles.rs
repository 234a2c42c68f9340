//! The table of shuffles that put backslashes into eight bytes.

/// For each mask of 8 bytes, the shuffle that puts lane 8, a backslash, before the marked ones.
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
    /// The shuffle for byte `group` of `mask`, and how many bytes it gives.
    #[inline(always)]
    pub(in crate::escape::kernel) fn get(&self, mask: u64, group: u32) -> (*const u8, usize) {
        // One rotation both picks the byte and multiplies it by a shuffle's size.
        let offset = mask.rotate_right((8 * group).wrapping_sub(4)) as usize & 0xFF0;
        (self.0.as_flattened()[offset..].as_ptr(), 8 + offset.count_ones() as usize)
    }
}
