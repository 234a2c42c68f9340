//! One argument, classified by its type so that strings and primitives can bypass `core::fmt`.
//!
//! The class comes from comparing `TypeId`s. The usual alternatives are a trait or autoref
//! specialisation. Unlike those, this does not affect type inference, works in generic callers, and
//! never treats a type that merely derefs to `str` as a string.
#![allow(unsafe_code)]

use core::any::TypeId;
use core::fmt::Display;

use super::integer::Integer;
use super::print::{Print, Value};

/// A borrowed argument.
#[derive(Clone, Copy)]
// Every call site stores a discriminant for each argument, and storing a byte takes less code than
// storing a word.
#[repr(u8)]
pub enum Arg<'a> {
    /// One of the standard string types.
    Str(&'a str),
    /// A primitive integer of up to 64 bits.
    Integer(Integer),
    /// Another primitive, or a value with a spec.
    Printed(&'a dyn Print),
    /// Anything else.
    Other(&'a dyn Display),
}

impl<'a> Arg<'a> {
    /// Classifies `**value`. It takes a double reference because an unsized `T` can't become a
    /// `dyn Display`, while a `&T` can.
    #[inline]
    pub fn of<T: Display + ?Sized>(value: &'a &T) -> Self {
        Self::of_known(value).unwrap_or(Self::Other(value))
    }

    /// Classifies `**value` if it is a string or a primitive.
    #[inline]
    pub(super) fn of_known<T: ?Sized>(value: &'a &T) -> Option<Self> {
        let id = typeid::of::<T>();
        if id == TypeId::of::<str>() {
            // SAFETY: `T` is `str`, so `value` points to a `&str` that lives for `'a`.
            return Some(Self::Str(unsafe { *core::ptr::from_ref(value).cast::<&str>() }));
        }
        // SAFETY: `*value` is a `T` that lives for `'a`, and `id` is its identity.
        unsafe { known(id, core::ptr::from_ref(*value).cast()) }
    }

    #[inline]
    pub(super) fn of_sized<T: Display>(value: &'a T) -> Self {
        // SAFETY: `value` is a `T` that lives for `'a`, and the identity is its own.
        unsafe { known(typeid::of::<T>(), core::ptr::from_ref(value).cast()) }
            .unwrap_or(Self::Other(value))
    }

    /// The string or primitive, if the argument is one and has no spec yet.
    #[inline]
    pub fn value(self) -> Option<Value<'a>> {
        match self {
            Self::Str(text) => Some(Value::Str(text)),
            Self::Integer(number) => Some(Value::Integer(number)),
            Self::Printed(printed) => printed.value(),
            Self::Other(_) => None,
        }
    }

    /// The text, if this is a string. Strings are the commonest case, so a hot loop asks this
    /// before it matches on the other variants.
    ///
    /// A `match` with four arms becomes a jump table, which is slower for strings and integers than
    /// a comparison or two. `black_box` keeps the optimiser from merging this test into that
    /// `match`.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub(super) fn text_first(self) -> Option<&'a str> {
        if let Self::Str(text) = self {
            return Some(text);
        }
        core::hint::black_box(());
        None
    }

    /// The bytes to reserve for this argument: enough for a string or a primitive, and a guess for
    /// anything else.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub(crate) fn size_hint(self) -> usize {
        if let Some(text) = self.text_first() {
            return text.len();
        }
        match self {
            Self::Str(text) => text.len(),
            Self::Integer(_) => "-9223372036854775808".len(),
            Self::Printed(printed) => printed.size_hint(),
            Self::Other(_) => 40,
        }
    }
}

