//! The trait for whatever receives a template's text and arguments.

use core::fmt;

use super::Arg;

/// A destination for a filled template. Unlike a `fmt::Write`, it is given each argument unprinted,
/// so that it can print a string or an integer without `core::fmt`.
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
            // `self` may be a `Formatter` with a width. `write!` starts from default options, so
            // that width does not apply to the argument.
            Arg::Other(value) => write!(self, "{value}"),
        }
    }
}
