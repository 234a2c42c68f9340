//! The vector algorithm, written once over [`Vector`].
//!
//! Input goes in blocks, each with a bit mask of its special bytes. A clean block is copied. One
//! that needs only backslashes has them shuffled in, with no branch on the data. In any other, each
//! replacement and the text after it are written with fixed-size copies that run past their ends,
//! and the next copy overwrites the excess.

use alloc::vec::Vec;
use core::ptr;

use super::{ByteSet, SLACK, Table, portable};
use crate::buffer;
use crate::escape::stack::PADDING;

/// The bytes that the main loop takes at a time.
pub(super) const BLOCK: usize = 64;

/// The bytes that the loop for the last blocks takes, and that backslashes are inserted into.
pub(super) const HALF: usize = 32;

/// A [`ByteSet`] in one CPU's registers. Having one shows that the CPU has the instructions.
pub(super) trait Vector: Copy {
    /// # Safety
    ///
    /// The CPU has the instructions that the implementation uses.
    unsafe fn new(set: &ByteSet) -> Self;

    /// A bit for each byte that is in the set.
    fn mask(self, block: &[u8; BLOCK]) -> u64;

    /// The same for a short block.
    fn mask16(self, block: &[u8; 16]) -> u16;

    /// Whether any byte of two blocks is in the set.
    #[inline(always)]
    fn any(self, blocks: &[[u8; BLOCK]; 2]) -> bool {
        self.mask(&blocks[0]) | self.mask(&blocks[1]) != 0
    }

    /// Writes `block` with a backslash before each byte that has a bit in `mask`.
    ///
    /// # Safety
    ///
    /// `out` is valid for writing `HALF + mask.count_ones() + 8` bytes.
    unsafe fn insert_backslashes(self, block: &[u8; HALF], mask: u32, out: *mut u8);
}

