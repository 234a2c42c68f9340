//! Putting backslashes into text of up to [`SHORT`] bytes, with no loop.
//!
//! Most real strings are this short, and their time goes to mispredicted branches rather than to
//! bytes. So the text is covered with a fixed number of pieces, which overlap where its length is
//! not a multiple of theirs: 100 bytes are the block `0..64` and the block `36..100`. The bytes
//! that two pieces share are simply written twice.

use core::mem::MaybeUninit;

use super::instructions::{BLOCK, Vector};
use super::scan;
use super::shuffles::count_ones;
use crate::buffer;
use crate::escape::EscapeTable;
use crate::escape::kernel::loops::{LANE, SHORT, SLACK, ShortOutput};
use crate::escape::word::PackedBytes;

/// Evaluates `$body` with `$text` as the [`Pieces`] that suit `$input`, or gives `$otherwise`.
macro_rules! with_pieces {
    ($input:ident, |$text:ident| $body:expr, $otherwise:expr) => {
        if let Some($text) = OneLane::of($input) {
            $body
        } else if let Some($text) = TwoBlocks::of($input) {
            $body
        } else if let Some($text) = FourLanes::of($input) {
            $body
        } else {
            $otherwise
        }
    };
}

/// `Kernel::shortcut`. `sets` are the table's special bytes and its irregular ones. Text that needs
/// more than backslashes is left to `spliced`.
#[inline(always)]
pub(in super::super) fn shortcut<V: Vector>(
    sets: [V; 2],
    table: &EscapeTable,
    input: &[u8],
    out: &mut [MaybeUninit<u8>],
    spliced: impl FnOnce(&mut [MaybeUninit<u8>]) -> Option<usize>,
) -> Option<usize> {
    with_pieces!(
        input,
        |text| match write(sets, table, text, text.mark(sets[0]), out) {
            None => spliced(out),
            written => written,
        },
        None
    )
}

/// The same for up to a lane, in which no byte is irregular.
#[inline(always)]
pub(in super::super) fn one_lane<V: Vector>(
    sets: [V; 2],
    table: &EscapeTable,
    input: &[u8],
    out: &mut [MaybeUninit<u8>],
) -> Option<usize> {
    let text = OneLane::of(input)?;
    write(sets, table, text, text.mark(sets[0]), out)
}

/// `Kernel::escape_short`. The special bytes are found once, to size the output and to write it.
#[inline(always)]
pub(in super::super) fn escape<V: Vector>(
    sets: [V; 2],
    table: &EscapeTable,
    input: &[u8],
    spliced: impl FnOnce(&mut [MaybeUninit<u8>]) -> Option<usize>,
) -> ShortOutput {
    if !table.has_short_quotes() {
        return ShortOutput::Unusual;
    }
    with_pieces!(
        input,
        |text| {
            let marks = text.mark(sets[0]);
            if marks.count == 0 && table.wrapping() == 0 {
                return ShortOutput::Unchanged;
            }
            // Splicing is faster with a whole block to spare.
            let spare = if table.has_backslashed() { SLACK } else { BLOCK };
            let room = input.len() + table.wrapping() + spare;
            let room = marks.count.saturating_mul(table.growth()).saturating_add(room);
            let Some(mut out) = buffer::try_vec(room) else { return ShortOutput::Unusual };
            let unset = out.spare_capacity_mut();
            let written = match write(sets, table, text, marks, unset) {
                None => spliced(unset),
                written => written,
            };
            let Some(written) = written else { return ShortOutput::Unusual };
            // SAFETY: so many bytes have been set.
            unsafe { out.set_len(written) };
            ShortOutput::Escaped(out)
        },
        ShortOutput::Unusual
    )
}

/// Writes the quotes and the text, and returns their length. It gives up if a byte is irregular, a
/// quote is too long to pack, or room is short.
#[inline(always)]
fn write<V: Vector, P: Pieces>(
    [specials, irregular]: [V; 2],
    table: &EscapeTable,
    text: P,
    marks: Marks,
    out: &mut [MaybeUninit<u8>],
) -> Option<usize> {
    let ([prefix, suffix], len) = (table.quote_words(), text.len() + marks.count);
    if !table.has_short_quotes() || out.len() < len + SLACK {
        return None;
    }
    if !(table.is_plain() || table.has_backslashed() && text.mark(irregular).masks == [0; 2]) {
        return None;
    }
    let out = out.as_mut_ptr().cast::<u8>();
    // SAFETY: the prefix takes up to 6 bytes of `SLACK`. The 26 that are left hold the lane and 8
    // bytes that the pieces may write past the text, or the 8 of the suffix.
    unsafe {
        out.cast::<[u8; PackedBytes::SIZE]>().write(prefix.bytes());
        let out = out.add(prefix.len());
        text.backslash(specials, Some(table.letters()), marks, out);
        out.add(len).cast::<[u8; PackedBytes::SIZE]>().write(suffix.bytes());
    }
    Some(prefix.len() + len + suffix.len())
}

/// Which bytes of a short text are in a set.
#[derive(Clone, Copy)]
struct Marks {
    /// A bit for each such byte. Only [`TwoBlocks`] uses the second mask.
    masks: [u64; 2],
    /// How many there are.
    count: usize,
}

