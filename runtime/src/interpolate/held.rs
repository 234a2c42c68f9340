//! A buffer for a printed value, which a guard must see whole. It needs no allocator while the
//! value is short.

use core::fmt::{self, Write};

use slashfmt_core::escape::{EscapeError, WRITE_FAILED};

use crate::template::{Arg, Sink};

/// The size of the stack buffer. Without `alloc`, a guarded value that prints more is refused.
/// Strings are not copied, so they have no limit.
const HELD: usize = 256;

/// A printed value: on the stack while it is short.
pub(super) struct HeldValue {
    short: [u8; HELD],
    len: usize,
    #[cfg(feature = "alloc")]
    long: alloc::string::String,
    error: Option<EscapeError>,
}

impl Default for HeldValue {
    fn default() -> Self {
        Self {
            short: [0; HELD],
            len: 0,
            #[cfg(feature = "alloc")]
            long: alloc::string::String::new(),
            error: None,
        }
    }
}

impl HeldValue {
    pub(super) fn print(&mut self, arg: Arg<'_>) -> Result<&str, EscapeError> {
        let result = (&mut *self).arg(arg);
        if let Some(error) = self.error.take().or(result.err().map(|fmt::Error| WRITE_FAILED)) {
            return Err(error);
        }
        #[cfg(feature = "alloc")]
        if !self.long.is_empty() {
            return Ok(&self.long);
        }
        Ok(str::from_utf8(&self.short[..self.len]).expect("whole strings were copied"))
    }

    #[cfg(feature = "alloc")]
    fn overflow(&mut self, text: &str) -> Result<(), EscapeError> {
        self.long
            .try_reserve(self.len + text.len())
            .map_err(|_| slashfmt_core::escape::OUT_OF_MEMORY)?;
        let short = &self.short[..core::mem::take(&mut self.len)];
        self.long.extend([str::from_utf8(short).expect("whole strings were copied"), text]);
        Ok(())
    }

    #[cfg(not(feature = "alloc"))]
    fn overflow(&mut self, _: &str) -> Result<(), EscapeError> {
        const TOO_LONG: slashfmt_core::escape::Reason = slashfmt_core::escape::Reason {
            problem: "a guard must see the whole value, and it prints more than 256 bytes",
            help: "pass it as a `&str`, or turn on slashfmt's feature `alloc`",
        };
        Err(EscapeError::refused_value(&TOO_LONG, HELD))
    }

    fn is_long(&self) -> bool {
        #[cfg(feature = "alloc")]
        return !self.long.is_empty();
        #[cfg(not(feature = "alloc"))]
        false
    }
}

impl Write for HeldValue {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if !self.is_long()
            && let Some(room) = self.short[self.len..].get_mut(..text.len())
        {
            room.copy_from_slice(text.as_bytes());
            self.len += text.len();
            return Ok(());
        }
        self.overflow(text).map_err(|error| {
            self.error = Some(error);
            fmt::Error
        })
    }
}
