//! A template after it has been read, and the loop that fills it.

#[cfg(feature = "alloc")]
use alloc::string::String;
use core::fmt;

use super::args::List;
use super::sink::Sink;
#[cfg(feature = "alloc")]
use super::{Arg, output};
use super::{Fault, Scanner, Token};

/// A placeholder: the bytes of text since the previous one, and its argument, counted from 0.
pub type Slot = (u32, u16);

/// A way to store a [`Slot`].
pub trait StoredSlot {
    /// The slot.
    fn get(&self) -> Slot;
}

impl StoredSlot for Slot {
    #[inline(always)]
    fn get(&self) -> Slot {
        *self
    }
}

/// A template's text, with the escapes resolved, and where the arguments go.
///
/// Expansions build this as a constant. No value of the fields can cause worse than a panic.
#[derive(Clone, Copy, Debug)]
pub struct Compiled<'a, S = Slot> {
    /// All of the text, joined.
    pub text: &'a str,
    /// The placeholders, in order.
    pub slots: &'a [S],
}

impl Compiled<'_> {
    /// The number of arguments that the template needs.
    pub const fn arity(&self) -> usize {
        let (mut slots, mut arity) = (self.slots, 0);
        while let [(_, argument), rest @ ..] = slots {
            if *argument as usize >= arity {
                arity = *argument as usize + 1;
            }
            slots = rest;
        }
        arity
    }
}

impl<S: StoredSlot> Compiled<'_, S> {
    /// Room for the output: enough, if the arguments are strings and integers.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub(crate) fn size_hint<A: List + ?Sized>(&self, args: &A) -> usize {
        self.slots.iter().map(S::get).fold(self.text.len(), |size, (_, argument)| {
            size.saturating_add(args.arg_at(argument.into()).size_hint())
        })
    }

    #[inline(always)]
    pub(super) fn write<A: List + ?Sized>(&self, mut out: impl Sink, args: &A) -> fmt::Result {
        let mut rest = self.text;
        for (len, argument) in self.slots.iter().map(S::get) {
            let text;
            (text, rest) = rest.split_at(len as usize);
            out.text(text)?;
            out.arg(args.arg_at(argument.into()))?;
        }
        out.text(rest)
    }

    #[cfg(feature = "alloc")]
    #[inline(always)]
    #[track_caller]
    pub(crate) fn format(&self, args: &[Arg<'_>]) -> String {
        let mut string = String::with_capacity(self.size_hint(args));
        if self.write(output::Output::new(&mut string), args).is_err() {
            super::display_failed();
        }
        string
    }
}

impl<'a> Scanner<'a> {
    /// Collects the fields of a [`Compiled`], as far as the returned faults are iterated.
    pub fn compile(
        self,
        text: &mut impl Extend<&'a str>,
        slots: &mut impl Extend<Slot>,
    ) -> impl Iterator<Item = Fault> {
        let (template, mut len) = (self.template(), 0);
        self.filter_map(move |token| {
            match token {
                Token::Text(span) => {
                    len += span.len() as u32;
                    text.extend([&template[span]]);
                }
                Token::Placeholder { argument, .. } => {
                    slots.extend([(core::mem::take(&mut len), argument)]);
                }
                Token::Fault(fault) => return Some(fault),
            }
            None
        })
    }
}

/// What `fmt_placeholders!` calls. It is shared by all call sites, which keeps them small.
#[cfg(feature = "alloc")]
#[must_use]
#[track_caller]
pub fn format_compiled(template: &Compiled<'_>, args: &[Arg<'_>]) -> String {
    template.format(args)
}
