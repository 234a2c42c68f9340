//! Writing the output of text of any length.
//!
//! Input is taken in blocks of 64 bytes, and its end in lanes of 16. There are three ways to take
//! a block:
//!
//! - A clean block is **copied**.
//! - A block that needs only **backslashes** has them shuffled in, with no branch on the data.
//! - Any other block is **spliced**: each replacement is written, followed by a fixed amount of the
//!   text after it. That copy runs too far, and the next replacement overwrites the excess.
//!
//! Each way keeps going for a run of blocks, since switching costs a mispredicted branch.

use alloc::vec::Vec;
use core::marker::PhantomData;
use core::mem::MaybeUninit;
use core::ptr;

use slashfmt_core::escape::PADDING;

use super::{BLOCK, LANE, Vector, scan};
use crate::buffer;
use crate::escape::EscapeTable;
use crate::escape::kernel::{SLACK, portable};
use crate::escape::word::PackedBytes;

/// `Kernel::expand`. `sets` are the table's special bytes and its irregular ones.
#[inline(always)]
pub(in super::super) fn run<V: Vector>(
    sets: [V; 2],
    table: &EscapeTable,
    input: &[u8],
    out: &mut Vec<u8>,
) -> usize {
    let mut pass = Pass::new(sets, table, input, out.spare_capacity_mut());
    while pass.take_blocks().is_some() {}
    pass.take_lanes();
    let (read, room) = (input.len() - pass.rest.len(), pass.room());
    // SAFETY: the pass has set every byte that it has moved over, all within the capacity.
    unsafe { out.set_len(out.capacity() - room) };
    let rest = &input[read..];
    if rest.is_empty() { read } else { read + portable::expand(table, rest, out) }
}

/// `Kernel::shortcut` for text with irregular bytes.
#[inline(always)]
pub(in super::super) fn spliced<V: Vector>(
    sets: [V; 2],
    table: &EscapeTable,
    input: &[u8],
    out: &mut [MaybeUninit<u8>],
) -> Option<usize> {
    let room = out.len();
    let mut pass = Pass::new(sets, table, input, out);
    let [prefix, suffix] = table.quote_words();
    pass.put_word(prefix)?;
    while pass.rest.len() > LANE && pass.splice_from_copy().is_some() {}
    pass.take_lanes()?;
    pass.put_word(suffix)?;
    Some(room - pass.room())
}

/// One pass over the input. The bytes from `out` to `end` are always valid for writing.
struct Pass<'a, V> {
    specials: V,
    irregular: V,
    table: &'a EscapeTable,
    rest: &'a [u8],
    out: *mut u8,
    end: *mut u8,
    /// The pointers borrow the output for as long as the pass lives.
    output: PhantomData<&'a mut [MaybeUninit<u8>]>,
}

impl<'a, V: Vector> Pass<'a, V> {
    #[inline(always)]
    fn new(
        [specials, irregular]: [V; 2],
        table: &'a EscapeTable,
        rest: &'a [u8],
        out: &'a mut [MaybeUninit<u8>],
    ) -> Self {
        let out = out.as_mut_ptr_range();
        Self {
            specials,
            irregular,
            table,
            rest,
            out: out.start.cast(),
            end: out.end.cast(),
            output: PhantomData,
        }
    }

    #[inline(always)]
    fn put_word(&mut self, word: PackedBytes) -> Option<()> {
        if word.is_none() || self.room() < PackedBytes::SIZE {
            return None;
        }
        // SAFETY: there is room for the whole word.
        unsafe {
            self.out.cast::<[u8; PackedBytes::SIZE]>().write(word.bytes());
            self.advance(0, word.len());
        }
        Some(())
    }

    /// Takes a run of blocks. `None` leaves the rest to the lanes.
    #[inline(always)]
    fn take_blocks(&mut self) -> Option<()> {
        let [block, _, _] = self.rest.as_chunks().0.first_chunk()?;
        let mask = self.specials.mask(block);
        if self.room() < 3 * BLOCK {
            return None;
        } else if mask == 0 {
            // SAFETY: there is room for three blocks.
            unsafe { self.copy_run(block) };
        } else if self.table.is_plain() {
            // SAFETY: there is room for three blocks, and `mask` is that of the first.
            unsafe { self.backslash_run::<true>(mask) };
        } else if self.table.has_backslashed() && self.irregular.mask(block) == 0 {
            // SAFETY: there is room for three blocks, and `mask` is that of the first.
            unsafe { self.backslash_run::<false>(mask) };
        } else {
            self.splice_run(mask)?;
        }
        Some(())
    }

