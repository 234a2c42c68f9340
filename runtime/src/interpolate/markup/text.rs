//! Escaping as the layer `Html` does, for values that are short and nearly clean.
//!
//! The time for such values goes to mispredicted branches. So one mask marks the special bytes of a
//! whole block, and after each replacement a fixed amount of text is copied, which needs no branch.
//!
//! The kernels splice in the same way, but from a table, and they can only refuse NUL. `fmt_html!`
//! never fails, so it needs NUL replaced. The tests below compare the two.
#![allow(unsafe_code)]

use alloc::string::String;
use core::mem::MaybeUninit;
use core::ptr;

use slashfmt_core::escape::Layer;

use crate::buffer;

const BLOCK: usize = 64;

/// The room that [`write`] wants after the end of its output.
pub(super) const SLACK: usize = BLOCK + 8;

/// For each special byte, the layer's replacement, padded, and with its length in the last byte.
static REPLACEMENTS: [[u8; 8]; 64] = {
    let mut table = [[0; 8]; 64];
    table[0] = *b"\xEF\xBF\xBD    \x03";
    let mut rest = Layer::Html.rules().replaced;
    while let [(special, replacement), others @ ..] = rest {
        let entry = &mut table[*special as usize];
        entry.split_at_mut(replacement.len()).0.copy_from_slice(replacement.as_bytes());
        (entry[7], rest) = (replacement.len() as u8, others);
    }
    table
};

#[inline(always)]
fn is_special(byte: u8) -> bool {
    byte < 64 && REPLACEMENTS[usize::from(byte)][7] != 0
}

/// A bit for each special byte.
#[inline(always)]
fn specials(bytes: [u8; 16]) -> u64 {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    // SAFETY: the target has SSE2, and any 16 bytes are a vector.
    unsafe {
        use core::arch::x86_64::*;
        let bytes: __m128i = core::mem::transmute(bytes);
        // One comparison finds two bytes that differ only in the bit `ignored`, such as `<` and `>`.
        let is = |byte: u8, ignored: i8| {
            _mm_cmpeq_epi8(_mm_or_si128(bytes, _mm_set1_epi8(ignored)), _mm_set1_epi8(byte as i8))
        };
        let pairs = _mm_or_si128(is(b'\'', 1), is(b'>', 2));
        let others = _mm_or_si128(is(b'"', 0), _mm_or_si128(is(b'\r', 0), is(0, 0)));
        u64::from(_mm_movemask_epi8(_mm_or_si128(pairs, others)) as u32)
    }
    #[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
    bytes.iter().rev().fold(0, |mask, byte| mask << 1 | u64::from(is_special(*byte)))
}

/// Copies `block` to `to`, and gives a bit for each of its special bytes.
///
/// # Safety
///
/// `block` has 1 to [`BLOCK`] bytes, and `to` has room for them elsewhere.
#[inline(always)]
unsafe fn copy_and_mark(block: &[u8], to: *mut u8) -> u64 {
    let (from, len) = (block.as_ptr(), block.len());
    // SAFETY: each piece lies within `0..len`. Pieces overlap where `len` is not a multiple.
    unsafe {
        if len >= 16 {
            let mut mask = 0;
            for at in [0, 16.min(len - 16), 32.min(len - 16), len - 16] {
                let bytes = from.add(at).cast::<[u8; 16]>().read();
                to.add(at).cast::<[u8; 16]>().write(bytes);
                mask |= specials(bytes) << at;
            }
            mask
        } else if len >= 8 {
            let halves =
                [from.cast::<[u8; 8]>().read(), from.add(len - 8).cast::<[u8; 8]>().read()];
            to.cast::<[u8; 8]>().write(halves[0]);
            to.add(len - 8).cast::<[u8; 8]>().write(halves[1]);
            let mask = specials(core::mem::transmute::<[[u8; 8]; 2], [u8; 16]>(halves));
            mask & 0xFF | mask >> 8 << (len - 8)
        } else {
            block.iter().enumerate().fold(0, |mask, (at, &byte)| {
                to.add(at).write(byte);
                mask | u64::from(is_special(byte)) << at
            })
        }
    }
}

