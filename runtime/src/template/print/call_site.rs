//! A macro's argument with its spec.
#![allow(unsafe_code)]

use core::fmt;
use core::mem::MaybeUninit;

use super::printable::Print;
use super::styled::WithStyle;
use super::value::Value;
use crate::syntax::Style;
use crate::template::arg::Arg;

/// The words that the largest [`WithStyle`] takes.
const WORDS: usize = {
    let (fallback, widest) =
        (size_of::<WithStyle<fmt::Arguments<'_>>>(), size_of::<WithStyle<u128>>());
    (if fallback > widest { fallback } else { widest }).div_ceil(size_of::<u64>())
};

/// A place at a call site for one value and its spec.
///
/// It is not an `enum`, whose tag each call site would have to store: the `Arg` knows the type.
pub struct Styled(MaybeUninit<[u64; WORDS]>);

impl Styled {
    /// An empty place.
    #[inline]
    #[expect(clippy::new_without_default, reason = "only expansions call it")]
    pub fn new() -> Self {
        Self(MaybeUninit::uninit())
    }

    /// The argument that prints `**value` in `style`.
    ///
    /// `fallback` says the same to `core::fmt`. It is what makes the compiler ask for the right
    /// trait, and it is printed unless the value is a string or a primitive.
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

    #[inline(always)]
    fn hold<'a, P: Print + Copy + 'a>(&'a mut self, printer: P) -> Arg<'a> {
        const { assert!(size_of::<P>() <= size_of::<Self>() && align_of::<P>() <= align_of::<Self>()) };
        // SAFETY: a `P` fits and is aligned, and the place is borrowed for as long as it is used.
        let place = unsafe { &mut *self.0.as_mut_ptr().cast::<MaybeUninit<P>>() };
        Arg::Printed(place.write(printer))
    }
}