    /// Copies the clean block `first`, and those that follow it.
    ///
    /// # Safety
    ///
    /// There is room for a block.
    #[inline(always)]
    unsafe fn copy_run(&mut self, first: &[u8; BLOCK]) {
        // SAFETY: this is the caller's promise.
        unsafe { self.out.cast::<[u8; BLOCK]>().write(*first) };
        // Stores that straddle cache lines are slow, so go on from where the output is aligned.
        let mut copied = BLOCK - self.out.addr() % BLOCK;
        let len = self.rest.len().min(self.room());
        for &blocks in self.rest[copied..len].as_chunks().0.as_chunks().0 {
            if self.specials.any(&blocks) {
                break;
            }
            // SAFETY: no more bytes are looked at than there is room for.
            unsafe { self.out.add(copied).cast::<[[u8; BLOCK]; 2]>().write(blocks) };
            copied += 2 * BLOCK;
        }
        // SAFETY: the stores above have set `copied` bytes, with no gap.
        unsafe { self.advance(copied, copied) };
    }

    /// Takes blocks until one is irregular or four are clean.
    ///
    /// # Safety
    ///
    /// There is room for three blocks, and `mask` has the special bytes of the next block of input.
    #[inline(always)]
    unsafe fn backslash_run<const PLAIN: bool>(&mut self, mut mask: u64) {
        let letters = (!PLAIN).then(|| self.table.letters());
        let surely_fit = (self.room() - BLOCK) / (2 * BLOCK);
        let (blocks, _) = self.rest.as_chunks();
        let (mut read, mut written, mut recent) = (0, 0, u32::MAX);
        let mut next_mask = self.specials.mask(&blocks[1]);
        for (block, ahead) in blocks.iter().zip(&blocks[2..]).take(surely_fit) {
            // Load two blocks ahead: a load after the stores would wait for the stores' addresses.
            let mask_ahead = self.specials.mask(ahead);
            // The numbers of special bytes in the last four blocks.
            recent = recent << 8 | mask.count_ones();
            if recent == 0 || !PLAIN && self.irregular.mask(block) != 0 {
                break;
            }
            // SAFETY: each block at most doubles, which leaves one block of room to spare.
            unsafe { self.specials.backslash(block, letters, mask, self.out.add(written)) };
            (read, written) = (read + BLOCK, written + BLOCK + mask.count_ones() as usize);
            (mask, next_mask) = (next_mask, mask_ahead);
        }
        // SAFETY: the blocks above have set `written` bytes.
        unsafe { self.advance(read, written) };
    }

    /// Splices some blocks, of which the first has `mask`. `None` is for one that can't be taken.
    #[inline(always)]
    fn splice_run(&mut self, mut mask: u64) -> Option<()> {
        const RUN: usize = 16;
        const QUARTERS: u64 = 0x0001_0001_0001_0001;
        for _ in 0..RUN {
            let blocks @ [_, next] = self.rest.as_chunks().0.first_chunk()?;
            // The end of `splice`'s loop is usually mispredicted. Work done before it is not lost.
            let next_mask = self.specials.mask(next);
            if !self.fits(BLOCK, mask, BLOCK) {
                return None;
            }
            // Whether each 16 bits of the mask have one set. Four tests would be four branches.
            let is_dense = mask.wrapping_sub(QUARTERS) & !mask & QUARTERS << 15 == 0;
            // SAFETY: two blocks are readable, and one fits with a block to spare. With a special
            // byte in each quarter, no gap is as long as half a block.
            let added = unsafe {
                match is_dense {
                    true => self.splice::<{ BLOCK / 2 }>(blocks.as_ptr().cast(), mask)?,
                    false => self.splice::<BLOCK>(blocks.as_ptr().cast(), mask)?,
                }
            };
            // SAFETY: the splice has set the block and what it added.
            unsafe { self.advance(BLOCK, BLOCK + added) };
            mask = next_mask;
        }
        Some(())
    }

    /// Takes up to a block near the end of the input. Lanes would cost a misprediction each.
    #[inline(always)]
    fn splice_from_copy(&mut self) -> Option<()> {
        let block = &self.rest[..self.rest.len().min(BLOCK)];
        let mask = scan::mask(self.specials, block);
        if !self.fits(block.len(), mask, BLOCK) {
            return None;
        }
        let mut padded = MaybeUninit::<[u8; 2 * BLOCK]>::uninit();
        let padded = padded.as_mut_ptr().cast::<u8>();
        // SAFETY: a block is readable after each byte of the copy, and the output fits with a block
        // to spare. What a splice takes from past the end of `block` is not counted as set.
        unsafe {
            buffer::copy(block, padded);
            let added = self.splice::<BLOCK>(padded, mask)?;
            self.advance(block.len(), block.len() + added);
        }
        Some(())
    }

