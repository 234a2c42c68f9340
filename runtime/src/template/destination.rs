//! How `write_placeholders!` finds out whether it writes to a `fmt::Write` or an `io::Write`.
//!
//! The expansion makes three method calls, so that it reborrows and derefs as `write!` does:
//! [`Borrow`] takes the destination mutably, [`Probe`] picks the trait, and [`WriteAs`] writes.
//! Method lookup tries inherent methods, then `&self`, then `&mut self`, which is what lets
//! `fmt::Write` win.

use core::fmt;
use core::ops::{Deref, DerefMut};

use super::{Arg, Compiled};

/// Borrows a place, or reborrows a `&mut`.
pub trait Borrow {
    /// The destination, borrowed.
    #[inline(always)]
    fn __slashfmt_borrow(&mut self) -> &mut Self {
        self
    }
}

impl<T: ?Sized> Borrow for T {}

/// Stands for `fmt::Write`.
pub struct Fmt;

/// Stands for `io::Write`.
pub struct Io;

/// Starts the search for a writer. The method's name is what rustc shows when there is none.
pub struct Probe<'a, T: ?Sized>(pub &'a mut T);

impl<T: fmt::Write + ?Sized> Probe<'_, T> {
    /// The destination itself is a `fmt::Write`.
    #[inline(always)]
    pub fn must_be_fmt_write_or_io_write(&self) -> Fmt {
        Fmt
    }
}

impl<T: ?Sized> Deref for Probe<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0
    }
}

impl<T: ?Sized> DerefMut for Probe<'_, T> {
    fn deref_mut(&mut self) -> &mut T {
        self.0
    }
}

/// Finds a `fmt::Write` behind a guard or a box.
pub trait FmtKind {
    /// It is a `fmt::Write`.
    #[inline(always)]
    fn must_be_fmt_write_or_io_write(&self) -> Fmt {
        Fmt
    }
}

impl<W: fmt::Write + ?Sized> FmtKind for W {}

/// Finds an `io::Write`.
pub trait IoKind {
    /// It is an `io::Write`.
    #[inline(always)]
    fn must_be_fmt_write_or_io_write(&mut self) -> Io {
        Io
    }
}

/// Writes through the trait that `Kind` stands for.
pub trait WriteAs<Kind> {
    /// That trait's error.
    type Error;

    /// Writes the filled template, piece by piece.
    fn __slashfmt_write(
        &mut self,
        kind: Kind,
        template: &Compiled<'_>,
        args: &[Arg<'_>],
    ) -> Result<(), Self::Error>;
}

impl<W: fmt::Write + ?Sized> WriteAs<Fmt> for W {
    type Error = fmt::Error;

    #[inline(never)]
    fn __slashfmt_write(
        &mut self,
        _: Fmt,
        template: &Compiled<'_>,
        args: &[Arg<'_>],
    ) -> fmt::Result {
        #[cfg(feature = "alloc")]
        if let Some(string) = super::arg::as_string(self) {
            return template.write(&mut super::output::Output::new(string), args);
        }
        template.write(self, args)
    }
}

#[cfg(feature = "std")]
mod io_write {
    use core::fmt;
    use std::io;

    use super::{Arg, Compiled, Io, IoKind, WriteAs};

    impl<W: io::Write + ?Sized> IoKind for W {}

    impl<W: io::Write + ?Sized> WriteAs<Io> for W {
        type Error = io::Error;

        #[inline(never)]
        #[track_caller]
        fn __slashfmt_write(
            &mut self,
            _: Io,
            template: &Compiled<'_>,
            args: &[Arg<'_>],
        ) -> io::Result<()> {
            let mut adapter = Adapter { out: self, result: Ok(()) };
            if template.write(&mut adapter, args).is_err() && adapter.result.is_ok() {
                crate::template::display_failed();
            }
            adapter.result
        }
    }

    /// Keeps the `io::Error` that `fmt::Error` has no room for.
    struct Adapter<'a, W: ?Sized> {
        out: &'a mut W,
        result: io::Result<()>,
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
