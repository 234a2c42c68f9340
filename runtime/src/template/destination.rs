//! How `write_placeholders!` finds out whether it writes to a `fmt::Write` or an `io::Write`.
//!
//! The expansion makes two method calls, and Rust's method lookup does the choosing.
//!
//! 1. `must_be_fmt_write_or_io_write` borrows and derefs the destination as `write!` does, until it
//!    finds a writer of either kind.
//! 2. `__slashfmt_write` writes. It is an inherent method for a `fmt::Write`, and a trait method
//!    for an `io::Write`. Inherent methods take priority, so `fmt::Write` wins if a type has both.

use core::fmt;
use core::marker::PhantomData;

use slashfmt_core::syntax::Compiled;

use super::Arg;
use super::fill::Fill;

/// The `Kind` of a `fmt::Write`.
pub struct Fmt;

/// A writer of the given kind.
pub trait Destination<Kind> {
    /// Borrows the writer. If the destination is not a writer, rustc's error shows this method's
    /// name, so the name states the requirement.
    #[inline(always)]
    fn must_be_fmt_write_or_io_write(&mut self) -> FoundWriter<'_, Self, Kind> {
        FoundWriter(self, PhantomData)
    }
}

impl<W: fmt::Write + ?Sized> Destination<Fmt> for W {}

/// A borrowed writer. If it implements both traits, `Kind` is inferred by the next method call.
pub struct FoundWriter<'a, W: ?Sized, Kind>(pub(crate) &'a mut W, PhantomData<Kind>);

impl<W: fmt::Write + ?Sized> FoundWriter<'_, W, Fmt> {
    /// Writes the filled template, piece by piece.
    #[inline(never)]
    pub fn __slashfmt_write(self, template: &Compiled<'_>, args: &[Arg<'_>]) -> fmt::Result {
        #[cfg(feature = "alloc")]
        if let Some(string) = super::arg::as_string(self.0) {
            return template.write(super::output::Output::new(string), args);
        }
        template.write(self.0, args)
    }
}

#[cfg(feature = "std")]
pub use io_write::WriteIo;
#[cfg(feature = "std")]
pub(crate) use io_write::{Adapter, Io};

#[cfg(feature = "std")]
mod io_write {
    use core::fmt;
    use std::io;

    use super::{Arg, Compiled, Destination, FoundWriter};
    use crate::template::fill::Fill;

    /// The `Kind` of an `io::Write`.
    pub struct Io;

    impl<W: io::Write + ?Sized> Destination<Io> for W {}

    /// `__slashfmt_write` for a writer that is not a `fmt::Write`.
    pub trait WriteIo {
        /// Writes the filled template, piece by piece.
        fn __slashfmt_write(self, template: &Compiled<'_>, args: &[Arg<'_>]) -> io::Result<()>;
    }

    impl<W: io::Write + ?Sized> WriteIo for FoundWriter<'_, W, Io> {
        #[inline(never)]
        #[track_caller]
        fn __slashfmt_write(self, template: &Compiled<'_>, args: &[Arg<'_>]) -> io::Result<()> {
            let mut adapter = Adapter { out: self.0, result: Ok(()) };
            if template.write(&mut adapter, args).is_err() && adapter.result.is_ok() {
                crate::template::display_failed();
            }
            adapter.result
        }
    }

    /// Lets an `io::Write` act as a `fmt::Write`. It keeps the `io::Error`, which `fmt::Error`
    /// can't carry.
    pub(crate) struct Adapter<'a, W: ?Sized> {
        pub(crate) out: &'a mut W,
        pub(crate) result: io::Result<()>,
    }

    impl<W: io::Write + ?Sized> fmt::Write for Adapter<'_, W> {
        #[inline]
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.out.write_all(text.as_bytes()).map_err(|error| {
                self.result = Err(error);
                fmt::Error
            })
        }
    }
}
