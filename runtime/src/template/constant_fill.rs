//! `const_placeholders!`: filling a template in constant evaluation, where `core::fmt` can't run.

use slashfmt_core::constant::{Constant, Text, fail};
use slashfmt_core::diagnostic::report;
use slashfmt_core::syntax::{Align, Compiled, Notation, Style};

/// A constant, and how a placeholder prints it.
#[derive(Clone, Copy, Debug)]
pub struct StyledConstant {
    value: Constant,
    style: Style,
}

impl StyledConstant {
    /// Fails the build if `style` does not suit `value`. The macro gives this call the argument's
    /// span, so that the error points at the argument.
    #[track_caller]
    pub const fn new(value: Constant, style: Style) -> Self {
        let is_integer = matches!(value, Constant::Integer { .. });
        if is_integer && style.precision().is_some() {
            let help = "remove the precision; for leading zeros, write a width, as in `:04`";
            fail(&report(
                "`const_placeholders!` takes a precision only for a string",
                "",
                0..0,
                help,
            ));
        }
        if !is_integer && !matches!(style.notation(), Notation::Display) {
            let summary = "`x`, `X`, `o` and `b` are for integers, and this is not one";
            fail(&report(summary, "", 0..0, "remove the letter from the spec"));
        }
        Self { value, style }
    }
}

/// Fills a template with constants. `const_placeholders!` calls it twice: with `N` = 0 to measure
/// the text, and then with `N` as that length.
pub const fn fill_constant<const N: usize>(
    template: &Compiled<'_>,
    args: &[StyledConstant],
) -> Text<N> {
    let (mut out, mut parts) = (Text::EMPTY, template.parts());
    while let Some((text, argument)) = parts.next_part() {
        out.push_str(text);
        let StyledConstant { value, style } = args[argument];
        match value {
            Constant::Str(text) => push_string(&mut out, text, style),
            Constant::Char(c) => push_string(&mut out, c.encode_utf8(&mut [0; 4]), style),
            Constant::Integer { negative, magnitude, bits } => {
                push_integer(&mut out, negative, magnitude, bits, style);
            }
        }
    }
    out.push_str(parts.rest());
    out
}

const fn push_string<const N: usize>(out: &mut Text<N>, text: &str, style: Style) {
    // The number of characters only matters up to the precision, or else up to the width.
    let counted = match style.precision() {
        Some(precision) => precision,
        None => style.width(),
    };
    let (mut chars, mut end) = (0, 0);
    while chars < counted && end < text.len() {
        end += 1;
        chars += text.is_char_boundary(end) as usize;
    }
    let (before, after) = padding(style, chars, Align::Left);
    out.repeat(style.fill(), before);
    out.push(text.as_bytes(), 0, if style.precision().is_some() { end } else { text.len() });
    out.repeat(style.fill(), after);
}

const fn push_integer<const N: usize>(
    out: &mut Text<N>,
    mut negative: bool,
    mut rest: u128,
    bits: u32,
    style: Style,
) {
    let (radix, prefix, letter) = match style.notation() {
        Notation::LowerHex => (16, "0x", b'a'),
        Notation::UpperHex => (16, "0x", b'A'),
        Notation::Octal => (8, "0o", 0),
        Notation::Binary => (2, "0b", 0),
        _ => (10, "", 0),
    };
    if negative && radix != 10 {
        (negative, rest) = (false, rest.wrapping_neg() & u128::MAX >> (128 - bits));
    }
    let (mut digits, mut first) = ([0; 128], 128);
    while first == digits.len() || rest > 0 {
        let digit = (rest % radix) as u8;
        (first, rest) = (first - 1, rest / radix);
        digits[first] = if digit < 10 { b'0' + digit } else { letter + digit - 10 };
    }
    let sign = if negative {
        "-"
    } else if style.has_plus() {
        "+"
    } else {
        ""
    };
    let prefix = if style.is_alternate() { prefix } else { "" };
    let (before, after) =
        padding(style, sign.len() + prefix.len() + digits.len() - first, Align::Right);
    let (before, zeros, after) =
        if style.pads_with_zeros() { (0, before + after, 0) } else { (before, 0, after) };
    out.repeat(style.fill(), before);
    out.push_str(sign);
    out.push_str(prefix);
    out.repeat('0', zeros);
    out.push(&digits, first, digits.len());
    out.repeat(style.fill(), after);
}

/// How many fill characters go before and after `chars` characters.
const fn padding(style: Style, chars: usize, default: Align) -> (usize, usize) {
    let total = style.width().saturating_sub(chars);
    match if let Some(align) = style.align() { align } else { default } {
        Align::Left => (0, total),
        Align::Center => (total / 2, total.div_ceil(2)),
        Align::Right => (total, 0),
    }
}
