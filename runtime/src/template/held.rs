//! A buffer for text that can't be passed on yet, such as a value that a guard must see whole. It
//! needs no allocator while the text is short.

use core::fmt::{self, Write};

use slashfmt_core::escape::EscapeError;

/// The size of the stack buffer. Without `alloc`, no more can be held.
const HELD: usize = 256;

/// Printed text: on the stack while it is short.
pub(crate) struct HeldText {
    short: [u8; HELD],
    len: usize,
    #[cfg(feature = "alloc")]
    long: alloc::string::String,
    has_lost_text: bool,
}

impl Default for HeldText {
    fn default() -> Self {
        Self {
            short: [0; HELD],
            len: 0,
            #[cfg(feature = "alloc")]
            long: alloc::string::String::new(),
            has_lost_text: false,
        }
    }
}

impl HeldText {
    /// The error for text that had no room.
    #[cfg(feature = "alloc")]
    pub(crate) const NO_ROOM: EscapeError = slashfmt_core::escape::OUT_OF_MEMORY;

    /// The error for text that had no room. Strings are not copied, so they have no limit.
    #[cfg(not(feature = "alloc"))]
    pub(crate) const NO_ROOM: EscapeError = EscapeError::refused_value(
        &slashfmt_core::escape::Reason {
            summary: "a guard must see the whole value, and it prints more than 256 bytes",
            help: "pass it as a `&str`, or turn on slashfmt's feature `alloc`",
        },
        HELD,
    );

    /// All that was written, or `None` if there was no room for a part of it. A `Display` may have
    /// ignored that error.
    pub(crate) fn text(&self) -> Option<&str> {
        if self.has_lost_text {
            return None;
        }
        #[cfg(feature = "alloc")]
        if self.is_long() {
            return Some(&self.long);
        }
        Some(str::from_utf8(&self.short[..self.len]).expect("whole strings were copied"))
    }

    #[cfg(feature = "alloc")]
    fn overflow(&mut self, text: &str) -> fmt::Result {
        self.long.try_reserve(self.len + text.len()).map_err(|_| fmt::Error)?;
        let short = &self.short[..core::mem::take(&mut self.len)];
        self.long.extend([str::from_utf8(short).expect("whole strings were copied"), text]);
        Ok(())
    }

    #[cfg(not(feature = "alloc"))]
    fn overflow(&mut self, _: &str) -> fmt::Result {
        Err(fmt::Error)
    }

    fn is_long(&self) -> bool {
        #[cfg(feature = "alloc")]
        return !self.long.is_empty();
        #[cfg(not(feature = "alloc"))]
        false
    }
}

impl Write for HeldText {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if !self.is_long()
            && let Some(room) = self.short[self.len..].get_mut(..text.len())
        {
            room.copy_from_slice(text.as_bytes());
            self.len += text.len();
            return Ok(());
        }
        self.overflow(text).inspect_err(|fmt::Error| self.has_lost_text = true)
    }
}
