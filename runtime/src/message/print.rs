//! Prints an argument that has a format.

use alloc::string::String;
use core::fmt;

use slashfmt_core::syntax::{Align, Style};
use slashfmt_locale::Operands;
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
        let places = localized.and(style.precision());
        let read = |text: &str| match places.map(u8::try_from) {
            Some(Ok(places)) => read(without_even_tie(text, places.into()), places, Some(places)),
            Some(Err(_)) => read(text, u8::MAX, None),
            None => match localized {
                Some(number) => read(text, number.min_fraction, number.max_fraction),
                None => read(text, 0, None),
            },
        };
        match self.arg {
            Arg::Integer(number) => read(number.format(&mut itoa::Buffer::new())),
            // A precision cuts a string short, which would turn "1234.56" into another number.
            Arg::Str(text) => read(text),
            arg => {
                let text = print(arg, style.with_width(0))?;
                // Any `Display` may take the precision as a string does. A fraction is longer.
                if style.precision().is_some_and(|len| text.chars().count() <= len) {
                    return read(&print(arg, Style::PLAIN)?);
                }
                read(&text)
            }
        }
    }
}

/// `text`, cut to `places` digits after the point if it is a number that lies halfway above an even
/// last digit. Rounding takes any other half away from zero, so together a tie goes to even, as it
/// does for a float.
fn without_even_tie(text: &str, places: usize) -> &str {
    let split = text.find('.').and_then(|point| text.split_at_checked(point + 1 + places));
    let Some((kept, dropped)) = split.filter(|_| Operands::parse(text).is_some()) else {
        return text;
    };
    let kept = kept.trim_end_matches('.');
    let is_tie = dropped.trim_end_matches('0') == "5";
    if is_tie && kept.ends_with(['0', '2', '4', '6', '8']) { kept } else { text }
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