    #[inline(always)]
    fn take_lanes(&mut self) -> Option<()> {
        while let Some(lane) = self.rest.first_chunk() {
            self.take_lane(lane, LANE, u16::MAX)?;
        }
        match self.rest.len() {
            0 => Some(()),
            len => self.take_lane(&scan::partial_lane(self.rest), len, (1 << len) - 1),
        }
    }

    /// Takes the first `len` bytes of `lane`, which are the ones with a bit in `valid`.
    #[inline(always)]
    fn take_lane(&mut self, &lane: &[u8; LANE], len: usize, valid: u16) -> Option<()> {
        let mask = self.specials.lane_mask(&lane) & valid;
        if !self.fits(len, mask.into(), SLACK) {
            return None;
        }
        let added = if self.table.has_backslashed() && self.irregular.lane_mask(&lane) & valid == 0
        {
            // SAFETY: `growth` is at least 1, and `SLACK` is more than `LANE + 8`.
            unsafe {
                self.specials.backslash_lane(&lane, Some(self.table.letters()), mask, self.out)
            };
            mask.count_ones() as usize
        } else if mask == 0 {
            // SAFETY: `SLACK` is more than a lane.
            unsafe { self.out.cast::<[u8; LANE]>().write(lane) };
            0
        } else {
            // SAFETY: two lanes are readable, and one fits with `SLACK`, which is `PADDING`.
            unsafe { self.splice::<LANE>([lane, [0; LANE]].as_ptr().cast(), mask.into())? }
        };
        // SAFETY: each of the three ways has set the lane and what it added.
        unsafe { self.advance(len, len + added) };
        Some(())
    }

    /// Writes the bytes at `text` with those in `mask` replaced, and returns by how much they have
    /// grown. `None` means that one of them is refused. Up to `GAP` bytes are copied at the start
    /// and after each replacement.
    ///
    /// # Safety
    ///
    /// `GAP` bytes are readable at `text` and after each byte in `mask`. The bytes up to the last of
    /// those [fit](Self::fits), with both `GAP` and `PADDING` to spare.
    #[inline(always)]
    unsafe fn splice<const GAP: usize>(&self, text: *const u8, mut mask: u64) -> Option<usize> {
        let pool = self.table.pool().as_ptr();
        // Byte `at` of the text goes to `out + at`, for the `out` of the moment.
        let mut out = self.out;
        // SAFETY: `out` moves on by at most `growth` for each bit, and no write goes further past a
        // replacement than is to spare. The pool has `PADDING` bytes after every entry.
        unsafe {
            ptr::copy_nonoverlapping(text, out, GAP);
            while mask != 0 {
                let at = mask.trailing_zeros() as usize;
                mask &= mask - 1;
                let word = self.table.word(*text.add(at));
                if !word.is_none() {
                    out.add(at).cast::<[u8; PackedBytes::SIZE]>().write(word.bytes());
                    out = out.add(word.len() - 1);
                } else {
                    let entry = self.table.entry(*text.add(at));
                    let added = (entry.len as usize).checked_sub(1)?;
                    copy_padded(pool.add(entry.start as usize), out.add(at), added + 1);
                    out = out.add(added);
                }
                ptr::copy_nonoverlapping(text.add(at + 1), out.add(at + 1), GAP);
            }
            Some(out.offset_from_unsigned(self.out))
        }
    }

    /// Whether there is room for `len` bytes with those in `mask` replaced, and `spare` more.
    #[inline(always)]
    fn fits(&self, len: usize, mask: u64, spare: usize) -> bool {
        // `growth` is below 2³², so this can't overflow.
        (len + spare) as u64 + u64::from(mask.count_ones()) * self.table.growth() as u64
            <= self.room() as u64
    }

    #[inline(always)]
    fn room(&self) -> usize {
        self.end.addr() - self.out.addr()
    }

    /// Moves on in the input and the output.
    ///
    /// # Safety
    ///
    /// The next `written` bytes of the output are within its room, and have been set.
    #[inline(always)]
    unsafe fn advance(&mut self, read: usize, written: usize) {
        debug_assert!(written <= self.room());
        self.rest = &self.rest[read..];
        self.out = self.out.wrapping_add(written);
    }
}

/// Copies `len` bytes, and up to `PADDING` more, without a call that would spill the vectors.
///
/// # Safety
///
/// `len + PADDING` bytes are readable at `from` and writable at `to`, and don't overlap.
#[inline(always)]
unsafe fn copy_padded(from: *const u8, to: *mut u8, len: usize) {
    let mut done = 0;
    loop {
        // SAFETY: `done` is below `len`.
        unsafe { ptr::copy_nonoverlapping(from.add(done), to.add(done), PADDING) };
        done += PADDING;
        if done >= len {
            return;
        }
    }
}
