//! Allocating and appending, tuned for short strings, where the standard methods' overhead costs
//! more than the copy.
#![allow(unsafe_code)]

#[cfg(feature = "alloc")]
use alloc::{string::String, vec::Vec};
#[cfg(feature = "alloc")]
use core::alloc::Layout;
use core::ptr;

/// `Vec::with_capacity` that reports failure, at less cost than `try_reserve`.
#[cfg(feature = "alloc")]
#[inline]
pub(crate) fn try_vec(capacity: usize) -> Option<Vec<u8>> {
    if capacity == 0 {
        return Some(Vec::new());
    }
    let layout = Layout::array::<u8>(capacity).ok()?;
    // SAFETY: the layout's size is not zero.
    let memory = unsafe { alloc::alloc::alloc(layout) };
    // SAFETY: the global allocator gave `memory` for `capacity` bytes, and none is said to be set.
    (!memory.is_null()).then(|| unsafe { Vec::from_raw_parts(memory, 0, capacity) })
}

/// `String::with_capacity` that reports failure.
#[cfg(feature = "alloc")]
#[inline]
pub(crate) fn try_string(capacity: usize) -> Option<String> {
    // SAFETY: the vector is empty.
    try_vec(capacity).map(|bytes| unsafe { String::from_utf8_unchecked(bytes) })
}

/// `push_str`, for text that is likely to be short and to fit.
#[cfg(feature = "alloc")]
#[inline(always)]
pub(crate) fn push(string: &mut String, text: &str) {
    // SAFETY: a whole `str` is added.
    extend(unsafe { string.as_mut_vec() }, text.as_bytes());
}

/// `extend_from_slice`, for bytes that are likely to be few and to fit.
#[cfg(feature = "alloc")]
#[inline(always)]
pub(crate) fn extend(vec: &mut Vec<u8>, bytes: &[u8]) {
    let len = vec.len();
    if bytes.len() > vec.capacity() - len {
        return vec.extend_from_slice(bytes);
    }
    // SAFETY: the spare capacity holds `bytes`, which can't overlap it.
    unsafe {
        copy(bytes, vec.as_mut_ptr().add(len));
        vec.set_len(len + bytes.len());
    }
}

/// Copies `from` to `to`. Up to 128 bytes take a few fixed-size moves, which is faster than a call
/// to `memcpy`. The moves may overlap: 20 bytes are copied as `0..16` and `4..20`.
///
/// # Safety
///
/// `to` is valid for writing `from.len()` bytes, and does not overlap `from`.
#[inline(always)]
pub(crate) unsafe fn copy(from: &[u8], to: *mut u8) {
    let len = from.len();
    let ends = |width: usize| {
        // SAFETY: each call below has `width <= len`, so both ranges lie within `0..len`.
        unsafe {
            ptr::copy_nonoverlapping(from.as_ptr(), to, width);
            ptr::copy_nonoverlapping(from.as_ptr().add(len - width), to.add(len - width), width);
        }
    };
    if (4..=16).contains(&len) {
        // Most words of text have these lengths. Four moves of 4 bytes cover them all, with no
        // branch to mispredict.
        let inner = len / 8 * 4;
        for at in [0, inner, len - 4 - inner, len - 4] {
            // SAFETY: `inner` is 0, 4 or 8, and at most `len - 4`.
            unsafe { ptr::copy_nonoverlapping(from.as_ptr().add(at), to.add(at), 4) };
        }
    } else if len < 4 {
        if len > 0 {
            ends(1);
            // SAFETY: the middle lies within `0..len`.
            unsafe { to.add(len / 2).write(from[len / 2]) };
        }
    } else if len <= 32 {
        ends(16);
    } else if len <= 64 {
        ends(32);
    } else if len <= 128 {
        ends(64);
    } else {
        // SAFETY: this is the caller's promise.
        unsafe { ptr::copy_nonoverlapping(from.as_ptr(), to, len) };
    }
}

#[cfg(all(test, feature = "alloc"))]
mod tests {
    use super::*;

    #[test]
    fn pushing_agrees_with_push_str_at_every_length() {
        let text: String = ('!'..='~').cycle().take(200).collect();
        for len in 0..text.len() {
            let piece = String::from(&text[..len]);
            let mut string = try_string(len + 2).unwrap();
            string.push('é');
            push(&mut string, &piece);
            assert_eq!(string.capacity(), len + 2);
            push(&mut string, "grows");
            assert_eq!(string, String::from("é") + &piece + "grows");
        }
    }

    #[test]
    fn an_impossible_capacity_is_reported() {
        assert_eq!(try_vec(usize::MAX), None);
        assert_eq!(try_vec(0), Some(Vec::new()));
    }
}
