//! Passes the `+`, `#` and `0` of a parsed spec to a `Display` that is not a string or a primitive.
//!
//! Stable Rust can't set a `Formatter`'s flags at run time, so each combination of them has a
//! format string of its own.

use core::fmt;

use slashfmt_core::syntax::{Align, Style};

/// A value that prints in this style, whatever the options of its `Formatter`. It may still need
/// padding afterwards.
pub(super) struct Flagged<'a>(pub(super) &'a dyn fmt::Display, pub(super) Style);

/// Whether `style` has `+`, `#` or `0`.
#[inline]
pub(super) fn has_flags(style: Style) -> bool {
    style.has_plus() || style.is_alternate() || style.pads_with_zeros()
}

/// Whether `style` has both `0` and a fill character. A number would pad with the zeros and a text
/// with the fill. Only the value knows which it is, and no format string can pass it any fill.
#[inline]
pub(super) fn has_two_fills(style: Style) -> bool {
    style.pads_with_zeros() && style.fill() != ' '
}

impl fmt::Display for Flagged<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(value, style) = *self;
        macro_rules! with_flags {
            ($align:literal, $padding:literal $(, $width:ident)?) => {
                match (style.has_plus(), style.is_alternate()) {
                    (false, false) => with_precision!([$align, $padding] $($width)?),
                    (true, false) => with_precision!([$align, "+", $padding] $($width)?),
                    (false, true) => with_precision!([$align, "#", $padding] $($width)?),
                    (true, true) => with_precision!([$align, "+#", $padding] $($width)?),
                }
            };
        }
        macro_rules! with_precision {
            ([$($spec:literal),*] $($width:ident)?) => {
                match style.precision() {
                    Some(places) => write!(f, concat!("{:", $($spec,)* ".p$}"), value, $(w = $width,)? p = places),
                    None => write!(f, concat!("{:", $($spec,)* "}"), value $(, w = $width)?),
                }
            };
        }
        let width = style.width();
        match (style.pads_with_zeros(), style.align()) {
            _ if width == 0 => with_flags!("", ""),
            // Only the value knows where its zeros go, and on which side it is usually padded.
            (true, None) => with_flags!("", "0w$", width),
            (true, Some(Align::Left)) => with_flags!("<", "0w$", width),
            (true, Some(Align::Center)) => with_flags!("^", "0w$", width),
            (true, Some(Align::Right)) => with_flags!(">", "0w$", width),
            (false, None) => with_flags!("", "w$", width),
            // The caller pads it, with any fill.
            (false, Some(_)) => with_flags!("", ""),
        }
    }
}
