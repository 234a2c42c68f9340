//! Short text with nothing to escape, which is the commonest case by far.
//!
//! Here it only matters whether a text has a special byte, and not where. So the loads may overlap
//! in any way, and no mask has to be shifted or cut to the text's length.

use core::mem::MaybeUninit;

use super::instructions::{BLOCK, Vector};
use crate::buffer;
use crate::escape::EscapeTable;
use crate::escape::kernel::loops::{LANE, SHORT, SLACK};
use crate::escape::word::PackedBytes;

/// Whether `input` has 1 to [`SHORT`] bytes, and none of them is in `set`.
#[inline(always)]
fn is_clean<V: Vector>(set: V, input: &[u8]) -> bool {
    let len = input.len();
    // The cases are those of `buffer::copy`, so that the compiler makes one decision for both.
    if (4..=LANE).contains(&len) {
        let (mut lane, inner) = ([0; LANE], len / 8 * 4);
        for (to, from) in [(0, 0), (4, inner), (8, len - 4 - inner), (12, len - 4)] {
            // SAFETY: `inner` is 0, 4 or 8, and at most `len - 4`.
            lane[to..to + 4].copy_from_slice(unsafe { input.get_unchecked(from..from + 4) });
        }
        set.lane_mask(&lane) == 0
    } else if let (1..4, [first, ..], [.., last]) = (len, input, input) {
        let lane = u128::from(u32::from_le_bytes([*first, input[len / 2], *last, *last]));
        set.lane_mask(&lane.to_le_bytes()) & 0b1111 == 0
    } else if let (..=32, Some(first), Some(last)) = (len, input.first_chunk(), input.last_chunk())
    {
        set.lane_mask(first) | set.lane_mask(last) == 0
    } else if let (..=BLOCK, Some(&first), Some(&last)) =
        (len, input.first_chunk::<32>(), input.last_chunk())
    {
        [first, last].as_flattened().first_chunk().is_some_and(|block| set.mask(block) == 0)
    } else if let (..=SHORT, Some(&first), Some(&last)) =
        (len, input.first_chunk(), input.last_chunk())
    {
        !set.any(&[first, last])
    } else {
        false
    }
}

/// Writes `input` between the table's quotes if it is short and clean, and returns the length.
#[inline(always)]
pub(in super::super) fn copy<V: Vector>(
    specials: V,
    table: &EscapeTable,
    input: &[u8],
    out: &mut [MaybeUninit<u8>],
) -> Option<usize> {
    if out.len() < input.len() + SLACK || !table.has_short_quotes() || !is_clean(specials, input) {
        return None;
    }
    let ([prefix, suffix], out) = (table.quote_words(), out.as_mut_ptr().cast::<u8>());
    let end = prefix.len() + input.len();
    // SAFETY: `SLACK` holds the prefix, which has up to 6 bytes, and the 8 of the suffix's store.
    unsafe {
        out.cast::<[u8; PackedBytes::SIZE]>().write(prefix.bytes());
        buffer::copy(input, out.add(prefix.len()));
        out.add(end).cast::<[u8; PackedBytes::SIZE]>().write(suffix.bytes());
    }
    Some(end + suffix.len())
}
