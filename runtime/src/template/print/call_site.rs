//! A macro's argument with its spec.
#![allow(unsafe_code)]

use core::fmt;
use core::mem::MaybeUninit;

use slashfmt_core::syntax::Style;

use super::printable::Print;
use super::styled::WithStyle;
use super::value::Value;
use crate::template::arg::Arg;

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

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn hold<'a, P: Print + Copy + 'a>(&'a mut self, printer: P) -> Arg<'a> {
        const { assert!(size_of::<P>() <= size_of::<Self>() && align_of::<P>() <= align_of::<Self>()) };
        // SAFETY: a `P` fits and is aligned, and the place is borrowed for as long as it is used.
        let place = unsafe { &mut *self.0.as_mut_ptr().cast::<MaybeUninit<P>>() };
        Arg::Printed(place.write(printer))
    }
}