/// Reads `value` if its type is a string or a primitive, or a `&` or `&&` to one.
///
/// An optimised build folds all but one comparison away. This is not generic, so a debug build
/// has one copy of it.
///
/// # Safety
///
/// `value` points to a live value that is borrowed for `'a`, and `id` is the `TypeId` of its type
/// with the lifetimes erased.
#[cfg_attr(not(debug_assertions), inline(always))]
unsafe fn known<'a>(id: TypeId, value: *const ()) -> Option<Arg<'a>> {
    macro_rules! read {
        ($($type:ty),* => |$value:ident| $arg:expr) => {$(
            read!(@exactly $type, $type, $value, $arg);
            read!(@exactly &$type, $type, $value, $arg);
            read!(@exactly &&$type, $type, $value, $arg);
        )*};
        (@exactly $stored:ty, $type:ty, $value:ident, $arg:expr) => {
            if id == TypeId::of::<$stored>() {
                // SAFETY: the caller vouches for the type. It is covariant in its lifetimes,
                // which all outlive `'a`, and nothing longer than `'a` is handed out.
                let $value: &$type = unsafe { &*value.cast::<$stored>() };
                return Some($arg);
            }
        };
    }
    read!(&str => |text| Arg::Str(text));
    #[cfg(feature = "alloc")]
    {
        use alloc::{borrow::Cow, boxed::Box, rc::Rc, string::String};
        read!(String, Cow<'_, str>, Box<str>, Rc<str> => |text| Arg::Str(text));
        #[cfg(target_has_atomic = "ptr")]
        read!(alloc::sync::Arc<str> => |text| Arg::Str(text));
    }
    read!(i32, i64, i16, i8 => |number| Arg::Integer(Integer::signed(*number as _, 8 * size_of_val(number) as u8)));
    read!(u32, u64, u16, u8 => |number| Arg::Integer(Integer::unsigned(*number as _)));
    read!(usize => |number| Arg::Integer(Integer::unsigned(u64::try_from(*number).ok()?)));
    read!(isize => |number| Arg::Integer(Integer::signed(i64::try_from(*number).ok()?, isize::BITS as u8)));
    read!(f64, f32, char, bool, i128, u128 => |value| Arg::Printed(value));
    None
}

/// The destination as a `String`, if it is one or a `&mut` to one.
#[cfg(feature = "alloc")]
#[inline(always)]
pub(super) fn as_string<W: ?Sized>(out: &mut W) -> Option<&mut alloc::string::String> {
    use alloc::string::String;
    let (id, out) = (typeid::of::<W>(), core::ptr::from_mut(out));
    if id == TypeId::of::<String>() {
        // SAFETY: `W` is `String`.
        Some(unsafe { &mut *out.cast::<String>() })
    } else if id == TypeId::of::<&mut String>() {
        // SAFETY: `W` is a `&mut String`, which is reborrowed for no longer than `out` lives.
        Some(unsafe { &mut **out.cast::<&mut String>() })
    } else {
        None
    }
}

#[cfg(all(test, feature = "alloc"))]
mod tests {
    use std::borrow::Cow;
    use std::prelude::rust_2024::*;
    use std::rc::Rc;
    use std::sync::Arc;

    use super::*;
    use crate::template::sink::Sink;

    #[track_caller]
    fn check<T: Display>(value: T, fast: bool) {
        let (once, twice) = (&value, &&value);
        for arg in [Arg::of_sized(&value), Arg::of(&once), Arg::of(&twice), Arg::of(&&twice)] {
            let mut written = String::new();
            (&mut written).arg(arg).unwrap();
            assert_eq!(written, value.to_string());
            assert!(arg.size_hint() >= written.len());
            assert_eq!(!matches!(arg, Arg::Other(_)), fast);
        }
    }

    #[test]
    fn fast_paths_agree_with_display() {
        macro_rules! extremes {
            ($fast:expr, $($type:ty)*) => {$(
                check(<$type>::MIN, $fast);
                check(<$type>::MAX, $fast);
            )*};
        }
        extremes!(true, u8 u16 u32 u64 usize i8 i16 i32 i64 isize);
        extremes!(true, u128 i128 f32 f64 char);
        let local = String::from("短い");
        assert!(matches!(Arg::of(&local.as_str()), Arg::Str("短い")));
        check(local.as_str(), true);
        check(Cow::Borrowed(local.as_str()), true);
        check(Box::<str>::from("box"), true);
        check(Rc::<str>::from("rc"), true);
        check(Arc::<str>::from("arc"), true);
        check(local, true);
        check(true, true);
        check(core::net::Ipv4Addr::LOCALHOST, false);
    }

    #[test]
    fn only_strings_are_taken_for_strings() {
        let mut string = String::new();
        as_string(&mut string).unwrap().push('a');
        as_string(&mut &mut string).unwrap().push('b');
        assert_eq!(string, "ab");
        assert_eq!(as_string(&mut Vec::<u8>::new()), None);
        assert_eq!(as_string::<dyn core::fmt::Write>(&mut string), None);
    }
}
