//! The stage of `UrlComponent`. A kernel finds the bytes to encode, and safe code writes them.

use alloc::borrow::Cow;

use slashfmt_core::escape::{Action, ByteSet, EscapeError, Layer, OUT_OF_MEMORY, Rules};

use super::Kernel;
use crate::buffer;

const RULES: &Rules = Layer::UrlComponent.rules();

/// The bytes that one mask stands for.
const BLOCK: usize = 64;

/// The bytes that are not encoded. The encoded ones include all from 0x80 up, which a `ByteSet`
/// can't hold, so the kernel looks for these and the mask is inverted.
static KEPT: ByteSet = {
    let (mut kept, mut byte) = (ByteSet::of(""), 0);
    while byte < 0x80 {
        if !RULES.is_notable(byte) {
            kept.insert(byte);
        }
        byte += 1;
    }
    kept
};

/// What each byte becomes: up to three bytes, and then how many of them count.
static ENCODED: [[u8; 4]; 256] = {
    let (mut encoded, mut byte) = ([[0; 4]; 256], 0);
    while byte < encoded.len() {
        encoded[byte] = match RULES.action(&[byte as u8]).0 {
            Action::Replace(replacement) => match *replacement.bytes() {
                [percent, high, low] => [percent, high, low, 3],
                _ => unreachable!(),
            },
            _ => [byte as u8, 0, 0, 1],
        };
        byte += 1;
    }
    encoded
};

/// A block's output. Any `u8` is an offset at which a whole block fits, which spares bounds checks.
type Staged = [u8; 256 + BLOCK];

/// Encodes every byte by itself. The caller has refused `.` and `..`.
#[inline]
pub(super) fn encode(kernel: Kernel, input: &[u8]) -> Result<Cow<'_, [u8]>, EscapeError> {
    let encoded = input.len() - kernel.count(&KEPT, input);
    if encoded == 0 {
        return Ok(Cow::Borrowed(input));
    }
    let room = encoded.saturating_mul(2).saturating_add(input.len());
    let (mut out, mut staged) = (buffer::try_vec(room).ok_or(OUT_OF_MEMORY)?, [0; _]);
    let mut padded = [0; 3 * BLOCK];
    // `splice` reads past its block, so the end of the input is read from a copy.
    let end = (input.len() / BLOCK).saturating_sub(1) * BLOCK;
    padded[..input.len() - end].copy_from_slice(&input[end..]);
    for (start, block) in (0..).step_by(BLOCK).zip(input.chunks(BLOCK)) {
        let mask = !kernel.mask(&KEPT, block) & u64::MAX >> (BLOCK - block.len());
        let len = if mask.count_ones() <= 12 {
            let text = if start < end { &input[start..] } else { &padded[start - end..] };
            block.len()
                + splice(text.first_chunk().expect("two blocks are left"), mask, &mut staged)
        } else {
            store_each(block, &mut staged)
        };
        buffer::extend(&mut out, &staged[..len]);
    }
    Ok(Cow::Owned(out))
}

/// For a block with few bytes to encode: writes each, and then 64 bytes of the text after it. The
/// next write replaces the excess. Returns by how much the text has grown.
#[inline(always)]
fn splice(text: &[u8; 2 * BLOCK], mut mask: u64, staged: &mut Staged) -> usize {
    let mut added = 0;
    staged[..BLOCK].copy_from_slice(&text[..BLOCK]);
    while mask != 0 {
        let at = mask.trailing_zeros() as usize;
        let to = at as u8 + added;
        staged[usize::from(to)..][..4].copy_from_slice(&ENCODED[usize::from(text[at])]);
        staged[usize::from(to + 3)..][..BLOCK].copy_from_slice(&text[at + 1..][..BLOCK]);
        (added, mask) = (added + 2, mask & (mask - 1));
    }
    added.into()
}

/// For a block with many: one store for every byte, with no branch on the data. Returns the length.
#[inline(always)]
fn store_each(block: &[u8], staged: &mut Staged) -> usize {
    let mut len = 0_u8;
    for &byte in block {
        let encoded = &ENCODED[usize::from(byte)];
        staged[usize::from(len)..][..4].copy_from_slice(encoded);
        len += encoded[3];
    }
    len.into()
}
