//! The primitives that print themselves, when a placeholder has no spec.

#[cfg(feature = "alloc")]
use alloc::string::String;
use core::fmt;

use slashfmt_core::syntax::Style;

use super::kind::PrintKind;
use super::printable::Print;
#[cfg(feature = "alloc")]
use super::room::Room;
use super::value::Value;

macro_rules! plain {
    ($($variant:ident($type:ty)),*) => {$(
        impl Print for $type {
            #[cfg(feature = "alloc")]
            fn size_hint(&self) -> usize {
                self.capacity(Style::PLAIN)
            }

            #[cfg(feature = "alloc")]
            fn append(&self, string: &mut String) -> bool {
                Room::after(string, #[cfg_attr(not(debug_assertions), inline(always))] |room| self.print_quickly(Style::PLAIN, room))
            }

            fn write(&self, out: &mut dyn fmt::Write) -> fmt::Result {
                self.print(Style::PLAIN, out)
            }

            #[inline]
            fn value(&self) -> Option<Value<'_>> {
                Some(Value::$variant(*self))
            }
        }
    )*};
}

plain!(I128(i128), U128(u128), F32(f32), F64(f64), Char(char), Bool(bool));