/// Writes `text`, escaped, and gives the number of bytes by which it has grown. It gives up if that
/// is more than `spare`. A NUL becomes U+FFFD, unless it is `STRICT`: then it gives up too.
///
/// # Safety
///
/// `to` has room for `text`, for `spare` bytes and for [`SLACK`], and does not overlap `text`.
#[inline(never)]
pub(super) unsafe fn write<const STRICT: bool>(
    text: &str,
    mut to: *mut u8,
    spare: usize,
) -> Option<usize> {
    let (mut growth, mut rest) = (0, text.as_bytes());
    while !rest.is_empty() {
        let block;
        (block, rest) = rest.split_at(rest.len().min(BLOCK));
        // SAFETY: `to` moves by no more than `text` and `spare`, and `SLACK` holds a replacement
        // with a block after it. A mask's bits lie within the block, so the copies from `padded`
        // stay inside it. What they take from past the block's end is never counted.
        unsafe {
            let mut mask = copy_and_mark(block, to);
            if mask != 0 {
                let mut padded = MaybeUninit::<[u8; 2 * BLOCK]>::uninit();
                let padded = padded.as_mut_ptr().cast::<u8>();
                buffer::copy(block, padded);
                while mask != 0 {
                    let at = mask.trailing_zeros() as usize;
                    let byte = *block.get_unchecked(at);
                    let replacement = &REPLACEMENTS[usize::from(byte % 64)];
                    let extra = usize::from(replacement[7]) - 1;
                    growth += extra;
                    if STRICT && byte == 0 || growth > spare {
                        return None;
                    }
                    to.add(at).cast::<[u8; 8]>().write(*replacement);
                    to = to.add(extra);
                    ptr::copy_nonoverlapping(padded.add(at + 1), to.add(at + 1), BLOCK);
                    mask &= mask - 1;
                }
            }
            to = to.add(block.len());
        }
    }
    Some(growth)
}

/// Appends `text`, escaped. A NUL becomes U+FFFD.
pub(super) fn escape(out: &mut String, text: &str) {
    out.reserve(text.len() + SLACK);
    loop {
        let (len, room) = (out.len(), out.capacity() - out.len());
        // SAFETY: the spare capacity is what `write` asks for. It writes all of `text`, with ASCII
        // bytes replaced by whole characters.
        unsafe {
            let bytes = out.as_mut_vec();
            if let Some(growth) =
                write::<false>(text, bytes.as_mut_ptr().add(len), room - text.len() - SLACK)
            {
                return bytes.set_len(len + text.len() + growth);
            }
        }
        out.reserve(room.saturating_mul(2));
    }
}

#[cfg(test)]
mod tests {
    use slashfmt_core::escape::Stack;

    use super::*;

    #[test]
    fn it_agrees_with_the_layer_at_every_length_and_capacity() {
        let (mut rng, html) = (fastrand::Rng::with_seed(1), Stack::new(&[Layer::Html]).unwrap());
        for len in (0..200).cycle().take(2000) {
            let odds = rng.u8(1..40);
            let pick = |_| match rng.u8(..odds) {
                0 => rng.choice(['"', '&', '\'', '<', '>', '\r', 'é', '名']).unwrap(),
                _ => char::from(rng.u8(u8::from(len % 3 != 0)..128)),
            };
            let text: String = (0..len).map(pick).collect();
            let (mut out, mut expected) =
                (String::with_capacity(rng.usize(..300)), String::from("é"));
            html.write_escaped(&mut expected, &text.replace('\0', "\u{FFFD}")).unwrap();
            out.push('é');
            escape(&mut out, &text);
            assert_eq!(out, expected);
        }
    }
}
