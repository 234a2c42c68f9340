//! A macro's argument with its spec.
#![allow(unsafe_code)]

use core::fmt;
use core::mem::MaybeUninit;

use slashfmt_core::syntax::Style;

use super::printable::Print;
use super::styled::WithStyle;
use super::value::Value;
use super::zero_padded::ZeroPadded;
use crate::template::arg::Arg;
use crate::template::integer::Integer;

/// The size of the largest [`WithStyle`], in `u64`s.
const WORDS: usize = {
    let (fallback, widest) =
        (size_of::<WithStyle<fmt::Arguments<'_>>>(), size_of::<WithStyle<u128>>());
    (if fallback > widest { fallback } else { widest }).div_ceil(size_of::<u64>())
};

/// Stack storage, in a macro's expansion, for one value of any printable type and its spec.
///
/// An `enum` would make every call site store a tag. None is needed, since the `Arg` that points
/// here has the value's type in its vtable.
pub struct Styled(MaybeUninit<[u64; WORDS]>);

impl Styled {
    /// Storage that holds nothing yet. Each mention makes a new temporary, which costs a debug
    /// build less than a call would.
    pub const EMPTY: Self = Self(MaybeUninit::uninit());

    /// The argument that prints `**value` in `style`.
    ///
    /// `fallback` is a `format_args!` of the same value and spec. It makes the compiler check the
    /// spec's trait, such as `LowerHex`, and is printed unless the value is a string or a primitive.
    #[inline]
    pub fn of<'a, T: ?Sized>(
        &'a mut self,
        value: &'a &T,
        style: Style,
        fallback: fmt::Arguments<'a>,
    ) -> Arg<'a> {
        self.choose(Arg::of_known(value), style, fallback)
    }

    /// This is not generic, so a debug build has one copy of it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn choose<'a>(
        &'a mut self,
        known: Option<Arg<'a>>,
        style: Style,
        fallback: fmt::Arguments<'a>,
    ) -> Arg<'a> {
        match known.and_then(Arg::value).filter(|value| value.takes(style.notation())) {
            Some(Value::Str(value)) => self.hold(WithStyle(value, style)),
            Some(Value::Integer(value)) if ZeroPadded::suits(style) => {
                self.zero_padded(value, style)
            }
            Some(Value::Integer(value)) => self.hold(WithStyle(value, style)),
            Some(Value::I128(value)) => self.hold(WithStyle(value, style)),
            Some(Value::U128(value)) => self.hold(WithStyle(value, style)),
            Some(Value::F32(value)) => self.hold(WithStyle(value, style)),
            Some(Value::F64(value)) => self.hold(WithStyle(value, style)),
            Some(Value::Char(value)) => self.hold(WithStyle(value, style)),
            Some(Value::Bool(value)) => self.hold(WithStyle(value, style)),
            None => self.hold(WithStyle(fallback, style)),
        }
    }

    /// Call sites share this, which keeps them small.
    #[inline(never)]
    fn zero_padded(&mut self, number: Integer, style: Style) -> Arg<'_> {
        if let Some(text) = ZeroPadded::pair(number, style) {
            return Arg::Str(text);
        }
        match ZeroPadded::new(number, style) {
            Some(text) => Arg::Str(self.keep(text).as_str()),
            None => self.hold(WithStyle(number, style)),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn hold<'a, P: Print + Copy + 'a>(&'a mut self, printer: P) -> Arg<'a> {
        Arg::Printed(self.keep(printer))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn keep<'a, T: Copy + 'a>(&'a mut self, value: T) -> &'a T {
        const { assert!(size_of::<T>() <= size_of::<Self>() && align_of::<T>() <= align_of::<Self>()) };
        // SAFETY: a `T` fits and is aligned, and the place is borrowed for as long as it is used.
        unsafe { &mut *self.0.as_mut_ptr().cast::<MaybeUninit<T>>() }.write(value)
    }
}