/// Defines `LOOPS` for a [`Vector`], compiled with its CPU features.
macro_rules! loops {
    ($name:literal, $vector:ty, $features:literal, $is_supported:expr) => {
        pub(super) static LOOPS: super::Loops = {
            use super::{ByteSet, Table, vector};

            #[target_feature(enable = $features)]
            fn count(set: &ByteSet, input: &[u8]) -> usize {
                // SAFETY: this function's own features are the vector's.
                vector::count(unsafe { <$vector>::new(set) }, set, input)
            }

            #[target_feature(enable = $features)]
            fn mask(set: &ByteSet, input: &[u8]) -> u64 {
                // SAFETY: this function's own features are the vector's.
                vector::mask(unsafe { <$vector>::new(set) }, set, input)
            }

            #[target_feature(enable = $features)]
            fn expand(table: &Table, input: &[u8], out: &mut alloc::vec::Vec<u8>) -> usize {
                // SAFETY: this function's own features are the vector's.
                let sets = unsafe {
                    [<$vector>::new(table.specials()), <$vector>::new(table.irregular())]
                };
                vector::expand(sets, table, input, out)
            }

            super::Loops { name: $name, is_supported: || $is_supported, count, mask, expand }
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
pub(super) struct Shuffles(pub(super) [[u8; 16]; 256]);

#[inline(always)]
pub(super) fn count<V: Vector>(vector: V, set: &ByteSet, input: &[u8]) -> usize {
    let (blocks, tail) = input.as_chunks();
    let mut count = mask(vector, set, tail).count_ones() as usize;
    for block in blocks {
        count += vector.mask(block).count_ones() as usize;
    }
    count
}

/// The mask of up to 64 bytes. Short input is read with loads that overlap, never past its end.
#[inline(always)]
pub(super) fn mask<V: Vector>(vector: V, set: &ByteSet, input: &[u8]) -> u64 {
    if let Some(block) = input.first_chunk() {
        return vector.mask(block);
    }
    let len = input.len();
    if let Some(last) = input.last_chunk() {
        let mut mask = u64::from(vector.mask16(last)) << (len - 16);
        let mut at = 0;
        while let Some((block, [_, ..])) = input[at..].split_first_chunk() {
            mask |= u64::from(vector.mask16(block)) << at;
            at += 16;
        }
        return mask;
    }
    let (first, last, width) = match (input.first_chunk(), input.first_chunk()) {
        (Some(first), _) => {
            let last = input.last_chunk().unwrap_or(first);
            (u64::from_le_bytes(*first), u64::from_le_bytes(*last), 8)
        }
        (None, Some(first)) => {
            let last = input.last_chunk().unwrap_or(first);
            (u32::from_le_bytes(*first).into(), u32::from_le_bytes(*last).into(), 4)
        }
        (None, None) => return portable::mask(set, input),
    };
    let both =
        u64::from(vector.mask16(&(u128::from(last) << 64 | u128::from(first)).to_le_bytes()));
    let lanes = (1 << width) - 1;
    both & lanes | (both >> 8 & lanes) << (len - width)
}

/// `Kernel::expand`. The vectors hold the table's special bytes and its irregular ones.
#[inline(always)]
pub(super) fn expand<V: Vector>(
    sets: [V; 2],
    table: &Table,
    input: &[u8],
    out: &mut Vec<u8>,
) -> usize {
    let spare = out.spare_capacity_mut();
    let capacity = spare.len();
    let mut pass =
        Pass { sets, table, rest: input, out: spare.as_mut_ptr().cast(), room: capacity };
    pass.run_blocks();
    pass.run_tail();
    let (rest, written) = (pass.rest, capacity - pass.room);
    // SAFETY: the pass has set every byte that it has moved over, all within the spare capacity.
    unsafe { out.set_len(out.len() + written) };
    let read = input.len() - rest.len();
    if rest.is_empty() { read } else { read + portable::expand(table, rest, out) }
}

/// One run over the input. `out` is always valid for writing `room` bytes.
struct Pass<'a, V> {
    sets: [V; 2],
    table: &'a Table,
    rest: &'a [u8],
    out: *mut u8,
    room: usize,
}

impl<V: Vector> Pass<'_, V> {
    /// Takes blocks for as long as another one follows, which copies may read into.
    #[inline(always)]
    fn run_blocks(&mut self) {
        let [specials, irregular] = self.sets;
        let mut previous = 0;
        while let Some(blocks @ [block, _]) = self.rest.as_chunks().0.first_chunk() {
            let mask = specials.mask(block);
            if !self.fits(BLOCK, mask, BLOCK) {
                return;
            }
            // One clean block among others takes their path: a mispredicted branch costs more.
            let written = if mask | previous == 0 {
                // SAFETY: the block fits.
                unsafe { self.out.cast::<[u8; BLOCK]>().write(*block) };
                self.advance(BLOCK, BLOCK);
                self.copy_clean();
                continue;
            } else if self.table.has_backslashed() && irregular.mask(block) == 0 {
                let ([low, high], _) = block.as_chunks() else { unreachable!() };
                // SAFETY: the block fits with a block to spare, and `growth` is at least 1.
                unsafe {
                    specials.insert_backslashes(low, mask as u32, self.out);
                    let middle = self.out.add(HALF + (mask as u32).count_ones() as usize);
                    specials.insert_backslashes(high, (mask >> HALF) as u32, middle);
                }
                BLOCK + mask.count_ones() as usize
            } else {
                // SAFETY: two blocks are readable, and one fits with a block to spare.
                match unsafe { self.splice::<BLOCK>(blocks.as_ptr().cast(), mask) } {
                    Some(added) => BLOCK + added,
                    None => return,
                }
            };
            self.advance(BLOCK, written);
            previous = mask;
        }
    }

    #[inline(always)]
    fn copy_clean(&mut self) {
        let len = self.rest.len().min(self.room);
        let mut copied = 0;
        for blocks in self.rest[..len].as_chunks().0.as_chunks().0 {
            if self.sets[0].any(blocks) {
                break;
            }
            // SAFETY: no more than `room` bytes are looked at.
            unsafe { self.out.add(copied).cast::<[[u8; BLOCK]; 2]>().write(*blocks) };
            copied += 2 * BLOCK;
        }
        self.advance(copied, copied);
    }

    /// Takes what is left by halves, through a buffer that copies may read past the text in.
    #[inline(always)]
    fn run_tail(&mut self) {
        let [specials, irregular] = self.sets;
        while !self.rest.is_empty() {
            let piece = &self.rest[..self.rest.len().min(BLOCK)];
            let mask = mask(specials, self.table.specials(), piece);
            if !self.fits(piece.len(), mask, SLACK) {
                return;
            }
            if mask == 0 {
                // SAFETY: the piece fits.
                unsafe { buffer::copy(piece, self.out) };
                self.advance(piece.len(), piece.len());
                continue;
            }
            let mut padded = [0; BLOCK + HALF];
            // SAFETY: a piece is no longer than a block.
            unsafe { buffer::copy(piece, padded.as_mut_ptr()) };
            let shuffles = self.table.has_backslashed()
                && self::mask(irregular, self.table.irregular(), piece) == 0;
            let mut start = 0;
            while start < piece.len() {
                let (mask, len) = ((mask >> start) as u32, HALF.min(piece.len() - start));
                let half = padded[start..].first_chunk().expect("there are three halves");
                let added = if shuffles {
                    // SAFETY: the piece fits with `SLACK`, which is `HALF + 8`, to spare.
                    unsafe { specials.insert_backslashes(half, mask, self.out) };
                    mask.count_ones() as usize
                } else {
                    // SAFETY: two halves are readable, and the piece fits with one to spare.
                    match unsafe { self.splice::<HALF>(padded.as_ptr().add(start), mask.into()) } {
                        Some(added) => added,
                        None => return,
                    }
                };
                self.advance(len, len + added);
                start += HALF;
            }
        }
    }

    /// Writes a block of `N` bytes with those in `mask` replaced, and returns how much longer it
    /// has become. `None` means that one of them is refused.
    ///
    /// # Safety
    ///
    /// `2 * N` bytes at `block` are readable. `mask` is below `1 << N`, and the bytes up to its
    /// highest bit [fit](Self::fits) with `N` to spare. `N` is at least `PADDING`.
    #[inline(always)]
    unsafe fn splice<const N: usize>(&self, block: *const u8, mut mask: u64) -> Option<usize> {
        const SHORT: usize = 16;
        let recipe = self.table.recipe().as_ptr();
        // Byte `at` of the block goes to `out + at`, for the `out` of the moment.
        let mut out = self.out;
        // SAFETY: `out` moves on by at most `growth` for each bit, and no write goes more than `N`
        // past the end of a replacement. The recipe has `PADDING` bytes after every entry.
        unsafe {
            ptr::copy_nonoverlapping(block, out, N);
            while mask != 0 {
                let at = mask.trailing_zeros() as usize;
                mask &= mask - 1;
                let entry = self.table.entry(*block.add(at));
                let (from, len) = (recipe.add(entry.start as usize), entry.len as usize);
                if len.wrapping_sub(1) < SHORT {
                    ptr::copy_nonoverlapping(from, out.add(at), SHORT);
                } else if len == 0 {
                    return None;
                } else {
                    let mut done = 0;
                    while done < len {
                        ptr::copy_nonoverlapping(from.add(done), out.add(at + done), PADDING);
                        done += PADDING;
                    }
                }
                out = out.add(len - 1);
                ptr::copy_nonoverlapping(block.add(at + 1), out.add(at + 1), N);
            }
            Some(out.offset_from_unsigned(self.out))
        }
    }

    /// Whether there is room for `len` bytes with those in `mask` replaced, and `spare` more.
    #[inline(always)]
    fn fits(&self, len: usize, mask: u64, spare: usize) -> bool {
        // These kernels are for 64-bit CPUs, but a pointer may be narrower.
        (len + spare) as u64 + u64::from(mask.count_ones()) * self.table.growth() as u64
            <= self.room as u64
    }

    #[inline(always)]
    fn advance(&mut self, read: usize, written: usize) {
        self.rest = &self.rest[read..];
        self.out = self.out.wrapping_add(written);
        self.room -= written;
    }
}
