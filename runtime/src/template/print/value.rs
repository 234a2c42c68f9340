//! The values that can be printed with a spec that is only known at run time.

use slashfmt_core::syntax::Notation;

use crate::template::integer::Integer;

/// A string or a primitive.
#[derive(Clone, Copy)]
pub enum Value<'a> {
    /// One of the standard string types.
    Str(&'a str),
    /// An integer of up to 64 bits.
    Integer(Integer),
    /// An `i128`.
    I128(i128),
    /// A `u128`.
    U128(u128),
    /// An `f32`.
    F32(f32),
    /// An `f64`.
    F64(f64),
    /// A `char`.
    Char(char),
    /// A `bool`.
    Bool(bool),
}

impl Value<'_> {
    /// Whether the value can be printed in this notation.
    #[inline]
    pub fn takes(self, notation: Notation) -> bool {
        match notation {
            Notation::Display => true,
            Notation::LowerHex | Notation::UpperHex | Notation::Octal | Notation::Binary => {
                matches!(self, Self::Integer(_) | Self::I128(_) | Self::U128(_))
            }
            Notation::LowerExp | Notation::UpperExp => matches!(self, Self::F32(_) | Self::F64(_)),
            Notation::Debug => matches!(self, Self::Str(_)),
            Notation::DebugLowerHex | Notation::DebugUpperHex | Notation::Pointer => false,
        }
    }

    /// What to call the value in a message for someone who is not a programmer.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Str(_) => "text",
            Self::Integer(_) | Self::I128(_) | Self::U128(_) => "an integer",
            Self::F32(_) | Self::F64(_) => "a decimal number",
            Self::Char(_) => "a character",
            Self::Bool(_) => "true or false",
        }
    }
}
