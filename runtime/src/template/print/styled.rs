//! A value together with its spec.

#[cfg(feature = "alloc")]
use alloc::string::String;
use core::fmt;

use super::kind::Kind;
use super::printable::Print;
#[cfg(feature = "alloc")]
use super::room::Room;
use super::value::Value;
use crate::syntax::Style;
use crate::template::arg::Arg;
use crate::template::integer::Integer;

#[derive(Clone, Copy)]
pub(crate) struct WithStyle<T>(T, Style);

macro_rules! styled_values {
    ($a:lifetime: $($variant:ident($type:ty)),*) => {
        /// A value and a style whose notation it [takes](Value::takes).
        ///
        /// Each variant is a `Print` of its own, so padding a string links no code for floats.
        #[derive(Clone, Copy)]
        pub(crate) enum StyledValue<$a> {
            $($variant(WithStyle<$type>)),*
        }

        impl<$a> StyledValue<$a> {
            #[inline]
            pub(crate) fn new(value: Value<$a>, style: Style) -> Self {
                match value {
                    $(Value::$variant(value) => Self::$variant(WithStyle(value, style))),*
                }
            }

            #[inline]
            fn as_print(&self) -> &dyn Print {
                match self {
                    $(Self::$variant(styled) => styled),*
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
                    Room::after(string, #[inline(always)] |room| self.0.print_quickly(self.1, room))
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

impl StyledValue<'_> {
    #[inline]
    pub(crate) fn arg(&self) -> Arg<'_> {
        Arg::Printed(self.as_print())
    }
}

impl Print for StyledValue<'_> {
    #[cfg(feature = "alloc")]
    #[inline]
    fn size_hint(&self) -> usize {
        self.as_print().size_hint()
    }

    #[cfg(feature = "alloc")]
    #[inline]
    fn append(&self, string: &mut String) -> bool {
        self.as_print().append(string)
    }

    #[inline]
    fn write(&self, out: &mut dyn fmt::Write) -> fmt::Result {
        self.as_print().write(out)
    }
}

/// A macro's argument with its spec.
pub struct Styled<'a>(Printer<'a>);

enum Printer<'a> {
    Ours(StyledValue<'a>),
    Core(WithStyle<fmt::Arguments<'a>>),
}

impl<'a> Styled<'a> {
    /// `fallback` is `**value` formatted in `style`. It is what makes the compiler ask for the
    /// right trait, and it is printed unless the value is a string or a primitive.
    #[inline]
    pub fn of<T: ?Sized>(value: &'a &T, style: Style, fallback: fmt::Arguments<'a>) -> Self {
        Self::choose(Arg::of_known(value), style, fallback)
    }

    /// This is not generic, so a debug build has one copy of it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn choose(known: Option<Arg<'a>>, style: Style, fallback: fmt::Arguments<'a>) -> Self {
        Self(match known.and_then(Arg::value) {
            Some(value) if value.takes(style.notation()) => {
                Printer::Ours(StyledValue::new(value, style))
            }
            _ => Printer::Core(WithStyle(fallback, style)),
        })
    }

    /// The argument to fill a template with.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn arg(&self) -> Arg<'_> {
        match &self.0 {
            Printer::Ours(value) => value.arg(),
            Printer::Core(arguments) => Arg::Printed(arguments),
        }
    }
}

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
}
