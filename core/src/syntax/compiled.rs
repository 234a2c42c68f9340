//! The compact form of a parsed template, and the code that builds it and iterates over it.

use core::ops::Range;

use super::fault::Fault;
use super::piece::{Piece, Placeholder};
use super::style::Style;

/// A placeholder in a [`Compiled`] template: the number of bytes of text since the previous
/// placeholder, and the index of its argument, counted from 0.
pub type Slot = (u32, u16);

/// What a template with names keeps beside each [`Slot`].
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub style: Style,
    /// The start and end of the placeholder in the template.
    pub span: [u32; 2],
    /// Whether the placeholder says `:trusted`.
    pub is_trusted: bool,
}

impl Field {
    pub const UNSET: Self = Self { style: Style::PLAIN, span: [0; 2], is_trusted: false };

    pub const fn of(placeholder: &Placeholder<'_>) -> Self {
        let Range { start, end } = placeholder.span;
        Self {
            style: placeholder.spec.style,
            span: [start as u32, end as u32],
            is_trusted: placeholder.spec.is_trusted,
        }
    }
}

/// A template's text, with its backslash escapes resolved, and where the arguments go. For example,
/// `"a{2}bc{1}d"` has the text `"abcd"` and the slots `[(1, 1), (2, 0)]`.
///
/// Macro expansions build this as a constant, so its fields are public. Wrong values can cause a
/// panic, but never undefined behaviour.
#[derive(Clone, Copy, Debug)]
pub struct Compiled<'a> {
    /// All of the text, joined.
    pub text: &'a str,
    /// The placeholders, in order.
    pub slots: &'a [Slot],
}

impl<'a> Compiled<'a> {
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

    /// Walks the template from its start.
    #[inline(always)]
    pub const fn parts(&self) -> Parts<'a> {
        Parts { text: self.text, slots: self.slots }
    }
}

/// Yields, for each placeholder, the text before it and the index of its argument. The text after
/// the last placeholder is [`rest`](Self::rest).
#[derive(Clone, Copy, Debug)]
pub struct Parts<'a> {
    text: &'a str,
    slots: &'a [Slot],
}

impl<'a> Parts<'a> {
    /// The text that has not been yielded.
    #[inline(always)]
    pub const fn rest(&self) -> &'a str {
        self.text
    }

    #[inline(always)]
    const fn take(&mut self, (len, argument): Slot) -> (&'a str, usize) {
        let text;
        (text, self.text) = self.text.split_at(len as usize);
        (text, argument as usize)
    }

    /// `Iterator::next` for constant evaluation.
    pub const fn next_part(&mut self) -> Option<(&'a str, usize)> {
        let [slot, slots @ ..] = self.slots else { return None };
        self.slots = slots;
        Some(self.take(*slot))
    }

    /// Takes all remaining parts. A loop over this needs one register fewer than a loop over
    /// `self`.
    #[inline(always)]
    pub fn drain(&mut self) -> impl Iterator<Item = (&'a str, usize)> {
        core::mem::take(&mut self.slots).iter().map(|slot| self.take(*slot))
    }
}

impl<'a> Iterator for Parts<'a> {
    type Item = (&'a str, usize);

    #[inline(always)]
    fn next(&mut self) -> Option<(&'a str, usize)> {
        let slot = self.slots.split_off_first()?;
        Some(self.take(*slot))
    }
}

/// Makes the slots of a template whose text is being collected elsewhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SlotBuilder {
    /// The length of the text at the previous placeholder.
    previous: usize,
}

impl SlotBuilder {
    /// Starts a template.
    pub const fn new() -> Self {
        Self { previous: 0 }
    }

    /// The slot for `argument`, when `text_len` bytes of text have been collected in all.
    pub const fn slot(&mut self, text_len: usize, argument: u16) -> Slot {
        // The limit on a template's size keeps this within `u32`.
        let len = (text_len - self.previous) as u32;
        self.previous = text_len;
        (len, argument)
    }
}

/// Appends the text of `pieces` to `joined` and their placeholders to `slots`, and yields their
/// faults. `argument` gives the index that each placeholder's slot refers to.
///
/// It is lazy: `joined` and `slots` are complete only once the result has been iterated to its end.
pub fn compile<'a>(
    pieces: impl Iterator<Item = Piece<'a>>,
    joined: &mut impl Extend<&'a str>,
    slots: &mut impl Extend<Slot>,
    mut argument: impl FnMut(Placeholder<'a>) -> u16,
) -> impl Iterator<Item = Fault> {
    let (mut builder, mut len) = (SlotBuilder::new(), 0);
    pieces.filter_map(move |piece| {
        match piece {
            Piece::Text(text) => {
                let text = text.as_str();
                len += text.len();
                joined.extend([text]);
            }
            Piece::Placeholder(placeholder) => {
                slots.extend([builder.slot(len, argument(placeholder))])
            }
            Piece::Fault(fault) => return Some(fault),
        }
        None
    })
}
