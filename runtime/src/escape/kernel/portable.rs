//! The kernel for any CPU. The vector kernels end in it, and are tested against it.
#![deny(unsafe_code)]

use alloc::vec::Vec;

use super::{ByteSet, Loops, Table};
use crate::buffer;

pub(super) static LOOPS: Loops = Loops {
    name: "portable",
    is_supported: || true,
    count,
    mask,
    expand,
    shortcut: |_, _, _| None,
};

fn count(set: &ByteSet, input: &[u8]) -> usize {
    input.iter().filter(|&&byte| set.contains(byte)).count()
}

fn mask(set: &ByteSet, input: &[u8]) -> u64 {
    input.iter().take(64).rev().fold(0, |mask, &byte| mask << 1 | u64::from(set.contains(byte)))
}

#[inline(never)]
pub(super) fn expand(table: &Table, input: &[u8], out: &mut Vec<u8>) -> usize {
    let mut read = 0;
    loop {
        let room = out.capacity() - out.len();
        let ahead = &input[read..input.len().min(read + room)];
        let Some(kept) = ahead.iter().position(|&byte| table.specials().contains(byte)) else {
            buffer::extend(out, ahead);
            return read + ahead.len();
        };
        buffer::extend(out, &ahead[..kept]);
        read += kept;
        let replacement = table.replacement(ahead[kept]);
        if replacement.is_empty() || replacement.len() > room - kept {
            return read;
        }
        buffer::extend(out, replacement);
        read += 1;
    }
}
