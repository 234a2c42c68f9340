//! Printing floats.

use core::fmt;

use slashfmt_core::syntax::{Notation, Style};

use super::decimal::{Binary, FixedPoint};
use super::digits::Digits;
use super::kind::PrintKind;
use super::padding::{self, Prefix};
use super::room::Room;

macro_rules! floats {
    ($($type:ty: $binary:path),*) => {$(
        impl PrintKind for $type {
            #[cfg(feature = "alloc")]
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn longest(self, style: Style) -> usize {
                longest(self.into(), style)
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn print_quickly(self, style: Style, room: &mut Room<'_>) -> Option<()> {
                let sign = Prefix::sign(self.is_sign_negative(), style);
                match (style.notation(), style.precision()) {
                    (Notation::Display, None) => {
                        // With a constant number of places, this prints in much less code.
                        if let Some(short) = $binary(self).with_four_places()
                            && let Some(pair) = Digits::pair(short.whole, short.fraction, short.places)
                        {
                            return print_digits::<true>(sign, pair, style, room);
                        }
                        let zero = Some(FixedPoint::integer(0));
                        let number = if self == 0.0 { zero } else { $binary(self).shortest() };
                        print_decimal::<true>(sign, number?, style, room)
                    }
                    (Notation::Display, Some(places)) => {
                        // Every `f32` is an `f64` too, with the same exact digits.
                        let number = Binary::of_f64(self.into()).rounded(places);
                        print_decimal::<false>(sign, number?, style, room)
                    }
                    (Notation::LowerExp | Notation::UpperExp, Some(places)) => {
                        print_scientific(sign, Binary::of_f64(self.into()), places, style, room)
                    }
                    _ => None,
                }
            }

            fn print_slowly(self, style: Style, out: &mut dyn fmt::Write) -> fmt::Result {
                let sign = Prefix::sign(self.is_sign_negative(), style);
                let prefix = if self.is_nan() { Prefix::NONE } else { sign };
                prefix.write(style, out, &mut |out| write_magnitude(self.abs(), style, out))
            }
        }
    )*};
}

floats!(f32: Binary::of_f32, f64: Binary::of_f64);

#[cfg(feature = "alloc")]
#[cfg_attr(not(debug_assertions), inline(always))]
fn longest(number: f64, style: Style) -> usize {
    /// The shortest digits of any float, with all that can stand around them.
    const USUAL: usize = "-1.2345678901234567e-308".len();
    let exponent = (number.abs().to_bits() >> 52) as usize;
    // The zeros between the digits and the point. 5 / 16 is just over log₁₀ 2, and the excess
    // covers the subnormals.
    let zeros = |binary_places: usize| binary_places * 5 / 16;
    match (style.notation(), style.precision()) {
        // A constant lets the allocation start before the number has been read.
        (Notation::Display, None) if exponent.abs_diff(1023) <= 48 => USUAL + zeros(48),
        (Notation::Display, None) if number != 0.0 => USUAL + zeros(exponent.abs_diff(1023)),
        (Notation::Display, Some(places)) => {
            "-10.".len() + zeros(exponent.saturating_sub(1023)) + places
        }
        (_, places) => USUAL + places.unwrap_or(0),
    }
}

/// `TRIM` drops the zeros at the end of the fraction.
#[cfg_attr(not(debug_assertions), inline(always))]
fn print_decimal<const TRIM: bool>(
    sign: Prefix,
    FixedPoint { whole, fraction, places }: FixedPoint,
    style: Style,
    room: &mut Room<'_>,
) -> Option<()> {
    // With a call in each arm, the first is compiled without the code for long numbers.
    match Digits::pair(whole, fraction, places) {
        Some(pair) => print_digits::<TRIM>(sign, pair, style, room),
        None => {
            let pair = (Digits::of(whole), Digits::exactly(fraction, places));
            print_digits::<TRIM>(sign, pair, style, room)
        }
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn print_digits<const TRIM: bool>(
    sign: Prefix,
    (whole, fraction): (Digits, Digits),
    style: Style,
    room: &mut Room<'_>,
) -> Option<()> {
    let has_point = fraction.len() > 0;
    let fraction = if TRIM && has_point { fraction.trimmed() } else { fraction };
    let after = sign.open(style, whole.len() + usize::from(has_point) + fraction.len(), room)?;
    whole.print(room)?;
    room.word(b'.'.into(), has_point.into())?;
    fraction.print(room)?;
    padding::close(style, after, room)
}

/// One copy serves both types, apart from the commoner notations.
#[inline(never)]
fn print_scientific(
    sign: Prefix,
    number: Binary,
    places: usize,
    style: Style,
    room: &mut Room<'_>,
) -> Option<()> {
    let (FixedPoint { whole, fraction, .. }, exponent) = number.scientific(places)?;
    let (fraction, power) =
        (Digits::exactly(fraction, places), Digits::of(exponent.unsigned_abs().into()));
    let letter = if style.notation() == Notation::LowerExp { b'e' } else { b'E' };
    let [head, mark] = [places > 0, exponent < 0].map(|has_second| 1 + usize::from(has_second));
    let after = sign.open(style, head + places + mark + power.len(), room)?;
    room.word(u16::from_le_bytes([b'0' + whole as u8, b'.']).into(), head)?;
    fraction.print(room)?;
    room.word(u16::from_le_bytes([letter, b'-']).into(), mark)?;
    power.print(room)?;
    padding::close(style, after, room)
}

fn write_magnitude<F>(number: F, style: Style, out: &mut dyn fmt::Write) -> fmt::Result
where
    F: fmt::Display + fmt::LowerExp + fmt::UpperExp,
{
    /// No float has more digits than this that are not zero.
    const EXACT: usize = 800;
    match (style.notation(), style.precision()) {
        (Notation::LowerExp, None) => write!(out, "{number:e}"),
        (Notation::UpperExp, None) => write!(out, "{number:E}"),
        (Notation::LowerExp, Some(places @ ..EXACT)) => write!(out, "{number:.places$e}"),
        (Notation::UpperExp, Some(places @ ..EXACT)) => write!(out, "{number:.places$E}"),
        (notation @ (Notation::LowerExp | Notation::UpperExp), Some(places)) => {
            let mut out = MoreZeros { out, zeros: places - EXACT };
            match notation {
                Notation::LowerExp => fmt::write(&mut out, format_args!("{number:.EXACT$e}")),
                _ => fmt::write(&mut out, format_args!("{number:.EXACT$E}")),
            }
        }
        (_, None) => write!(out, "{number}"),
        (_, Some(places)) => write!(out, "{number:.places$}"),
    }
}

/// Puts zeros before the exponent. `core` panics if it is asked for 65,535 places itself, and a
/// template may come from a user.
struct MoreZeros<'a> {
    out: &'a mut dyn fmt::Write,
    zeros: usize,
}

impl fmt::Write for MoreZeros<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let Some(exponent) = text.bytes().position(|byte| matches!(byte, b'e' | b'E')) else {
            return self.out.write_str(text);
        };
        self.out.write_str(&text[..exponent])?;
        padding::write_repeated(self.out, '0', self.zeros)?;
        self.out.write_str(&text[exponent..])
    }
}
