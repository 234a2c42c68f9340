//! Layers in the order in which they read a text, and how they compose.

use core::fmt::{self, Write};

use super::error::Problem;
use super::{EscapeError, Layer};

/// The most layers, or levels, that a stack has.
pub(super) const MAX_DEPTH: usize = 8;

/// Ends each record of a recipe. No layer's replacement holds it.
pub(super) const END: u8 = 0;

/// Bytes after a recipe's last record, so that a kernel may read past any replacement.
pub(super) const PADDING: usize = 32;

/// At most eight layers, outermost first, in an order that makes sense.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stack {
    layers: [Layer; MAX_DEPTH],
    depth: u8,
    /// Whether `UrlComponent` takes `.` and `..`, as it may in a query.
    in_query: bool,
}

impl Stack {
    /// Checks the number and the order of `layers`.
    pub const fn new(layers: &[Layer]) -> Result<Self, EscapeError> {
        if layers.len() > MAX_DEPTH {
            return Err(EscapeError::new(Problem::TooManyLayers(layers.len())));
        }
        let mut stack = Self::backslashes(layers.len() as u8);
        stack.layers.split_at_mut(layers.len()).0.copy_from_slice(layers);
        let mut at = 0;
        while at + 1 < layers.len() {
            if layers[at].rules().last {
                return Err(EscapeError::new(Problem::NotLast { stack, layer: layers[at] }));
            }
            at += 1;
        }
        Ok(stack)
    }

    pub(super) const fn backslashes(depth: u8) -> Self {
        Self { layers: [Layer::Backslash; MAX_DEPTH], depth, in_query: false }
    }

    /// The layers, outermost first.
    pub const fn layers(&self) -> &[Layer] {
        self.layers.split_at(self.depth as usize).0
    }

    /// The same stack, for a place after a URL's `?` or `#`.
    #[must_use]
    pub const fn in_query(self) -> Self {
        Self { in_query: true, ..self }
    }

    /// Escapes, as one text, all that `body` writes. It allocates nothing.
    ///
    /// # Errors
    ///
    /// A refusal, by when a part may have been written; or `Write`, if `out` or `body` fails.
    pub(crate) fn stream(
        &self,
        out: &mut dyn Write,
        body: &mut dyn FnMut(&mut dyn Write) -> fmt::Result,
    ) -> Result<(), EscapeError> {
        struct Checked<'a>(&'a Stack, &'a mut dyn Write, usize, Option<EscapeError>);
        impl Write for Checked<'_> {
            fn write_str(&mut self, text: &str) -> fmt::Result {
                let mut bytes = text.bytes().zip(self.2..);
                self.3 = self
                    .3
                    .take()
                    .or_else(|| bytes.find_map(|(byte, at)| self.0.refusal_of(byte, at)));
                self.2 += text.len();
                if self.3.is_some() {
                    Err(fmt::Error)
                } else {
                    write_through(self.0.layers(), self.1, text)
                }
            }
        }
        self.write_quotes(out, 0..self.layers().len()).map_err(|_| super::WRITE_FAILED)?;
        let mut checked = Checked(self, out, 0, None);
        let result = body(&mut checked);
        if let Some(error) =
            checked.3.or_else(|| self.refusal(b"").filter(|_| checked.2 == 0 && result.is_ok()))
        {
            return Err(error);
        }
        result
            .and_then(|()| self.write_quotes(out, (0..self.layers().len()).rev()))
            .map_err(|_| super::WRITE_FAILED)
    }

    /// Why `text` can't be escaped, if it can't.
    pub fn refusal(&self, text: &[u8]) -> Option<EscapeError> {
        if text.is_empty() {
            let layer = self.layers().last().filter(|layer| layer.rules().refuses_empty)?;
            return Some(EscapeError::new(Problem::Empty(*layer)));
        }
        text.iter().enumerate().find_map(|(offset, &byte)| self.refusal_of(byte, offset))
    }

    /// An inner layer may rewrite a byte that an outer one would refuse, so this tries it.
    pub(super) fn refusal_of(&self, byte: u8, offset: usize) -> Option<EscapeError> {
        let mut refuser = None;
        Pipe { layers: self.layers(), out: &mut Discard, refuser: &mut refuser }
            .write_char(byte.into())
            .err()?;
        refuser.map(|layer| EscapeError::new(Problem::Refused { layer, byte, offset }))
    }

    /// Escapes `text` layer by layer, without a table.
    ///
    /// # Errors
    ///
    /// If `out` fails, or the text has a [refusal](Self::refusal).
    pub fn write_escaped(&self, out: &mut dyn Write, text: &str) -> fmt::Result {
        self.write_quotes(out, 0..self.layers().len())?;
        write_through(self.layers(), out, text)?;
        self.write_quotes(out, (0..self.layers().len()).rev())
    }

    /// Writes the whole stack as text from which `Table::new` builds a table.
    ///
    /// The records are the prefix, the suffix, and then each byte that is not kept, followed by its
    /// replacement. That is empty for a refused byte.
    pub fn write_recipe(&self, out: &mut dyn Write) -> fmt::Result {
        let end = char::from(END);
        self.write_quotes(out, 0..self.layers().len())?;
        out.write_char(end)?;
        self.write_quotes(out, (0..self.layers().len()).rev())?;
        out.write_char(end)?;
        for byte in 0..0x80 {
            let c = char::from(byte);
            if self.layers().iter().any(|layer| layer.rules().touches(c)) {
                out.write_char(c)?;
                if self.refusal_of(byte, 0).is_none() {
                    write_through(self.layers(), out, c.encode_utf8(&mut [0; 4]))?;
                }
                out.write_char(end)?;
            }
        }
        (0..PADDING).try_for_each(|_| out.write_char(' '))
    }

    /// Each layer's quote is escaped by the layers outside it.
    fn write_quotes(
        &self,
        out: &mut dyn Write,
        mut order: impl Iterator<Item = usize>,
    ) -> fmt::Result {
        order.try_for_each(|at| {
            write_through(&self.layers[..at], out, self.layers[at].rules().quote)
        })
    }
}

impl fmt::Debug for Stack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.layers().fmt(f)
    }
}

fn write_through(layers: &[Layer], out: &mut dyn Write, text: &str) -> fmt::Result {
    Pipe { layers, out, refuser: &mut None }.write_str(text)
}

/// Passes text through `layers`, innermost first.
struct Pipe<'a> {
    layers: &'a [Layer],
    out: &'a mut dyn Write,
    refuser: &'a mut Option<Layer>,
}

impl Write for Pipe<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let Some((&layer, outer)) = self.layers.split_last() else {
            return self.out.write_str(text);
        };
        for c in text.chars() {
            if layer.rules().refuses(c) {
                *self.refuser = Some(layer);
                return Err(fmt::Error);
            }
            layer
                .rules()
                .write(&mut Pipe { layers: outer, out: self.out, refuser: self.refuser }, c)?;
        }
        Ok(())
    }
}

/// A writer that keeps nothing.
pub(crate) struct Discard;

impl Write for Discard {
    fn write_str(&mut self, _: &str) -> fmt::Result {
        Ok(())
    }
}
