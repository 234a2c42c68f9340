//! `write_escaped!`: escaped arguments into a writer, with no allocator.
//!
//! A refusal must be found before anything is written, so a first pass discards its output, and a
//! second one writes. But some `Display`s work only once. If an argument has a `Display` of its own,
//! there is one pass, into a buffer. Without `alloc` there are always two, and the second checks
//! again, since a `Display` may print other text the second time.

use core::fmt::{self, Write};

use slashfmt_core::escape::{Discard, EscapeError, WRITE_FAILED};
use slashfmt_core::syntax::Compiled;

use super::fill::{EscapedOutput, fill};
use super::inserted::Inserted;
use super::insertion::{Insertion, nth_label};
use crate::template::{Arg, Fmt, FoundWriter, HeldText, Sink};

impl<W: Write + ?Sized> FoundWriter<'_, W, Fmt> {
    /// Writes the filled template, piece by piece.
    pub fn __slashfmt_write_escaped(
        mut self,
        template: &Compiled<'_>,
        insertions: &[Insertion<'_>],
        labels: &'static str,
        args: &[Inserted<'_>],
    ) -> Result<(), EscapeError> {
        write_unless_refused(&mut self.0, template, insertions, labels, args)
    }
}

fn write_unless_refused(
    out: &mut dyn Write,
    template: &Compiled<'_>,
    insertions: &[Insertion<'_>],
    labels: &'static str,
    args: &[Inserted<'_>],
) -> Result<(), EscapeError> {
    let at = |slot: usize, argument: usize| (insertions[slot], args[argument]);
    let label = |slot: usize| nth_label(labels, slot);
    #[cfg(feature = "alloc")]
    if args.iter().any(|&inserted| is_foreign(inserted)) {
        let mut held = HeldText::default();
        let result = fill(&mut Streamer(&mut held), template, at, label);
        let text = held.text().ok_or(HeldText::NO_ROOM)?;
        result.map_err(|(_, error)| error)?;
        return Streamer(out).text(text);
    }
    let passes: [&mut dyn Write; 2] = [&mut Discard, out];
    passes.into_iter().try_for_each(|out| {
        fill(&mut Streamer(out), template, at, label).map_err(|(_, error)| error)
    })
}

/// Whether printing it runs someone else's code: it is, or holds, neither a string nor a primitive.
#[cfg(feature = "alloc")]
fn is_foreign(inserted: Inserted<'_>) -> bool {
    use core::ops::ControlFlow::{Break, Continue};
    match inserted {
        Inserted::One(Arg::Str(_) | Arg::Integer(_)) | Inserted::NotUtf8(_) => false,
        Inserted::One(Arg::Printed(printed)) => printed.is_foreign(),
        Inserted::One(Arg::Other(_)) => true,
        Inserted::List(for_each) => {
            for_each(&mut |item| if is_foreign(item) { Break(()) } else { Continue(()) }).is_break()
        }
    }
}

#[cfg(feature = "std")]
pub use io_write::WriteEscapedIo;

#[cfg(feature = "std")]
mod io_write {
    use std::io;

    use slashfmt_core::escape::EscapeErrorKind;

    use super::{Compiled, FoundWriter, Inserted, Insertion, write_unless_refused};
    use crate::template::{Adapter, Io};

    /// `__slashfmt_write_escaped` for a writer that is not a `fmt::Write`.
    pub trait WriteEscapedIo {
        /// Writes the filled template, piece by piece. A refusal is an `InvalidInput`.
        fn __slashfmt_write_escaped(
            self,
            template: &Compiled<'_>,
            insertions: &[Insertion<'_>],
            labels: &'static str,
            args: &[Inserted<'_>],
        ) -> io::Result<()>;
    }

    impl<W: io::Write + ?Sized> WriteEscapedIo for FoundWriter<'_, W, Io> {
        #[track_caller]
        fn __slashfmt_write_escaped(
            self,
            template: &Compiled<'_>,
            insertions: &[Insertion<'_>],
            labels: &'static str,
            args: &[Inserted<'_>],
        ) -> io::Result<()> {
            let mut adapter = Adapter { out: self.0, result: Ok(()) };
            let result = write_unless_refused(&mut adapter, template, insertions, labels, args);
            adapter.result?;
            match result {
                Err(error) if error.kind() == EscapeErrorKind::Write => {
                    crate::template::display_failed()
                }
                _ => result.map_err(|error| io::Error::new(io::ErrorKind::InvalidInput, error)),
            }
        }
    }
}

struct Streamer<'a>(&'a mut dyn Write);

impl EscapedOutput for Streamer<'_> {
    fn text(&mut self, text: &str) -> Result<(), EscapeError> {
        self.0.text(text).map_err(|fmt::Error| WRITE_FAILED)
    }

    fn value(&mut self, insertion: &Insertion<'_>, arg: Arg<'_>) -> Result<(), EscapeError> {
        let stack = *insertion.escaper.stack();
        let stack = if insertion.in_query { stack.in_query() } else { stack };
        stack.stream(self.0, &mut |mut out| out.arg(arg))
    }

    fn checked_value(
        &mut self,
        insertion: &Insertion<'_>,
        arg: Arg<'_>,
        check: &mut dyn FnMut(&str) -> Result<(), EscapeError>,
    ) -> Result<(), EscapeError> {
        let mut held = HeldText::default();
        let text = match arg {
            Arg::Str(text) => text,
            _ => {
                let result = (&mut held).arg(arg);
                let text = held.text().ok_or(HeldText::NO_ROOM)?;
                result.map_err(|fmt::Error| WRITE_FAILED)?;
                text
            }
        };
        check(text)?;
        self.value(insertion, Arg::Str(text))
    }
}
