//! A template as a reader sees it: its own text, with a hole where each argument will go.

use slashfmt_core::escape::{Layer, Stack};
use slashfmt_core::syntax::{Compiled, Parts};

/// What will fill a hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// One escaped value.
    Value,
    /// Any number of escaped values, with the first layer's separator between them.
    List,
    /// Trusted text, from `:raw`. It has no layers, and readers assume that it opens and closes
    /// nothing, such as a quote.
    Raw,
}

/// What is known of an argument before its value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hole {
    /// The template's layers, then the argument's own.
    pub stack: Stack,
    /// How it is inserted.
    pub form: Form,
    /// Whether it says `:trusted`. It is still escaped, but may be an option, a program or a script.
    pub is_trusted: bool,
    /// Whether it says `:path`.
    pub is_path: bool,
    /// Whether it says `:json`, as only a placeholder in HTML can.
    pub is_json: bool,
    /// The same for `?`.
    pub is_optional: bool,
}

impl Hole {
    /// One value, escaped for `layers`, which the macro has checked.
    pub const fn value(layers: &[Layer]) -> Self {
        match Stack::new(layers) {
            Ok(stack) => Self {
                stack,
                form: Form::Value,
                is_trusted: false,
                is_path: false,
                is_json: false,
                is_optional: false,
            },
            Err(_) => panic!("the macro has checked the stack"),
        }
    }

    /// The first layer, whose interpreter is the one that reads the template's own text.
    pub const fn first(&self) -> Option<Layer> {
        self.stack.layers().first().copied()
    }

    /// The text between the items of a list, or `None` if the first layer accepts no list.
    pub const fn separator(&self) -> Option<&'static str> {
        match self.first() {
            Some(layer) => layer.separator(),
            None => None,
        }
    }
}

/// A template, and a hole for each of the arguments that its slots refer to.
#[derive(Clone, Copy, Debug)]
pub struct Outline<'a> {
    /// The template.
    pub template: Compiled<'a>,
    /// One hole for each argument. The last also stands for all later arguments, so a single hole
    /// is enough where all are escaped alike.
    pub holes: &'a [Hole],
}

impl<'a> Outline<'a> {
    /// The hole of the placeholder with the index `slot`.
    pub const fn hole(&self, slot: usize) -> Hole {
        let (argument, last) = (self.template.slots[slot].1 as usize, self.holes.len() - 1);
        self.holes[if argument < last { argument } else { last }]
    }

    /// Whether the first layer of some hole is one of `layers`.
    pub(super) const fn has_first(&self, layers: &[Layer]) -> bool {
        let mut holes = self.holes;
        while let [hole, rest @ ..] = holes {
            let mut wanted = layers;
            while let ([layer, others @ ..], Some(first)) = (wanted, hole.first()) {
                if first.is(*layer) {
                    return true;
                }
                wanted = others;
            }
            holes = rest;
        }
        false
    }

    /// A cursor at the start.
    pub(super) const fn cursor(&self) -> OutlineCursor<'a> {
        let mut cursor = OutlineCursor {
            outline: *self,
            parts: self.template.parts(),
            text: &[],
            offset: 0,
            slot: 0,
        };
        cursor.load();
        cursor
    }
}

/// A position in an [`Outline`]. Copy it to look ahead.
#[derive(Clone, Copy, Debug)]
pub(super) struct OutlineCursor<'a> {
    outline: Outline<'a>,
    parts: Parts<'a>,
    text: &'a [u8],
    offset: usize,
    slot: usize,
}

impl<'a> OutlineCursor<'a> {
    /// The template's text from here up to the next hole, or to the end.
    pub(super) const fn text(&self) -> &'a [u8] {
        self.text
    }

    /// The position as a byte offset in the compiled template's text, where holes have no length.
    pub(super) const fn offset(&self) -> usize {
        self.offset
    }

    /// Moves over `len` bytes of [`text`](Self::text).
    pub(super) const fn advance(&mut self, len: usize) {
        (self.text, self.offset) = (self.text.split_at(len).1, self.offset + len);
    }

    /// Moves past the remaining text and the next hole, and returns that hole with its slot.
    /// Returns `None` at the end of the template.
    pub(super) const fn take_hole(&mut self) -> Option<(usize, Hole)> {
        self.advance(self.text.len());
        let slot = self.slot;
        if slot == self.outline.template.slots.len() {
            return None;
        }
        self.slot += 1;
        self.load();
        Some((slot, self.outline.hole(slot)))
    }

    const fn load(&mut self) {
        self.text = match self.parts.next_part() {
            Some((text, _)) => text.as_bytes(),
            None => self.parts.rest().as_bytes(),
        };
    }
}
