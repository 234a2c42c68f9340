//! The kernel for any CPU. The vector kernels also call it, for the last bytes when room is short.
#![deny(unsafe_code)]

use alloc::vec::Vec;

use slashfmt_core::escape::ByteSet;

use super::loops::{Loops, ShortOutput};
use crate::buffer;
use crate::escape::EscapeTable;
use crate::escape::word::PackedBytes;

pub(super) static LOOPS: Loops = Loops {
    name: "portable",
    is_supported: || true,
    count,
    mask,
    expand,
    shortcut: |_, _, _| None,
    with_specials: |_, _, _| None,
    one_lane: |_, _, _| None,
    spliced: |_, _, _| None,
    escape_short: |_, _| ShortOutput::Unusual,
};

fn count(set: &ByteSet, input: &[u8]) -> usize {
    input.iter().filter(|&&byte| set.contains(byte)).count()
}

fn mask(set: &ByteSet, input: &[u8]) -> u64 {
    input.iter().take(64).rev().fold(0, |mask, &byte| mask << 1 | u64::from(set.contains(byte)))
}

/// Takes a block at a time, with one store for each byte and no branch on the data.
#[inline(never)]
pub(super) fn expand(table: &EscapeTable, input: &[u8], out: &mut Vec<u8>) -> usize {
    const BLOCK: usize = 32;
    const STAGE: usize = BLOCK * PackedBytes::SIZE;
    let (mut read, mut stage) = (0, [0; STAGE + PackedBytes::SIZE]);
    for block in input.chunks(BLOCK) {
        // The remainder changes nothing, but spares a bounds check.
        let store = |at: usize, bytes: [u8; PackedBytes::SIZE]| {
            stage[at % STAGE..][..PackedBytes::SIZE].copy_from_slice(&bytes)
        };
        match PackedBytes::store_all(block.iter().map(|&byte| table.word(byte)), store) {
            Some(len) if len <= out.capacity() - out.len() => buffer::extend(out, &stage[..len]),
            _ => match expand_exactly(table, block, out) {
                taken if taken < block.len() => return read + taken,
                _ => {}
            },
        }
        read += block.len();
    }
    read
}

/// `Kernel::expand`, a byte at a time.
fn expand_exactly(table: &EscapeTable, input: &[u8], out: &mut Vec<u8>) -> usize {
    for (read, byte) in input.iter().enumerate() {
        let piece = if table.specials().contains(*byte) {
            table.replacement(*byte)
        } else {
            core::slice::from_ref(byte)
        };
        if piece.is_empty() || piece.len() > out.capacity() - out.len() {
            return read;
        }
        buffer::extend(out, piece);
    }
    input.len()
}
