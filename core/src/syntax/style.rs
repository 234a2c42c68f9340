//! A format spec whose width and precision are known, packed into a `u64`.

/// Where a value stands in its padding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// `<`
    Left,
    /// `^`
    Center,
    /// `>`
    Right,
}

/// The type at the end of a spec, which names the formatting trait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// No type.
    Display,
    /// `x`
    LowerHex,
    /// `X`
    UpperHex,
    /// `o`
    Octal,
    /// `b`
    Binary,
    /// `e`
    LowerExp,
    /// `E`
    UpperExp,
    /// `?`
    Debug,
    /// `x?`
    DebugLowerHex,
    /// `X?`
    DebugUpperHex,
    /// `p`
    Pointer,
}

/// How to print one value. It is a single `u64`, so that a macro can emit it as one literal.
///
/// The fields from the lowest bit up, with their sizes in bits: width (16), alignment (2), notation
/// (4), one each for "has a precision", `+`, `#` and `0`, precision (16), and fill (21). The fill is
/// stored XORed with a space. So a usual spec is below 2³¹, and a call site can store it with one
/// short instruction. Every `u64` is a valid style.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Style(pub u64);

const ALIGN: u32 = 16;
const NOTATION: u32 = 18;
const HAS_PRECISION: u32 = 22;
const PLUS: u32 = 23;
const ALTERNATE: u32 = 24;
const ZERO: u32 = 25;
const PRECISION: u32 = 26;
const FILL: u32 = 42;

impl Style {
    /// The style of a placeholder without a spec.
    pub const PLAIN: Self = Self(0);

    #[inline(always)]
    const fn get(self, shift: u32, bits: u32) -> u32 {
        (self.0 >> shift) as u32 & ((1 << bits) - 1)
    }

    #[inline(always)]
    const fn set(self, shift: u32, bits: u32, value: u32) -> Self {
        Self(self.0 & !(((1 << bits) - 1) << shift) | (value as u64) << shift)
    }

    /// The minimum number of characters, or 0 if the spec has no width.
    #[inline(always)]
    pub const fn width(self) -> usize {
        self.get(0, 16) as usize
    }

    /// The digits after the point, or the most characters of a string.
    #[inline(always)]
    pub const fn precision(self) -> Option<usize> {
        if self.get(HAS_PRECISION, 1) == 1 { Some(self.get(PRECISION, 16) as usize) } else { None }
    }

    /// The padding character.
    #[inline(always)]
    pub const fn fill(self) -> char {
        match char::from_u32(self.get(FILL, 21) ^ ' ' as u32) {
            Some(fill) => fill,
            None => ' ',
        }
    }

    /// The alignment, if the spec has one.
    #[inline(always)]
    pub const fn align(self) -> Option<Align> {
        [None, Some(Align::Left), Some(Align::Center), Some(Align::Right)]
            [self.get(ALIGN, 2) as usize]
    }

    /// The spec's type.
    #[inline(always)]
    pub const fn notation(self) -> Notation {
        match self.get(NOTATION, 4) {
            1 => Notation::LowerHex,
            2 => Notation::UpperHex,
            3 => Notation::Octal,
            4 => Notation::Binary,
            5 => Notation::LowerExp,
            6 => Notation::UpperExp,
            7 => Notation::Debug,
            8 => Notation::DebugLowerHex,
            9 => Notation::DebugUpperHex,
            10 => Notation::Pointer,
            _ => Notation::Display,
        }
    }

    /// Whether the spec has `+`.
    #[inline(always)]
    pub const fn has_plus(self) -> bool {
        self.get(PLUS, 1) == 1
    }

    /// Whether the spec has `#`.
    #[inline(always)]
    pub const fn is_alternate(self) -> bool {
        self.get(ALTERNATE, 1) == 1
    }

    /// Whether the spec has `0`.
    #[inline(always)]
    pub const fn pads_with_zeros(self) -> bool {
        self.get(ZERO, 1) == 1
    }

    /// Sets the width.
    #[must_use]
    #[inline(always)]
    pub const fn with_width(self, width: u16) -> Self {
        self.set(0, 16, width as u32)
    }

    /// Sets the precision.
    #[must_use]
    #[inline(always)]
    pub const fn with_precision(self, precision: u16) -> Self {
        self.set(PRECISION, 16, precision as u32).set(HAS_PRECISION, 1, 1)
    }

    /// Sets the width or the precision from an argument, as in `{:w$}`. A count above 65,535 needs
    /// no check here: the expansion also passes it to `format_args!`, which panics as `format!`
    /// does.
    #[must_use]
    #[inline(always)]
    pub const fn with_count(self, is_width: bool, count: &usize) -> Self {
        if is_width { self.with_width(*count as u16) } else { self.with_precision(*count as u16) }
    }

    pub const fn with_padding(self, fill: char, align: Align) -> Self {
        self.set(FILL, 21, fill as u32 ^ ' ' as u32).set(ALIGN, 2, align as u32 + 1)
    }

    pub const fn with_notation(self, notation: Notation) -> Self {
        self.set(NOTATION, 4, notation as u32)
    }

    pub const fn with_flags(self, plus: bool, alternate: bool, zero: bool) -> Self {
        self.set(PLUS, 1, plus as u32).set(ALTERNATE, 1, alternate as u32).set(ZERO, 1, zero as u32)
    }
}
