//! Appending short pieces to a `String`.

use alloc::string::String;
use core::fmt;

use crate::buffer;

/// A `fmt::Write` for a string that has probably been given enough capacity.
pub(super) struct Output<'a> {
    string: &'a mut String,
    /// Where a failed allocation is noted. Without it, one aborts as it does in `push_str`.
    out_of_memory: Option<&'a mut bool>,
}

impl<'a> Output<'a> {
    #[inline]
    pub(super) fn new(string: &'a mut String) -> Self {
        Self { string, out_of_memory: None }
    }

    /// Runs `write`, and gives `None` if memory runs out. Any other error is a `Display`'s own.
    #[inline(always)]
    #[track_caller]
    pub(super) fn try_write(
        string: &mut String,
        write: impl FnOnce(&mut Output<'_>) -> fmt::Result,
    ) -> Option<()> {
        let mut out_of_memory = false;
        let result = write(&mut Output { string, out_of_memory: Some(&mut out_of_memory) });
        match (result, out_of_memory) {
            (_, true) => None,
            (Ok(()), false) => Some(()),
            (Err(fmt::Error), false) => super::display_failed(),
        }
    }

    #[cold]
    fn grow_and_write(&mut self, text: &str) -> fmt::Result {
        if let Some(out_of_memory) = &mut self.out_of_memory
            && self.string.try_reserve(text.len()).is_err()
        {
            **out_of_memory = true;
            return Err(fmt::Error);
        }
        self.string.push_str(text);
        Ok(())
    }
}

impl fmt::Write for Output<'_> {
    #[inline(always)]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if buffer::push_within_capacity(self.string, text) {
            Ok(())
        } else {
            self.grow_and_write(text)
        }
    }
}
