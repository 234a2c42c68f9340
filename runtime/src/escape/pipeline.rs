//! A stack that is more than one table: its stages run one after another, innermost first.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use slashfmt_core::escape::{EscapeError, EscapeErrorKind, Layer, OUT_OF_MEMORY, Stack, Stage};

use super::{EscapeTable, Kernel, apply, percent};
use crate::buffer;

#[derive(Clone)]
pub(super) struct Pipeline {
    pub(super) stack: Stack,
    /// One for each table stage, innermost first.
    pub(super) tables: Cow<'static, [EscapeTable]>,
}

impl Pipeline {
    pub(super) fn compose(stack: Stack) -> Self {
        let (mut rest, mut tables) = (stack.layers(), Vec::new());
        while let Some(stage) = Stage::take_innermost(&mut rest) {
            if let Stage::Table(layers) = stage {
                tables.push(EscapeTable::compose(Stack::of(layers)));
            }
        }
        Self { stack, tables: Cow::Owned(tables) }
    }

    /// Escapes into a new buffer, or borrows if nothing changes.
    #[inline(never)]
    pub(super) fn escape<'a>(
        &self,
        kernel: Kernel,
        input: &'a [u8],
    ) -> Result<Cow<'a, [u8]>, EscapeError> {
        if let Some(error) = self.stack.whole_refusal(input) {
            return Err(error);
        }
        let (mut rest, mut tables) = (self.stack.layers(), self.tables.iter());
        let mut text = Cow::Borrowed(input);
        while let Some(stage) = Stage::take_innermost(&mut rest) {
            let result = match stage {
                Stage::Table(_) => {
                    apply::escape(kernel, tables.next().expect("each has a table"), &text)
                }
                Stage::Code(Layer::UrlComponent) => percent::encode(kernel, &text),
                Stage::Code(layer) => run(layer, &text),
            };
            match result {
                Ok(Cow::Borrowed(_)) => {}
                Ok(Cow::Owned(escaped)) => text = Cow::Owned(escaped),
                // The error's offset counts in the output of the earlier stages, so find it again
                // in the caller's input.
                Err(error) => return Err(self.stack.refusal(input).unwrap_or(error)),
            }
        }
        Ok(text)
    }

    #[inline(never)]
    pub(super) fn escape_text<'a>(&self, text: &'a str) -> Result<Cow<'a, str>, EscapeError> {
        Ok(match self.escape(Kernel::best(), text.as_bytes())? {
            Cow::Borrowed(_) => Cow::Borrowed(text),
            Cow::Owned(bytes) => Cow::Owned(String::from_utf8(bytes).expect("stages keep UTF-8")),
        })
    }

    #[inline(never)]
    pub(super) fn append(&self, text: &str, out: &mut String) -> Result<(), EscapeError> {
        let escaped = self.escape_text(text)?;
        out.try_reserve(escaped.len()).map_err(|_| OUT_OF_MEMORY)?;
        out.push_str(&escaped);
        Ok(())
    }

    /// Escapes through a buffer of bounded size. The input is checked before anything is written.
    #[cfg(feature = "std")]
    pub(super) fn stream(&self, input: &[u8], out: &mut dyn std::io::Write) -> std::io::Result<()> {
        use std::io::{BufWriter, Error, ErrorKind, Write};

        let invalid = |error: EscapeError| Error::new(ErrorKind::InvalidInput, error);
        self.stack.stream_bytes(&mut |_| Ok(()), input).map_err(invalid)?;
        let (mut buffered, mut result) = (BufWriter::new(out), Ok(()));
        let mut write = |part: &[u8]| {
            result = buffered.write_all(part);
            if result.is_ok() { Ok(()) } else { Err(fmt::Error) }
        };
        let streamed = self.stack.stream_bytes(&mut write, input);
        // Taken apart, the buffer neither flushes `out` nor writes again after an error.
        let (out, rest) = buffered.into_parts();
        result?;
        streamed.map_err(invalid)?;
        out.write_all(&rest.unwrap_or_default())
    }
}

/// Runs a layer that fits no table.
fn run(layer: Layer, input: &[u8]) -> Result<Cow<'_, [u8]>, EscapeError> {
    let rules = layer.rules();
    if !layer.wraps() && !input.iter().any(|&byte| rules.is_notable(byte)) {
        return Ok(Cow::Borrowed(input));
    }
    let mut out = buffer::try_vec(input.len() + input.len() / 8 + 16).ok_or(OUT_OF_MEMORY)?;
    let mut write = |part: &[u8]| {
        out.try_reserve(part.len()).map_err(|_| fmt::Error)?;
        buffer::extend(&mut out, part);
        Ok(())
    };
    match Stack::of(&[layer]).stream_bytes(&mut write, input) {
        Ok(()) if out == input => Ok(Cow::Borrowed(input)),
        Ok(()) => Ok(Cow::Owned(out)),
        Err(error) if error.kind() == EscapeErrorKind::Write => Err(OUT_OF_MEMORY),
        Err(error) => Err(error),
    }
}
