//! The loop that fills a compiled template.

#[cfg(feature = "alloc")]
use alloc::string::String;
use core::fmt;

use slashfmt_core::syntax::Compiled;

use super::args::List;
use super::sink::Sink;
#[cfg(feature = "alloc")]
use super::{Arg, output};

/// The ways to fill a [`Compiled`], which is defined in a crate that knows no arguments.
pub(crate) trait Fill {
    /// The capacity to reserve for the output. It is enough if the arguments are strings and
    /// integers, and a guess otherwise.
    #[cfg(feature = "alloc")]
    fn size_hint<A: List + ?Sized>(&self, args: &A) -> usize;

    fn write<A: List + ?Sized>(&self, out: impl Sink, args: &A) -> fmt::Result;

    #[cfg(feature = "alloc")]
    #[track_caller]
    fn format(&self, args: &[Arg<'_>]) -> String;
}

impl Fill for Compiled<'_> {
    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn size_hint<A: List + ?Sized>(&self, args: &A) -> usize {
        self.slots.iter().fold(self.text.len(), |size, &(_, argument)| {
            // If the sum wraps, the output can't fit in memory anyway, and writing it will fail.
            size.wrapping_add(args.arg_at(argument.into()).size_hint())
        })
    }

    #[inline(always)]
    fn write<A: List + ?Sized>(&self, mut out: impl Sink, args: &A) -> fmt::Result {
        let mut parts = self.parts();
        for (text, argument) in parts.drain() {
            out.text(text)?;
            out.arg(args.arg_at(argument))?;
        }
        out.text(parts.rest())
    }

    #[cfg(feature = "alloc")]
    #[inline(always)]
    #[track_caller]
    fn format(&self, args: &[Arg<'_>]) -> String {
        let mut string = String::with_capacity(self.size_hint(args));
        if self.write(output::Output::new(&mut string), args).is_err() {
            super::display_failed();
        }
        string
    }
}

/// What `fmt_placeholders!` calls. It is shared by all call sites, which keeps them small.
#[cfg(feature = "alloc")]
#[must_use]
#[track_caller]
pub fn format_compiled(template: &Compiled<'_>, args: &[Arg<'_>]) -> String {
    template.format(args)
}