/// A way to cover a short text.
trait Pieces: Copy {
    fn len(self) -> usize;

    fn mark<V: Vector>(self, set: V) -> Marks;

    /// Writes the text with a backslash before each marked byte.
    ///
    /// # Safety
    ///
    /// `marks` are this text's, and `out` is valid for writing `len + marks.count + LANE + 8` bytes.
    unsafe fn backslash<V: Vector>(
        self,
        set: V,
        letters: Option<[u8; 16]>,
        marks: Marks,
        out: *mut u8,
    );
}

/// Up to 16 bytes, followed by zeros.
#[derive(Clone, Copy)]
struct OneLane {
    lane: [u8; LANE],
    len: usize,
}

impl OneLane {
    #[inline(always)]
    fn of(input: &[u8]) -> Option<Self> {
        (input.len() <= LANE).then(|| Self { lane: scan::partial_lane(input), len: input.len() })
    }
}

impl Pieces for OneLane {
    #[inline(always)]
    fn len(self) -> usize {
        self.len
    }

    #[inline(always)]
    fn mark<V: Vector>(self, set: V) -> Marks {
        let mask = set.lane_mask(&self.lane) & ((1_u32 << self.len) - 1) as u16;
        Marks { masks: [mask.into(), 0], count: count_ones(mask) }
    }

    #[inline(always)]
    unsafe fn backslash<V: Vector>(
        self,
        set: V,
        letters: Option<[u8; 16]>,
        marks: Marks,
        out: *mut u8,
    ) {
        // SAFETY: there is room for a lane, its backslashes and 8 bytes more.
        unsafe { set.backslash_lane(&self.lane, letters, marks.masks[0] as u16, out) };
    }
}

/// 16 to 64 bytes, as four lanes with their offsets. In shorter text, the last ones coincide.
#[derive(Clone, Copy)]
struct FourLanes<'a>([(&'a [u8; LANE], usize); 4]);

impl<'a> FourLanes<'a> {
    #[inline(always)]
    fn of(input: &'a [u8]) -> Option<Self> {
        let last = input.len().checked_sub(LANE).filter(|&last| last <= BLOCK - LANE)?;
        let lane = |at: usize| Some((input.get(at..)?.first_chunk()?, at));
        Some(Self([lane(0)?, lane(last.min(LANE))?, lane(last.min(2 * LANE))?, lane(last)?]))
    }
}

impl Pieces for FourLanes<'_> {
    #[inline(always)]
    fn len(self) -> usize {
        self.0[3].1 + LANE
    }

    #[inline(always)]
    fn mark<V: Vector>(self, set: V) -> Marks {
        let mut mask = 0;
        for (lane, at) in self.0 {
            mask |= u64::from(set.lane_mask(lane)) << at;
        }
        Marks { masks: [mask, 0], count: mask.count_ones() as usize }
    }

    #[inline(always)]
    unsafe fn backslash<V: Vector>(
        self,
        set: V,
        letters: Option<[u8; 16]>,
        marks: Marks,
        out: *mut u8,
    ) {
        for (lane, at) in self.0 {
            let from_here = marks.masks[0] >> at;
            let before = marks.count - from_here.count_ones() as usize;
            // SAFETY: the lane lies within the text, and its backslashes are among the counted ones.
            unsafe { set.backslash_lane(lane, letters, from_here as u16, out.add(at + before)) };
        }
    }
}

/// 65 to 128 bytes, as the first 64 and the last 64.
#[derive(Clone, Copy)]
struct TwoBlocks<'a> {
    blocks: [&'a [u8; BLOCK]; 2],
    /// Where the second block starts: 1 to 64.
    second: usize,
}

impl<'a> TwoBlocks<'a> {
    #[inline(always)]
    fn of(input: &'a [u8]) -> Option<Self> {
        if !(BLOCK + 1..=SHORT).contains(&input.len()) {
            return None;
        }
        Some(Self {
            blocks: [input.first_chunk()?, input.last_chunk()?],
            second: input.len() - BLOCK,
        })
    }
}

impl Pieces for TwoBlocks<'_> {
    #[inline(always)]
    fn len(self) -> usize {
        self.second + BLOCK
    }

    #[inline(always)]
    fn mark<V: Vector>(self, set: V) -> Marks {
        let masks = [set.mask(self.blocks[0]), set.mask(self.blocks[1])];
        // The shift drops the bytes that the second block has too.
        let count = (masks[0] << (BLOCK - self.second)).count_ones() + masks[1].count_ones();
        Marks { masks, count: count as usize }
    }

    #[inline(always)]
    unsafe fn backslash<V: Vector>(
        self,
        set: V,
        letters: Option<[u8; 16]>,
        marks: Marks,
        out: *mut u8,
    ) {
        let before = marks.count - marks.masks[1].count_ones() as usize;
        // SAFETY: both blocks lie within the text, and their backslashes are among the counted ones.
        unsafe {
            set.backslash(self.blocks[0], letters, marks.masks[0], out);
            set.backslash(self.blocks[1], letters, marks.masks[1], out.add(self.second + before));
        }
    }
}
