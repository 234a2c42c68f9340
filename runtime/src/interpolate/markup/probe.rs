//! Tells a `Markup` from other values where only a `&dyn Display` is at hand.

use alloc::string::String;
use core::fmt::{self, Display, Write};

use super::argument::HtmlArg;
use super::value::edge;
use crate::template::Arg;

/// A value that has been printed once.
pub(crate) struct Probed<'a> {
    value: &'a dyn Display,
    text: String,
    /// How many pieces it has written, and how many of them were as a `Markup`'s.
    pieces: usize,
    fitting: usize,
}

impl<'a> Probed<'a> {
    pub(crate) fn new(value: &'a dyn Display) -> Result<Self, fmt::Error> {
        let mut probed = Self { value, text: String::new(), pieces: 0, fitting: 0 };
        write!(probed, "{value}").map(|()| probed)
    }

    /// The value as markup if it printed one `Markup` and nothing else, and otherwise as text.
    pub(crate) fn arg(&self) -> HtmlArg<'_> {
        match (self.pieces, self.fitting) {
            (3, 3) => HtmlArg::Markup(&self.text),
            _ => HtmlArg::Value(Arg::Other(self)),
        }
    }
}

impl Write for Probed<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.fitting += usize::from(core::ptr::eq(text, edge()) == (self.pieces != 1));
        self.pieces += 1;
        self.text.write_str(text)
    }
}

impl Display for Probed<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (f.width(), f.precision()) {
            (None, None) => f.write_str(&self.text),
            _ => self.value.fmt(f),
        }
    }
}
