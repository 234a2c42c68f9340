//! A stack of layers that is composed once and used often.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::string::String;
use core::fmt;

use slashfmt_core::escape::{EscapeError, Layer, Stack};

use super::kernel::SHORT;
use super::loan::by_value;
use super::pipeline::Pipeline;
use super::room::worst_room;
use super::{EscapeTable, Kernel, apply, escape_n, utf8};
use crate::buffer;

/// Escapes text for a stack of interpreters. Build it once, and use it often.
///
/// `escaper!` builds one at compile time.
///
/// ```
/// # use slashfmt_runtime::{Escaper, Layer};
/// // Perl hands the text to a shell, which hands it to sed.
/// let escaper = Escaper::new(&[Layer::PerlString, Layer::PosixShell, Layer::SedPattern])?;
/// assert_eq!(escaper.escape("$1.50")?, r#""'\\\$1\\.50'""#);
/// # Ok::<(), slashfmt_runtime::EscapeError>(())
/// ```
#[derive(Clone)]
pub struct Escaper(EscaperStorage);

#[derive(Clone)]
enum EscaperStorage {
    Table(&'static EscapeTable),
    OwnedTable(Box<EscapeTable>),
    Pipeline(&'static Pipeline),
    OwnedPipeline(Box<Pipeline>),
}

/// Most stacks are a single table, which runs without a pipeline's loop and buffers.
enum Stages<'a> {
    Table(&'a EscapeTable),
    Pipeline(&'a Pipeline),
}

impl Escaper {
    pub(super) const fn of_table(table: &'static EscapeTable) -> Self {
        Self(EscaperStorage::Table(table))
    }

    pub(super) const fn of_pipeline(pipeline: &'static Pipeline) -> Self {
        Self(EscaperStorage::Pipeline(pipeline))
    }

    /// Escapes for `layers`, listed in the order in which they read the text. With no layers,
    /// nothing changes.
    ///
    /// ```
    /// # use slashfmt_runtime::{Escaper, Layer};
    /// assert!(Escaper::new(&[Layer::PosixShell, Layer::Glob]).is_ok());
    /// assert!(Escaper::new(&[Layer::Glob, Layer::PosixShell]).is_err());
    /// ```
    ///
    /// # Errors
    ///
    /// `TooManyLevels` for more than 8 layers, and `MisplacedLayer` if one that must be last is not.
    pub fn new(layers: &[Layer]) -> Result<Self, EscapeError> {
        let stack = Stack::new(layers)?;
        Ok(Self(if stack.fits_table() {
            EscaperStorage::OwnedTable(Box::new(EscapeTable::compose(stack)))
        } else {
            EscaperStorage::OwnedPipeline(Box::new(Pipeline::compose(stack)))
        }))
    }

    /// Escapes as [`escape_n`](fn@crate::escape_n) does: [`Layer::Backslash`], `levels` times.
    ///
    /// ```
    /// # use slashfmt_runtime::Escaper;
    /// assert_eq!(Escaper::levels(2)?.escape("/:-)")?, r"/:-\\\)");
    /// # Ok::<(), slashfmt_runtime::EscapeError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `TooManyLevels` above 8.
    pub fn levels(levels: u32) -> Result<Self, EscapeError> {
        escape_n::table(levels).map(Self::of_table)
    }

    /// Escapes `text`. If nothing changes, it comes back borrowed.
    ///
    /// ```
    /// # use slashfmt_runtime::{Escaper, Layer};
    /// assert_eq!(Escaper::new(&[Layer::Html])?.escape("R&D")?, "R&amp;D");
    /// # Ok::<(), slashfmt_runtime::EscapeError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `Refused` or `Empty` for text that a layer can't carry, and `OutOfMemory`.
    #[inline]
    pub fn escape<'a>(&self, text: &'a str) -> Result<Cow<'a, str>, EscapeError> {
        match self.stages() {
            Stages::Table(table) => utf8::escape(table, text),
            Stages::Pipeline(pipeline) => pipeline.escape_text(text),
        }
    }

    /// Escapes bytes that need not be UTF-8, such as a Unix path.
    ///
    /// ```
    /// # use slashfmt_runtime::{Escaper, Layer};
    /// let shell = Escaper::new(&[Layer::PosixShell])?;
    /// assert_eq!(*shell.escape_bytes(b"caf\xE9")?, *b"'caf\xE9'");
    /// # Ok::<(), slashfmt_runtime::EscapeError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`escape`](Self::escape).
    pub fn escape_bytes<'a>(&self, bytes: &'a [u8]) -> Result<Cow<'a, [u8]>, EscapeError> {
        escape_on(Kernel::best(), self, bytes)
    }

    /// Appends the escaped `text` to `out`.
    ///
    /// ```
    /// # use slashfmt_runtime::{Escaper, Layer};
    /// let mut command = String::from("ls -- ");
    /// Escaper::new(&[Layer::PosixShell])?.escape_into(&mut command, "my files")?;
    /// assert_eq!(command, "ls -- 'my files'");
    /// # Ok::<(), slashfmt_runtime::EscapeError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`escape`](Self::escape). After an error, `out` holds what it did before.
    #[inline]
    pub fn escape_into(&self, out: &mut String, text: &str) -> Result<(), EscapeError> {
        if self.short_table(text).is_some_and(|table| append_short(table, text, out)) {
            return Ok(());
        }
        by_value(out, |out| self.append(out, text))
    }

    /// `escape_into` for any text.
    #[inline(never)]
    fn append(&self, out: &mut String, text: &str) -> Result<(), EscapeError> {
        match self.stages() {
            Stages::Table(table) => utf8::append(table, text, out),
            Stages::Pipeline(pipeline) => pipeline.append(text, out),
        }
    }

    /// Writes the escaped `bytes` to `out`, with memory that does not grow with them.
    ///
    /// ```
    /// # use slashfmt_runtime::Escaper;
    /// let mut file = Vec::new();
    /// Escaper::levels(1)?.write_to(&mut file, b"(a)")?;
    /// assert_eq!(file, br"\(a\)");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// An error of `out`. For text that a layer can't carry, nothing is written, and the error is
    /// an `InvalidInput` that wraps the [`EscapeError`].
    #[cfg(feature = "std")]
    pub fn write_to<W>(&self, mut out: &mut W, bytes: &[u8]) -> std::io::Result<()>
    where
        W: std::io::Write + ?Sized,
    {
        match self.stages() {
            Stages::Table(table) => {
                super::write_to::write_to(Kernel::best(), table, bytes, &mut out)
            }
            Stages::Pipeline(pipeline) => pipeline.stream(bytes, &mut out),
        }
    }

    /// Whether [`shortcut`](Self::shortcut) is likely to take `text`.
    #[inline(always)]
    pub(crate) fn has_shortcut(&self, text: &str) -> bool {
        self.short_table(text).is_some()
    }

    /// `escape_into` within the capacity of `out`, in one call of the kernel. If the kernel gives up,
    /// it changes nothing and returns `false`.
    #[inline(always)]
    pub(crate) fn shortcut(&self, kernel: Kernel, text: &str, out: &mut String) -> bool {
        self.short_table(text).is_some_and(|table| utf8::shortcut(kernel, table, text, out))
    }

    /// The stack's table, if it has just one and `text` is short.
    #[inline(always)]
    fn short_table(&self, text: &str) -> Option<&EscapeTable> {
        match self.stages() {
            Stages::Table(table) if (1..=SHORT).contains(&text.len()) => Some(table),
            _ => None,
        }
    }

    pub(crate) fn stack(&self) -> &Stack {
        match self.stages() {
            Stages::Table(table) => table.stack(),
            Stages::Pipeline(pipeline) => &pipeline.stack,
        }
    }

    #[inline]
    fn stages(&self) -> Stages<'_> {
        match &self.0 {
            EscaperStorage::Table(table) => Stages::Table(table),
            EscaperStorage::OwnedTable(table) => Stages::Table(table),
            EscaperStorage::Pipeline(pipeline) => Stages::Pipeline(pipeline),
            EscaperStorage::OwnedPipeline(pipeline) => Stages::Pipeline(pipeline),
        }
    }
}

/// A shortcut that first gives a new string its room.
#[inline(always)]
fn append_short(table: &EscapeTable, text: &str, out: &mut String) -> bool {
    if out.capacity() == 0 {
        let Some(room) = worst_room(table, text.len()) else { return false };
        let Some(string) = buffer::try_string(room) else { return false };
        *out = string;
    }
    utf8::shortcut(Kernel::best(), table, text, out)
}

/// `escape_bytes` on a chosen kernel, for benchmarks and fuzzing.
pub fn escape_on<'a>(
    kernel: Kernel,
    escaper: &Escaper,
    bytes: &'a [u8],
) -> Result<Cow<'a, [u8]>, EscapeError> {
    match escaper.stages() {
        Stages::Table(table) => apply::escape(kernel, table, bytes),
        Stages::Pipeline(pipeline) => pipeline.escape(kernel, bytes),
    }
}

impl fmt::Debug for Escaper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Escaper").field(self.stack()).finish()
    }
}
