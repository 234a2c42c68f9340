//! The fast way to append text and integers to a `String`.
//!
//! A template writes many short pieces. `String::push_str` would load and store the string's length
//! and call `memcpy` for each, which costs more than the copy itself. [`Output`] writes through a
//! raw pointer into the spare capacity instead, and falls back to safe code when a piece does not
//! fit.
#![allow(unsafe_code)]

use alloc::string::String;
use core::fmt::{self, Write};

use super::Arg;
use super::integer::Integer;
use super::print::Print;
use super::sink::Sink;
use crate::buffer;

/// A [`Sink`] that appends to a string. It is fastest if the caller has reserved enough capacity.
///
/// The write position is kept here, not in the string, so that it can stay in registers. The
/// string's length is therefore out of date until `store_len` runs, at the latest on drop.
///
/// Invariant: the bytes from the string's length up to `at` are valid UTF-8, and the `room` bytes
/// from `at` on are the rest of its capacity.
pub(crate) struct Output<'a> {
    growth: Growth<'a>,
    /// Where the next byte goes.
    at: *mut u8,
    /// How many bytes fit before the string has to grow.
    room: usize,
}

/// The slow path: appends with safe code, which may grow the string.
struct Growth<'a> {
    string: &'a mut String,
    /// A flag to set if the string can't grow. If it is `None`, a failed allocation aborts the
    /// program, as it does in `push_str`.
    out_of_memory: Option<&'a mut bool>,
}

impl<'a> Output<'a> {
    /// Appends to `string`. Running out of memory aborts the program.
    #[inline(always)]
    pub(crate) fn new(string: &'a mut String) -> Self {
        Self::starting(Growth { string, out_of_memory: None })
    }

    /// Runs `write` on an `Output` for `string`, and gives `None` if memory runs out.
    ///
    /// Any other error can only come from an argument's `Display`, so it panics, as `format!` does.
    #[inline(always)]
    #[track_caller]
    pub(crate) fn try_write(
        string: &mut String,
        write: impl FnOnce(Output<'_>) -> fmt::Result,
    ) -> Option<()> {
        let mut out_of_memory = false;
        let result =
            write(Output::starting(Growth { string, out_of_memory: Some(&mut out_of_memory) }));
        match (result, out_of_memory) {
            (_, true) => None,
            (Ok(()), false) => Some(()),
            (Err(fmt::Error), false) => super::display_failed(),
        }
    }

    #[inline(always)]
    fn starting(growth: Growth<'a>) -> Self {
        let mut output = Self { growth, at: core::ptr::null_mut(), room: 0 };
        output.find_end();
        output
    }

    /// Sets `at` and `room` from the string's length and capacity.
    #[inline(always)]
    fn find_end(&mut self) {
        // SAFETY: nothing is written here.
        let spare = unsafe { self.growth.string.as_mut_vec() }.spare_capacity_mut();
        (self.at, self.room) = (spare.as_mut_ptr().cast(), spare.len());
    }

    /// Brings the string's length up to date with what has been written.
    #[inline(always)]
    fn store_len(&mut self) {
        // SAFETY: the bytes up to `at`, which is `room` before the capacity's end, are valid UTF-8.
        unsafe {
            let bytes = self.growth.string.as_mut_vec();
            bytes.set_len(bytes.capacity() - self.room);
        }
    }

    /// Writes one piece through the slow path, which may move the string to a new allocation.
    #[inline(always)]
    fn write_slowly(&mut self, write: impl FnOnce(Growth<'_>) -> fmt::Result) -> fmt::Result {
        /// Refreshes `at` and `room` when the loan ends. It is a drop guard so that this also
        /// happens if a `Display` panics: dropping `Output` with a stale `room` would set a wrong
        /// length.
        struct Lent<'a, 'b>(&'a mut Output<'b>);

        impl Drop for Lent<'_, '_> {
            #[inline(always)]
            fn drop(&mut self) {
                self.0.find_end();
            }
        }

        self.store_len();
        let lent = Lent(self);
        let Growth { string, out_of_memory } = &mut lent.0.growth;
        write(Growth { string, out_of_memory: out_of_memory.as_deref_mut() })
    }

    /// Moves the write position past `len` bytes.
    ///
    /// # Safety
    ///
    /// `len` bytes of whole characters have been written at `at`, within `room`.
    #[inline(always)]
    unsafe fn advance(&mut self, len: usize) {
        self.at = self.at.wrapping_add(len);
        self.room -= len;
    }
}

impl Sink for Output<'_> {
    #[inline(always)]
    fn text(&mut self, text: &str) -> fmt::Result {
        if text.len() > self.room {
            return self.write_slowly(|growth| growth.text(text));
        }
        // SAFETY: there is room for `text`, which can't lie in spare capacity.
        unsafe {
            buffer::copy(text.as_bytes(), self.at);
            self.advance(text.len());
        }
        Ok(())
    }

    #[inline(always)]
    fn arg(&mut self, arg: Arg<'_>) -> fmt::Result {
        if let Some(text) = arg.text_first() {
            return self.text(text);
        }
        match arg {
            Arg::Str(text) => self.text(text),
            Arg::Integer(number) => {
                let written = self.room >= Integer::WORDS_ROOM
                    // SAFETY: all words lie within `WORDS_ROOM`, and the bytes that count are ASCII.
                    && number.words(|word, len| unsafe {
                        self.at.cast::<[u8; 8]>().write(word);
                        self.advance(len);
                    });
                if written { Ok(()) } else { self.write_slowly(|growth| growth.integer(number)) }
            }
            Arg::Printed(value) => self.write_slowly(|growth| growth.printed(value)),
            Arg::Other(value) => self.write_slowly(|growth| growth.other(value)),
        }
    }
}

impl Drop for Output<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.store_len();
    }
}

