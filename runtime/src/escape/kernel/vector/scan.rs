//! Finding the special bytes.
#![deny(unsafe_code)]

use super::{LANE, Vector};

#[inline(always)]
pub(in super::super) fn count<V: Vector>(set: V, input: &[u8]) -> usize {
    let (blocks, tail) = input.as_chunks();
    let mut count = mask(set, tail).count_ones() as usize;
    for block in blocks {
        count += set.mask(block).count_ones() as usize;
    }
    count
}

/// The mask of up to 64 bytes. Short input is read with loads that overlap, never past its end.
#[inline(always)]
pub(in super::super) fn mask<V: Vector>(set: V, input: &[u8]) -> u64 {
    if let Some(block) = input.first_chunk() {
        return set.mask(block);
    }
    let Some(last) = input.last_chunk() else {
        return u64::from(set.lane_mask(&partial_lane(input))) & ((1 << input.len()) - 1);
    };
    let mut mask = u64::from(set.lane_mask(last)) << (input.len() - LANE);
    let mut at = 0;
    while let Some((lane, [_, ..])) = input[at..].split_first_chunk() {
        mask |= u64::from(set.lane_mask(lane)) << at;
        at += LANE;
    }
    mask
}

/// Up to 16 bytes, followed by zeros. Copying them to a buffer instead would stall the next load.
#[inline(always)]
pub(super) fn partial_lane(input: &[u8]) -> [u8; LANE] {
    let len = input.len();
    let (low, high) =
        if let (9.., Some(first), Some(last)) = (len, input.first_chunk(), input.last_chunk()) {
            (u64::from_le_bytes(*first), u64::from_le_bytes(*last) >> (8 * (LANE - len)))
        } else if let (Some(first), Some(last)) = (input.first_chunk(), input.last_chunk()) {
            let (first, last) = (u32::from_le_bytes(*first), u32::from_le_bytes(*last));
            (u64::from(first) | u64::from(last) << (8 * (len - 4)), 0)
        } else {
            (input.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)), 0)
        };
    (u128::from(high) << 64 | u128::from(low)).to_le_bytes()
}
