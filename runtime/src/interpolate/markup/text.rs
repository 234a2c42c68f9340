//! Escaping as the layer `Html` does, for values that are short and nearly clean.
//!
//! Mispredicted branches are what such values cost. So one mask marks the special bytes of a whole
//! block, and each of those is followed by a copy of fixed size, which needs no decision.
#![allow(unsafe_code)]

use alloc::string::String;
use core::mem::MaybeUninit;
use core::ptr;

use crate::buffer;

const BLOCK: usize = 64;

/// The spare capacity that [`escape`] wants after the end of its output.
pub(super) const SLACK: usize = BLOCK + 8;

/// By the special byte: its replacement, with the length in the last byte.
static REPLACEMENTS: [[u8; 8]; 64] = {
    let mut table = [[0; 8]; 64];
    table[0] = *b"\xEF\xBF\xBD    \x03";
    table[b'\r' as usize] = *b"&#13;  \x05";
    table[b'"' as usize] = *b"&quot; \x06";
    table[b'&' as usize] = *b"&amp;  \x05";
    table[b'\'' as usize] = *b"&#39;  \x05";
    table[b'<' as usize] = *b"&lt;   \x04";
    table[b'>' as usize] = *b"&gt;   \x04";
    table
};

/// A bit for each special byte.
#[inline(always)]
fn specials(bytes: [u8; 16]) -> u64 {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    // SAFETY: the target has SSE2, and any 16 bytes are a vector.
    unsafe {
        use core::arch::x86_64::*;
        let bytes: __m128i = core::mem::transmute(bytes);
        // `ignored` is the bit in which two special bytes differ.
        let is = |byte: u8, ignored: i8| {
            _mm_cmpeq_epi8(_mm_or_si128(bytes, _mm_set1_epi8(ignored)), _mm_set1_epi8(byte as i8))
        };
        let pairs = _mm_or_si128(is(b'\'', 1), is(b'>', 2));
        let others = _mm_or_si128(is(b'"', 0), _mm_or_si128(is(b'\r', 0), is(0, 0)));
        u64::from(_mm_movemask_epi8(_mm_or_si128(pairs, others)) as u32)
    }
    #[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
    bytes.iter().rev().fold(0, |mask, byte| {
        mask << 1 | u64::from(matches!(byte, 0 | b'\r' | b'"' | b'&' | b'\'' | b'<' | b'>'))
    })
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
                let is_special = byte < 64 && REPLACEMENTS[usize::from(byte)][7] != 0;
                mask | u64::from(is_special) << at
            })
        }
    }
}

/// Appends `text`, escaped. A NUL becomes U+FFFD.
///
/// If it is `STRICT`, it gives `false` for a NUL or when memory runs out, and appends nothing.
#[inline(never)]
pub(super) fn escape<const STRICT: bool>(out: &mut String, text: &str) -> bool {
    // SAFETY: the length is only set once all of `text` is written, with ASCII bytes replaced by
    // whole characters.
    let out = unsafe { out.as_mut_vec() };
    let (mut len, mut rest) = (out.len(), text.as_bytes());
    while !rest.is_empty() {
        let block;
        (block, rest) = rest.split_at(rest.len().min(BLOCK));
        // SAFETY: `make_room` gives `SLACK` bytes after `len`, which is more than a block, and than
        // a replacement with a block after it. A mask's bits lie within the block, so the copies
        // from `padded` stay inside it. What they take from past the block's end is never counted.
        unsafe {
            if !make_room::<STRICT>(out, len) {
                return false;
            }
            let mut mask = copy_and_mark(block, out.as_mut_ptr().add(len));
            if mask != 0 {
                let mut padded = MaybeUninit::<[u8; 2 * BLOCK]>::uninit();
                let padded = padded.as_mut_ptr().cast::<u8>();
                buffer::copy(block, padded);
                while mask != 0 {
                    let at = mask.trailing_zeros() as usize;
                    let byte = *block.get_unchecked(at);
                    if STRICT && byte == 0 || !make_room::<STRICT>(out, len + at) {
                        return false;
                    }
                    let (to, replacement) =
                        (out.as_mut_ptr().add(len + at), &REPLACEMENTS[usize::from(byte % 64)]);
                    let width = usize::from(replacement[7]);
                    to.cast::<[u8; 8]>().write(*replacement);
                    ptr::copy_nonoverlapping(padded.add(at + 1), to.add(width), BLOCK);
                    len += width - 1;
                    mask &= mask - 1;
                }
            }
        }
        len += block.len();
    }
    // SAFETY: these bytes have been written.
    unsafe { out.set_len(len) };
    true
}

/// Sees to [`SLACK`] bytes of capacity after the first `written`, and keeps those.
///
/// # Safety
///
/// The first `written` bytes of the capacity are initialized, and they include all of `out`.
#[inline(always)]
unsafe fn make_room<const STRICT: bool>(out: &mut alloc::vec::Vec<u8>, written: usize) -> bool {
    #[cold]
    unsafe fn grow(out: &mut alloc::vec::Vec<u8>, written: usize) -> bool {
        let len = out.len();
        // SAFETY: the caller vouches for `written`. `try_reserve` does not unwind, so no string
        // is left with a part of a character.
        unsafe {
            out.set_len(written);
            let has_grown = out.try_reserve(SLACK).is_ok();
            out.set_len(len);
            has_grown
        }
    }
    // SAFETY: this is the caller's promise.
    let has_room = out.capacity() - written >= SLACK || unsafe { grow(out, written) };
    if !has_room && !STRICT {
        alloc::alloc::handle_alloc_error(core::alloc::Layout::for_value(&out[..]));
    }
    has_room
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::escape::{Layer, Stack};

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
            assert_eq!(escape::<true>(&mut out.clone(), &text), !text.contains('\0'));
            assert!(escape::<false>(&mut out, &text));
            assert_eq!(out, expected);
        }
    }
}