/// Each method takes the contents of one variant of `Arg`. Passing the whole `Arg` would make the
/// compiler copy it to the stack on the fast path too, which stalls that path.
impl Growth<'_> {
    #[cold]
    fn text(mut self, text: &str) -> fmt::Result {
        self.write_str(text)
    }

    #[cold]
    fn integer(self, number: Integer) -> fmt::Result {
        self.text(number.format(&mut itoa::Buffer::new()))
    }

    /// Floats and values with specs are not rare. This is marked `#[cold]` so that the compiler
    /// keeps the caller's registers for strings and integers.
    #[cold]
    #[inline(never)]
    fn printed(mut self, value: &dyn Print) -> fmt::Result {
        if value.append(self.string) { Ok(()) } else { value.write(&mut self) }
    }

    #[inline(never)]
    fn other(mut self, value: &dyn fmt::Display) -> fmt::Result {
        match self.out_of_memory {
            Some(_) => write!(self, "{value}"),
            None => write!(self.string, "{value}"),
        }
    }
}

impl Write for Growth<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if let Some(out_of_memory) = &mut self.out_of_memory
            && self.string.try_reserve(text.len()).is_err()
        {
            **out_of_memory = true;
            return Err(fmt::Error);
        }
        buffer::push(self.string, text);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::format;
    use std::panic::{AssertUnwindSafe, catch_unwind};

    use super::*;

    #[test]
    fn output_agrees_with_format_in_any_capacity() {
        let near_powers = (0..20).flat_map(|power| [10_u64.pow(power) - 1, 10_u64.pow(power)]);
        let mut rng = fastrand::Rng::with_seed(1);
        for number in near_powers.chain((0..300).map(|_| rng.u64(..) >> rng.u32(..64))) {
            let signed = number.cast_signed().wrapping_neg();
            for capacity in 0..60 {
                let mut string = String::with_capacity(capacity);
                let mut output = Output::new(&mut string);
                for arg in [
                    Arg::of_sized(&number),
                    Arg::Str("é"),
                    Arg::of_sized(&signed),
                    Arg::Other(&'名'),
                    Arg::of_sized(&7),
                ] {
                    output.arg(arg).unwrap();
                }
                drop(output);
                assert_eq!(string, format!("{number}é{signed}名7"));
            }
        }
    }

    #[test]
    #[cfg_attr(not(panic = "unwind"), ignore = "a panic can't be caught on this target")]
    fn a_panic_after_growing_leaves_a_valid_string() {
        struct Panics;
        impl fmt::Display for Panics {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("more than fits")?;
                panic!("on purpose");
            }
        }
        let mut string = String::with_capacity(4);
        let write = || {
            let mut output = Output::new(&mut string);
            output.text("é").and(output.arg(Arg::Other(&Panics)))
        };
        assert!(catch_unwind(AssertUnwindSafe(write)).is_err());
        assert_eq!(string, "émore than fits");
    }
}
