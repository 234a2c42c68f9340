//! An uninitialised buffer that is filled eight or sixteen bytes at a time.
//!
//! To add three digits, it stores a whole `u64` and counts three of its bytes. That is quicker than
//! a copy of variable length, but needs spare bytes after the text.
#![allow(unsafe_code)]

#[cfg(feature = "alloc")]
use alloc::string::String;
use core::mem::MaybeUninit;

use crate::buffer;

/// The most bytes that a store may write past the end of the text.
#[cfg(feature = "alloc")]
pub(super) const SLACK: usize = RUN;

/// How many padding characters one store writes.
const RUN: usize = 16;

/// A buffer whose first `len` bytes are valid UTF-8. A method gives `None` if it is too small.
pub(super) struct Room<'a> {
    bytes: &'a mut [MaybeUninit<u8>],
    len: usize,
}

impl<'a> Room<'a> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn new(bytes: &'a mut [MaybeUninit<u8>]) -> Self {
        Self { bytes, len: 0 }
    }

    /// Lends `print` the string's spare capacity, and keeps what it wrote if it succeeds.
    #[cfg(feature = "alloc")]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn after(
        string: &mut String,
        print: impl FnOnce(&mut Room<'_>) -> Option<()>,
    ) -> bool {
        // SAFETY: the length only grows by what the room holds, which is valid UTF-8. `print` must
        // accept a `Room` of any lifetime, so it can't swap in another one with its own buffer.
        unsafe {
            let bytes = string.as_mut_vec();
            let start = bytes.len();
            let mut room = Room::new(bytes.spare_capacity_mut());
            if print(&mut room).is_none() {
                return false;
            }
            let end = start + room.len;
            bytes.set_len(end);
        }
        true
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn as_str(&self) -> &str {
        // SAFETY: the first `len` bytes are set, and are valid UTF-8.
        unsafe {
            str::from_utf8_unchecked(core::slice::from_raw_parts(
                self.bytes.as_ptr().cast(),
                self.len,
            ))
        }
    }

    /// The end of the text, if `len` more bytes fit.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end_with_room_for(&mut self, len: usize) -> Option<*mut u8> {
        (len <= self.bytes.len() - self.len)
            .then(|| self.bytes.as_mut_ptr().wrapping_add(self.len).cast())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn text(&mut self, text: &str) -> Option<()> {
        let end = self.end_with_room_for(text.len())?;
        // SAFETY: `text` fits, and can't lie in a buffer that is borrowed mutably.
        unsafe { buffer::copy(text.as_bytes(), end) };
        self.len += text.len();
        Some(())
    }

    /// Adds the lowest `len` bytes of `word`, which are ASCII.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn word(&mut self, word: u64, len: usize) -> Option<()> {
        let end = self.end_with_room_for(8)?;
        // SAFETY: eight bytes fit. The mask makes them ASCII whatever the caller passed.
        unsafe { end.cast::<[u8; 8]>().write((word & 0x7F7F_7F7F_7F7F_7F7F).to_le_bytes()) };
        self.len += len.min(8);
        Some(())
    }

    /// Adds `count` copies of `fill`, if that is ASCII.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn repeat(&mut self, fill: char, count: usize) -> Option<()> {
        let fill = u8::try_from(fill).ok().filter(u8::is_ascii)?;
        let end = self.end_with_room_for(count.checked_add(RUN)?)?;
        // SAFETY: `count + RUN` bytes fit, and each store ends within them.
        unsafe {
            end.cast::<[u8; RUN]>().write([fill; RUN]);
            if count > 2 * RUN {
                end.write_bytes(fill, count);
            } else {
                end.add(count.saturating_sub(RUN)).cast::<[u8; RUN]>().write([fill; RUN]);
            }
        }
        self.len += count;
        Some(())
    }
}
