//! Prints an argument that has a format.

use alloc::string::String;
use core::fmt;

use slashfmt_core::syntax::{Align, Style};
use slashfmt_locale::packed::PackedFormat;

use crate::template::{Arg, write_styled};

/// An argument with its format.
#[derive(Clone, Copy)]
pub(super) struct Formatted<'a> {
    pub(super) arg: Arg<'a>,
    pub(super) format: PackedFormat<'a>,
}

impl Formatted<'_> {
    /// Shows `read` the argument's text, neither padded nor localised, and the bounds on the digits
    /// of its fraction.
    pub(super) fn with_digits<T>(
        &self,
        read: impl FnOnce(&str, u8, Option<u8>) -> Result<T, fmt::Error>,
    ) -> Result<T, fmt::Error> {
        let PackedFormat { style, localized } = self.format;
        let (min, max) =
            localized.map_or((0, None), |number| (number.min_fraction, number.max_fraction));
        let digits = u8::try_from(style.precision().unwrap_or(0)).unwrap_or(u8::MAX);
        match (self.arg, style.precision()) {
            (Arg::Integer(number), _) => read(number.format(&mut itoa::Buffer::new()), min, max),
            (Arg::Str(text), None) => read(text, min, max),
            // A precision cuts a string short, which would turn "1234.56" into another number.
            (Arg::Str(text), Some(_)) if localized.is_some() => read(text, digits, Some(digits)),
            (arg, precision) => {
                let text = print(arg, style.with_width(0))?;
                // Any `Display` may take the precision as a string does. A fraction is longer.
                if localized.is_some() && precision.is_some_and(|len| text.chars().count() <= len) {
                    let whole = print(arg, Style::PLAIN)?;
                    if whole != text {
                        return read(&whole, digits, Some(digits));
                    }
                }
                read(&text, min, max)
            }
        }
    }
}

fn print(arg: Arg<'_>, style: Style) -> Result<String, fmt::Error> {
    let mut text = String::new();
    write_styled(&mut &mut text, arg, style)?;
    Ok(text)
}

impl fmt::Display for Formatted<'_> {
    fn fmt(&self, mut f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let style = self.format.style;
        let Some(number) = self.format.localized else {
            return write_styled(&mut f, self.arg, style);
        };
        self.with_digits(|printed, min, max| {
            if style.width() == 0 {
                return number.symbols.write(f, printed, min, max, number.is_grouped);
            }
            let mut text = String::new();
            number.symbols.write(&mut text, printed, min, max, number.is_grouped)?;
            let padding = Style::PLAIN
                .with_width(style.width() as u16)
                .with_padding(style.fill(), style.align().unwrap_or(Align::Right));
            write_styled(&mut f, Arg::Str(&text), padding)
        })
    }
}
