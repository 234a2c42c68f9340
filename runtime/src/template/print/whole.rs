//! Printing integers.

use core::fmt;

use slashfmt_core::syntax::{Notation, Style};

use super::digits::{self, Digits};
use super::kind::PrintKind;
use super::padding::{self, Prefix};
use super::room::Room;
use crate::template::integer::Integer;

impl PrintKind for Integer {
    #[cfg(feature = "alloc")]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn longest(self, style: Style) -> usize {
        longest(64, style)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn print_quickly(self, style: Style, room: &mut Room<'_>) -> Option<()> {
        let prefix = prefix(self.is_negative(), style);
        let after;
        match style.notation() {
            notation @ (Notation::LowerHex | Notation::UpperHex) => {
                let len = digits::bit_len(self.bits()).div_ceil(4);
                let ten = if notation == Notation::LowerHex { b'a' } else { b'A' };
                after = prefix.open(style, len, room)?;
                digits::hex(self.bits(), len, ten, room)?;
            }
            notation @ (Notation::Octal | Notation::Binary) => {
                let bits = if notation == Notation::Octal { 3 } else { 1 };
                let len = digits::bit_len(self.bits()).div_ceil(bits);
                after = prefix.open(style, len, room)?;
                digits::small_radix(self.bits(), len, bits, room)?;
            }
            _ => {
                let digits = Digits::of(self.magnitude());
                after = prefix.open(style, digits.len(), room)?;
                digits.print(room)?;
            }
        }
        padding::close(style, after, room)
    }

    fn print_slowly(self, style: Style, out: &mut dyn fmt::Write) -> fmt::Result {
        write(self.is_negative(), self.magnitude(), self.bits(), style, out)
    }
}

impl PrintKind for u128 {
    #[cfg(feature = "alloc")]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn longest(self, style: Style) -> usize {
        longest(128, style)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn print_quickly(self, style: Style, room: &mut Room<'_>) -> Option<()> {
        print_narrowed(Integer::unsigned(self.try_into().ok()?), style, room)
    }

    fn print_slowly(self, style: Style, out: &mut dyn fmt::Write) -> fmt::Result {
        write(false, self, self, style, out)
    }
}

impl PrintKind for i128 {
    #[cfg(feature = "alloc")]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn longest(self, style: Style) -> usize {
        longest(128, style)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn print_quickly(self, style: Style, room: &mut Room<'_>) -> Option<()> {
        // In another radix, a negative number shows all its 128 bits.
        if self < 0 && style.notation() != Notation::Display {
            return None;
        }
        print_narrowed(Integer::signed(self.try_into().ok()?, 64), style, room)
    }

    fn print_slowly(self, style: Style, out: &mut dyn fmt::Write) -> fmt::Result {
        write(self < 0, self.unsigned_abs(), self.cast_unsigned(), style, out)
    }
}

/// One copy of the quick way for both 128-bit types.
#[inline(never)]
fn print_narrowed(number: Integer, style: Style, room: &mut Room<'_>) -> Option<()> {
    number.print_quickly(style, room)
}

#[cfg(feature = "alloc")]
#[cfg_attr(not(debug_assertions), inline(always))]
fn longest(bits: usize, style: Style) -> usize {
    // Octal has the most digits, after binary.
    "+0x".len() + if style.notation() == Notation::Binary { bits } else { bits.div_ceil(3) }
}

/// Only decimal has a minus sign. The other notations show the two's complement.
#[cfg_attr(not(debug_assertions), inline(always))]
fn prefix(negative: bool, style: Style) -> Prefix {
    let letter = match style.notation() {
        Notation::LowerHex | Notation::UpperHex => b'x',
        Notation::Octal => b'o',
        Notation::Binary => b'b',
        _ => return Prefix::sign(negative, style),
    };
    Prefix::sign(false, style).with_radix(letter, style)
}

fn write<U>(
    negative: bool,
    magnitude: U,
    bits: U,
    style: Style,
    out: &mut dyn fmt::Write,
) -> fmt::Result
where
    U: fmt::Display + fmt::LowerHex + fmt::UpperHex + fmt::Octal + fmt::Binary,
{
    prefix(negative, style).write(style, out, &mut |out| match style.notation() {
        Notation::LowerHex => write!(out, "{bits:x}"),
        Notation::UpperHex => write!(out, "{bits:X}"),
        Notation::Octal => write!(out, "{bits:o}"),
        Notation::Binary => write!(out, "{bits:b}"),
        _ => write!(out, "{magnitude}"),
    })
}
