//! Appending pieces to a `String`, at a cost that short pieces don't notice.
#![allow(unsafe_code)]

use alloc::string::String;
use core::fmt::{self, Write};

use super::Arg;
use super::integer::Integer;
use super::print::Print;
use super::sink::Sink;
use crate::buffer;

/// A [`Sink`] for a string that has probably been given enough capacity.
///
/// It keeps its own copy of the string's end, which can stay in registers, and writes the length
/// back when it is dropped. The bytes from the string's length to `at` are always valid UTF-8, and
/// `room` more are allocated after them.
pub(crate) struct Output<'a> {
    growth: Growth<'a>,
    at: *mut u8,
    room: usize,
}

/// The slow path, which grows the string.
struct Growth<'a> {
    string: &'a mut String,
    /// Where a failed allocation is noted. Without it, one aborts as it does in `push_str`.
    out_of_memory: Option<&'a mut bool>,
}

impl<'a> Output<'a> {
    #[inline(always)]
    pub(crate) fn new(string: &'a mut String) -> Self {
        Self::starting(Growth { string, out_of_memory: None })
    }

    /// Runs `write`, and gives `None` if memory runs out. Any other error is a `Display`'s own.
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

    #[inline(always)]
    fn find_end(&mut self) {
        // SAFETY: nothing is written here.
        let spare = unsafe { self.growth.string.as_mut_vec() }.spare_capacity_mut();
        (self.at, self.room) = (spare.as_mut_ptr().cast(), spare.len());
    }

    #[inline(always)]
    fn store_len(&mut self) {
        // SAFETY: the bytes up to `at`, which is `room` before the capacity's end, are valid UTF-8.
        unsafe {
            let bytes = self.growth.string.as_mut_vec();
            bytes.set_len(bytes.capacity() - self.room);
        }
    }

    /// Hands the string to safe code for one piece.
    #[inline(always)]
    fn write_slowly(&mut self, write: impl FnOnce(Growth<'_>) -> fmt::Result) -> fmt::Result {
        /// Finds the end again after a panic too, before `Output` is dropped.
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

/// These take the parts of an `Arg`. A whole one would be copied through memory on the fast path
/// too, which stalls it.
impl Growth<'_> {
    #[cold]
    fn text(mut self, text: &str) -> fmt::Result {
        self.write_str(text)
    }

    #[cold]
    fn integer(self, number: Integer) -> fmt::Result {
        self.text(number.format(&mut itoa::Buffer::new()))
    }

    /// It is not rare, but calling it cold leaves the loop's registers to strings and integers.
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
