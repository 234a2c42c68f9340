//! Escaping text rather than bytes.
//!
//! A table replaces only ASCII bytes, and only with ASCII, so it keeps UTF-8 valid.
#![allow(unsafe_code)]

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use slashfmt_core::escape::EscapeError;

use super::{EscapeTable, Kernel, apply};

#[inline]
pub(super) fn escape<'a>(table: &EscapeTable, text: &'a str) -> Result<Cow<'a, str>, EscapeError> {
    Ok(match apply::escape(Kernel::best(), table, text.as_bytes())? {
        Cow::Borrowed(_) => Cow::Borrowed(text),
        Cow::Owned(bytes) => {
            debug_assert!(str::from_utf8(&bytes).is_ok());
            // SAFETY: these are all of `text`, escaped.
            Cow::Owned(unsafe { String::from_utf8_unchecked(bytes) })
        }
    })
}

#[inline(always)]
pub(super) fn shortcut(kernel: Kernel, table: &EscapeTable, text: &str, out: &mut String) -> bool {
    // SAFETY: a shortcut appends all of `text`, escaped, or nothing.
    kernel.shortcut(table, text.as_bytes(), unsafe { out.as_mut_vec() })
}

#[inline]
pub(super) fn append(table: &EscapeTable, text: &str, out: &mut String) -> Result<(), EscapeError> {
    /// Cuts off a partial result, which may end inside a character, after an error or a panic.
    struct Rollback<'a> {
        bytes: &'a mut Vec<u8>,
        valid: usize,
    }

    impl Drop for Rollback<'_> {
        #[inline]
        fn drop(&mut self) {
            self.bytes.truncate(self.valid);
        }
    }

    // SAFETY: the rollback leaves the string as it was, or with all of `text`, escaped, after it.
    let mut rollback = Rollback { valid: out.len(), bytes: unsafe { out.as_mut_vec() } };
    apply::append(Kernel::best(), table, text.as_bytes(), rollback.bytes)?;
    debug_assert!(str::from_utf8(&rollback.bytes[rollback.valid..]).is_ok());
    rollback.valid = rollback.bytes.len();
    Ok(())
}
