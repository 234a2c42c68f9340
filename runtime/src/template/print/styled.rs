//! A value together with its spec.

#[cfg(feature = "alloc")]
use alloc::string::String;
use core::fmt;

use slashfmt_core::syntax::Style;

use super::kind::PrintKind;
use super::printable::Print;
#[cfg(feature = "alloc")]
use super::room::Room;
#[cfg(feature = "alloc")]
use super::value::Value;
#[cfg(feature = "alloc")]
use crate::template::arg::Arg;
use crate::template::integer::Integer;

/// A value and its spec. It is packed so that 128-bit integers don't make every call site's frame larger.
#[derive(Clone, Copy)]
#[repr(Rust, packed(8))]
pub(crate) struct WithStyle<T>(pub(super) T, pub(super) Style);

macro_rules! styled_values {
    ($a:lifetime: $($variant:ident($type:ty)),*) => {
        /// A value and a style whose notation it [takes](Value::takes).
        ///
        /// Each variant is a `Print` of its own, so padding a string links no code for floats.
        #[cfg(feature = "alloc")]
        #[derive(Clone, Copy)]
        pub(crate) enum StyledValue<$a> {
            $($variant(WithStyle<$type>)),*
        }

        #[cfg(feature = "alloc")]
        impl<$a> StyledValue<$a> {
            #[cfg_attr(not(debug_assertions), inline(always))]
            pub(crate) fn new(value: Value<$a>, style: Style) -> Self {
                match value {
                    $(Value::$variant(value) => Self::$variant(WithStyle(value, style))),*
                }
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            pub(crate) fn arg(&self) -> Arg<'_> {
                match self {
                    $(Self::$variant(styled) => Arg::Printed(styled)),*
                }
            }

            /// [`Print::size_hint`], without the virtual call.
            #[cfg_attr(not(debug_assertions), inline(always))]
            pub(crate) fn size_hint(self) -> usize {
                match self {
                    $(Self::$variant(WithStyle(value, style)) => value.capacity(style)),*
                }
            }
        }

        // A generic `impl` would be compiled again in every crate that uses a spec.
        $(
            #[allow(clippy::extra_unused_lifetimes, reason = "only strings have one")]
            impl<$a> Print for WithStyle<$type> {
                #[cfg(feature = "alloc")]
                fn size_hint(&self) -> usize {
                    self.0.capacity(self.1)
                }

                #[cfg(feature = "alloc")]
                fn append(&self, string: &mut String) -> bool {
                    Room::after(string, #[cfg_attr(not(debug_assertions), inline(always))] |room| self.0.print_quickly(self.1, room))
                }

                fn write(&self, out: &mut dyn fmt::Write) -> fmt::Result {
                    self.0.print(self.1, out)
                }
            }
        )*
    };
}

styled_values!('a:
    Str(&'a str), Integer(Integer), I128(i128), U128(u128), F32(f32), F64(f64), Char(char), Bool(bool)
);

/// For types with no fast path. The `Arguments` already apply the spec; the `Style` only sizes them.
impl Print for WithStyle<fmt::Arguments<'_>> {
    #[cfg(feature = "alloc")]
    fn size_hint(&self) -> usize {
        /// Enough for the `Debug` of a small struct.
        const GUESS: usize = 64;
        self.1.width().saturating_add(GUESS)
    }

    #[cfg(feature = "alloc")]
    fn append(&self, _: &mut String) -> bool {
        false
    }

    fn write(&self, out: &mut dyn fmt::Write) -> fmt::Result {
        fmt::write(out, self.0)
    }

    #[cfg(feature = "alloc")]
    fn is_foreign(&self) -> bool {
        true
    }
}
