//! Tells a `Markup` from other values where only a `&dyn Display` is at hand.
//!
//! `Markup` prints four pieces: `edge`, the empty start of its text, the text, and its empty end. By
//! their addresses, nothing has been added, cut or rewritten on the way.

use alloc::string::String;
use core::fmt::{self, Display, Write};

use super::argument::HtmlArg;
use super::value::edge;
use crate::template::Arg;

/// A value that has been printed.
#[derive(Clone, Default)]
pub(crate) struct Probed {
    text: String,
    /// How many pieces it has written, and the address and length of the first ones.
    count: usize,
    pieces: [(usize, usize); 4],
}

impl Probed {
    pub(crate) fn new(value: &dyn Display) -> Result<Self, fmt::Error> {
        let mut probed = Self::default();
        write!(probed, "{value}").map(|()| probed)
    }

    /// The value as markup if it printed one `Markup` and nothing else, and otherwise as text.
    pub(crate) fn arg(&self) -> HtmlArg<'_> {
        let (start, len) = self.pieces[2];
        let expected = [(edge().as_ptr().addr(), 0), (start, 0), (start, len), (start + len, 0)];
        match self.count == expected.len() && self.pieces == expected {
            true => HtmlArg::Markup(&self.text),
            false => HtmlArg::Value(Arg::Str(&self.text)),
        }
    }
}

impl Write for Probed {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if let Some(piece) = self.pieces.get_mut(self.count) {
            *piece = (text.as_ptr().addr(), text.len());
        }
        self.count += 1;
        self.text.write_str(text)
    }
}
