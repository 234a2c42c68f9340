//! How much memory to ask for before a table runs.
//!
//! Too little costs a second allocation, and counting exactly costs a pass over the input. So short
//! input gets room for the worst case, and long input gets an estimate.

use slashfmt_core::escape::{EscapeError, OUT_OF_MEMORY};

use super::kernel::SLACK;
use super::{EscapeTable, Kernel};

/// Up to this size, room for the worst case costs less than counting the special bytes.
const SMALL: usize = 1024;

/// An estimate of how many bytes are special. It is 0 only if none is.
#[inline(always)]
pub(super) fn expected_specials(kernel: Kernel, table: &EscapeTable, input: &[u8]) -> usize {
    const SAMPLE: usize = 4096;
    // Counting only the start saves a pass. If the text can at most double, a wrong guess is cheap.
    if input.len() > 4 * SAMPLE
        && table.growth() == 1
        && let sampled @ 1.. = kernel.count(table.specials(), &input[..SAMPLE])
    {
        return (input.len() / SAMPLE + 1).saturating_mul(sampled + SAMPLE / 16).min(input.len());
    }
    kernel.count(table.specials(), input)
}

/// Enough for `len` bytes of which `specials` are special.
#[inline]
pub(super) fn room_for(table: &EscapeTable, len: usize, specials: usize) -> usize {
    specials.saturating_mul(table.growth()).saturating_add(len + table.wrapping() + SLACK)
}

/// Room for a first pass that does not count: for long input, enough for a little escaping.
#[inline]
pub(super) fn guess_room(table: &EscapeTable, len: usize) -> usize {
    worst_room(table, len).unwrap_or_else(|| room_for(table, len + len / 4, 0))
}

/// Enough for any `len` bytes, if that is small.
#[inline]
pub(super) fn worst_room(table: &EscapeTable, len: usize) -> Option<usize> {
    // The cap on `len` only keeps the product from overflowing: at the cap, the room is not small.
    let room =
        (len.min(SMALL) as u64) * (table.growth() as u64 + 1) + (table.wrapping() + SLACK) as u64;
    if room <= SMALL as u64 { Some(room as usize) } else { None }
}

/// The room for `input[start..]`, added up byte by byte. This is for when an estimate could not be
/// allocated: `room_for` takes every replacement to be the longest, which may be far too much.
#[cold]
pub(super) fn exact_room(
    table: &EscapeTable,
    input: &[u8],
    start: usize,
) -> Result<usize, EscapeError> {
    (start..input.len()).try_fold(table.wrapping() * 2, |room, at| {
        let len = if input[at].is_ascii() && table.specials().contains(input[at]) {
            table.replacement(input[at]).len()
        } else {
            1
        };
        if len == 0 {
            Err(table.refusal(input, at))
        } else {
            room.checked_add(len).ok_or(OUT_OF_MEMORY)
        }
    })
}
