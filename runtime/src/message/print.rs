//! Prints an argument that has a format.

use alloc::string::String;
use core::fmt;

use slashfmt_core::syntax::{Align, Style};
use slashfmt_locale::packed::{Localized, PackedFormat};
use slashfmt_locale::{NumberFormat, NumberSymbols, Operands, UserSymbols};

use crate::template::{Arg, write_styled};

/// An argument with its format.
#[derive(Clone, Copy)]
pub(super) struct Formatted<'a> {
    pub(super) arg: Arg<'a>,
    pub(super) format: PackedFormat<'a>,
}

impl<'a> Formatted<'a> {
    /// `arg` in `format`, with the symbols of the `user` if it is localised.
    pub(super) fn new(arg: Arg<'a>, mut format: PackedFormat<'a>, user: UserSymbols) -> Self {
        if let Some(number) = &mut format.localized {
            number.symbols = user.or(number.symbols);
        } else if format.style.pads_with_zeros() {
            // Whatever prints as a number gets zeros, with the symbols that `format!` has.
            let digits = NumberFormat { is_grouped: false, ..NumberFormat::AS_PRINTED };
            format.localized =
                Some(Localized { symbols: NumberSymbols::ROOT, format: digits, offset: 0 });
        }
        Self { arg, format }
    }

    /// Shows `read` the argument's text, neither padded nor localised, and the digits to show of it.
    pub(super) fn with_digits<T>(
        &self,
        read: impl FnOnce(&str, &NumberFormat) -> Result<T, fmt::Error>,
    ) -> Result<T, fmt::Error> {
        let PackedFormat { style, localized } = self.format;
        let places = localized.and(style.precision());
        let digits = localized.map_or(NumberFormat::AS_PRINTED, |number| number.format);
        let read = |text: &str| match places.map(u8::try_from) {
            Some(Ok(places)) => read(
                without_even_tie(text, places.into()),
                &NumberFormat { min_fraction: places, max_fraction: Some(places), ..digits },
            ),
            Some(Err(_)) => read(text, &NumberFormat { min_fraction: u8::MAX, ..digits }),
            None => read(text, &digits),
        };
        let read = |text: &str| match localized.and_then(|number| less(text, number.offset)) {
            Some(text) => read(&text),
            None => read(text),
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

    /// Writes it where it is not localised.
    fn write_plain(&self, mut f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let style = self.format.style;
        match self.arg {
            Arg::Other(value) if style.width() > 0 && style.align().is_none() => {
                write_styled(&mut f, Arg::Other(&OwnSide(value, style)), style)
            }
            arg => write_styled(&mut f, arg, style),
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

/// The number `text` less an `offset` that is not zero, unless that has more than 38 digits.
fn less(text: &str, offset: u16) -> Option<String> {
    const MAX_PLACES: usize = 18;
    if offset == 0 || Operands::parse(text).is_none() {
        return None;
    }
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let places = fraction.len().min(MAX_PLACES);
    let (scaled, unit) =
        ([whole, &fraction[..places]].concat().parse::<i128>().ok()?, 10_u128.pow(places as u32));
    let result = scaled.checked_sub_unsigned(u128::from(offset) * unit)?;
    let (sign, size) = (if result < 0 { "-" } else { "" }, result.unsigned_abs());
    // The fraction gets its leading zeros from a `1` that is cut off again.
    let [mut whole, mut fraction] = [itoa::Buffer::new(); 2];
    let (whole, fraction) = (whole.format(size / unit), &fraction.format(unit + size % unit)[1..]);
    Some([sign, whole, if places > 0 { "." } else { "" }, fraction].concat())
}

/// `digits`, with the zeros that `format!` would put before `printed`. Separators come on top.
fn zero_padded(printed: &str, digits: &NumberFormat, style: Style) -> NumberFormat {
    let own_places = || printed.split_once('.').map_or(0, |(_, fraction)| fraction.len());
    let places = style.precision().unwrap_or_else(own_places);
    let others = usize::from(printed.starts_with('-')) + usize::from(places > 0) + places;
    NumberFormat { min_whole: style.width().saturating_sub(others) as u16, ..*digits }
}

fn print(arg: Arg<'_>, style: Style) -> Result<String, fmt::Error> {
    let mut text = String::new();
    write_styled(&mut &mut text, arg, style)?;
    Ok(text)
}

/// A value that pads itself, since only it knows whether it stands on the right, as a number does.
struct OwnSide<'a>(&'a dyn fmt::Display, Style);

impl fmt::Display for OwnSide<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (value, width) = (self.0, self.1.width());
        match self.1.precision() {
            Some(places) => write!(f, "{value:width$.places$}"),
            None => write!(f, "{value:width$}"),
        }
    }
}

impl fmt::Display for Formatted<'_> {
    fn fmt(&self, mut f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let style = self.format.style;
        let Some(number) = self.format.localized else {
            return self.write_plain(f);
        };
        self.with_digits(|printed, digits| {
            if style.width() == 0 {
                return number.symbols.write(f, printed, digits);
            }
            if style.pads_with_zeros() && Operands::parse(printed).is_some() {
                return number.symbols.write(f, printed, &zero_padded(printed, digits, style));
            }
            let mut text = String::new();
            number.symbols.write(&mut text, printed, digits)?;
            let padding = Style::PLAIN
                .with_width(style.width() as u16)
                .with_padding(style.fill(), style.align().unwrap_or(Align::Right));
            write_styled(&mut f, Arg::Str(&text), padding)
        })
    }
}
