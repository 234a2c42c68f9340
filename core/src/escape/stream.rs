//! Escaping a text that comes in parts, layer by layer, with no table and no allocator.

use core::fmt::{self, Write};

use super::layer::MAX_DEPTH;
use super::step::{LayerStep, Stepper};
use super::{EscapeError, Layer, Stack, WRITE_FAILED};

/// Takes a stream's output. If the input's parts are UTF-8, so is each part of the output.
type Out<'a> = &'a mut dyn FnMut(&[u8]) -> fmt::Result;

/// One text on its way through a stack. Every error but a refusal is `Write`.
pub(super) struct Stream<'a> {
    stack: &'a Stack,
    out: Out<'a>,
    steppers: [Stepper; MAX_DEPTH],
    /// The length of the input so far.
    read: usize,
    /// The first bytes of the input. They are enough to tell whether all of it is empty, `.` or `..`.
    head: [u8; 3],
}

enum Stop {
    Refused,
    Write,
}

impl<'a> Stream<'a> {
    #[inline]
    fn new(stack: &'a Stack, out: Out<'a>) -> Self {
        Self { stack, out, steppers: [Stepper::START; MAX_DEPTH], read: 0, head: [0; 3] }
    }

    /// Writes the opening quotes. Each is escaped by the layers outside it.
    #[inline]
    pub fn open(stack: &'a Stack, out: Out<'a>) -> Result<Self, EscapeError> {
        let mut stream = Self::new(stack, out);
        for (at, layer) in stack.layers().iter().enumerate() {
            let quote = layer.rules().open.as_bytes();
            stream.pass(&stack.layers()[..at], quote).map_err(|_| WRITE_FAILED)?;
        }
        Ok(stream)
    }

    /// Takes the next part, which must not end inside a character.
    pub fn write(&mut self, part: &[u8]) -> Result<(), EscapeError> {
        let start = self.read;
        self.head.iter_mut().skip(start).zip(part).for_each(|(held, byte)| *held = *byte);
        self.read = start.saturating_add(part.len());
        self.pass(self.stack.layers(), part).map_err(|stop| match stop {
            Stop::Refused => self.stack.character_refusal(part, start).expect("one was refused"),
            Stop::Write => WRITE_FAILED,
        })
    }

    /// Writes the closing quotes.
    pub fn close(&mut self) -> Result<(), EscapeError> {
        if let Some(error) =
            self.head.get(..self.read).and_then(|all| self.stack.whole_refusal(all))
        {
            return Err(error);
        }
        let layers = self.stack.layers();
        (0..layers.len()).rev().try_for_each(|at| {
            let step = self.steppers[at].close(layers[at].rules());
            self.pass_step(&layers[..at], &step).map_err(|_| WRITE_FAILED)
        })
    }

    #[inline(always)]
    fn pass(&mut self, layers: &[Layer], text: &[u8]) -> Result<(), Stop> {
        match layers {
            _ if text.is_empty() => Ok(()),
            [] => (self.out)(text).map_err(|fmt::Error| Stop::Write),
            [outer @ .., layer] => self.pass_through(outer, *layer, text),
        }
    }

    fn pass_through(&mut self, outer: &[Layer], layer: Layer, mut text: &[u8]) -> Result<(), Stop> {
        let rules = layer.rules();
        while !text.is_empty() {
            let step = self.steppers[outer.len()].next(rules, &mut text).ok_or(Stop::Refused)?;
            self.pass_step(outer, &step)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn pass_step(&mut self, layers: &[Layer], step: &LayerStep<'_>) -> Result<(), Stop> {
        self.pass(layers, step.kept)?;
        (0..step.backslashes).try_for_each(|_| self.pass(layers, b"\\"))?;
        self.pass(layers, step.replacement.bytes())
    }
}

impl Stack {
    /// Escapes, as one text, all that `body` writes. It allocates nothing.
    ///
    /// # Errors
    ///
    /// A refusal, by when a part may have been written; or `Write`, if `out` or `body` fails.
    pub fn stream(
        &self,
        out: &mut dyn Write,
        body: &mut dyn FnMut(&mut dyn Write) -> fmt::Result,
    ) -> Result<(), EscapeError> {
        /// Keeps the first error, which `body` may ignore.
        struct StreamWriter<'a>(Stream<'a>, Result<(), EscapeError>);

        impl Write for StreamWriter<'_> {
            fn write_str(&mut self, text: &str) -> fmt::Result {
                if self.1.is_ok() {
                    self.1 = self.0.write(text.as_bytes());
                }
                if self.1.is_ok() { Ok(()) } else { Err(fmt::Error) }
            }
        }

        let mut out =
            |part: &[u8]| out.write_str(str::from_utf8(part).expect("no step splits a character"));
        let mut writer = StreamWriter(Stream::open(self, &mut out)?, Ok(()));
        let result = body(&mut writer);
        writer.1?;
        result.map_err(|fmt::Error| WRITE_FAILED)?;
        writer.0.close()
    }

    /// Escapes `text` without a table.
    ///
    /// # Errors
    ///
    /// A refusal, by when a part may have been written; or `Write`, if `out` fails.
    pub fn write_escaped(&self, out: &mut dyn Write, text: &str) -> Result<(), EscapeError> {
        self.stream(out, &mut |out| out.write_str(text))
    }

    /// The same for bytes.
    pub fn stream_bytes(&self, out: Out<'_>, input: &[u8]) -> Result<(), EscapeError> {
        let mut stream = Stream::open(self, out)?;
        stream.write(input)?;
        stream.close()
    }

    /// The same for a part of a text, with no quotes around it.
    pub fn stream_unquoted(&self, out: Out<'_>, part: &[u8]) -> Result<(), EscapeError> {
        Stream::new(self, out).write(part)
    }
}

/// A writer that keeps nothing.
pub struct Discard;

impl Write for Discard {
    fn write_str(&mut self, _: &str) -> fmt::Result {
        Ok(())
    }
}
