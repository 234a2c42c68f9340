//! Where a template's pieces go.

use core::fmt;

use super::Arg;

/// A destination that may have a faster way to take an argument than `fmt::Write` has.
pub(crate) trait Sink {
    fn text(&mut self, text: &str) -> fmt::Result;

    fn arg(&mut self, arg: Arg<'_>) -> fmt::Result;
}

impl<W: fmt::Write + ?Sized> Sink for &mut W {
    #[inline(always)]
    fn text(&mut self, text: &str) -> fmt::Result {
        if text.is_empty() { Ok(()) } else { self.write_str(text) }
    }

    #[inline(always)]
    fn arg(&mut self, arg: Arg<'_>) -> fmt::Result {
        match arg {
            Arg::Str(text) => self.write_str(text),
            Arg::Integer(number) => self.write_str(number.format(&mut itoa::Buffer::new())),
            Arg::Printed(value) => value.write(self),
            // `write!` starts from default options, so a width that `self` has can't leak in.
            Arg::Other(value) => write!(self, "{value}"),
        }
    }
}
