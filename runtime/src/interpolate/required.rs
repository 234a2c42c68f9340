//! The compile-time check of an argument whose place takes only some types.
//!
//! The error must be the place's own report, with its excerpt and help, and `cargo check` must give
//! it. So an expansion does this:
//!
//! 1. It calls a method of [`TypeProbe`], which gives a `Fits<true>` if the type is right. If not,
//!    rustc falls back on [`OtherType`], which gives a `Fits<false>`.
//! 2. It matches the result against a constant that is [`Fits::or_fail`]. `cargo check` evaluates
//!    the constants in patterns, though not those in expressions.
//!
//! A trait with `#[diagnostic::on_unimplemented]` at each call site would be simpler, but that
//! attribute is an error under `#![no_implicit_prelude]`.

use core::num::NonZero;

/// A primitive integer. rustc shows this message only if it infers the type after the macro's call.
#[diagnostic::on_unimplemented(
    message = "`{Self}` stands in code, where it would not be data",
    label = "only an integer may stand here",
    note = "give the argument's type before this call, to see the place and the fix"
)]
pub trait IntegerType {}

/// The same for a `Script`. Without `alloc`, no type is one.
#[diagnostic::on_unimplemented(
    message = "`{Self}` stands where a shell would run it as a script",
    label = "only a `Script` may stand here",
    note = "give the argument's type before this call, to see the place and the fix"
)]
pub trait ScriptType {}

/// The same for a primitive integer or float.
#[diagnostic::on_unimplemented(
    message = "`{Self}` stands where it would not be data",
    label = "only a number may stand here",
    note = "give the argument's type before this call, to see the place and the fix"
)]
pub trait NumberType {}

/// The same for those and `bool`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` stands in code, where it would not be data",
    label = "only a number or a `bool` may stand here",
    note = "give the argument's type before this call, to see the place and the fix"
)]
pub trait NumberOrBoolType {}

macro_rules! implement {
    ($trait:ident for $($type:ty),*) => {$(
        #[diagnostic::do_not_recommend]
        impl $trait for $type {}
    )*};
}

implement!(NumberType for f32, f64);
implement!(NumberOrBoolType for f32, f64, bool);

macro_rules! integers {
    ($($type:ty)*) => {
        implement!(IntegerType for $($type, NonZero<$type>),*);
        implement!(NumberType for $($type, NonZero<$type>),*);
        implement!(NumberOrBoolType for $($type),*);
    };
}

integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

#[cfg(feature = "alloc")]
impl ScriptType for super::script::Script {}

macro_rules! references {
    ($($trait:ident)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<T: $trait + ?Sized> $trait for &T {}
        #[diagnostic::do_not_recommend]
        impl<T: $trait + ?Sized> $trait for &mut T {}
    )*};
}

references!(IntegerType NumberType NumberOrBoolType ScriptType);

/// Whether an argument's type suits its place.
#[derive(PartialEq, Eq)]
pub struct Fits<const IS_RIGHT: bool>;

impl<const IS_RIGHT: bool> Fits<IS_RIGHT> {
    /// Fails the build with `report` if the type is wrong.
    #[must_use]
    #[track_caller]
    pub const fn or_fail(report: &str) -> Self {
        assert!(IS_RIGHT, "{}", report);
        Self
    }
}

/// An argument whose type is to be checked.
pub struct TypeProbe<'a, T>(pub &'a T);

macro_rules! probes {
    ($($method:ident: $trait:ident,)*) => {
        $(impl<T: $trait> TypeProbe<'_, T> {
            /// The type is right.
            #[inline(always)]
            pub fn $method(self) -> Fits<true> {
                Fits
            }
        })*

        /// The methods that rustc picks if the bounds on those of [`TypeProbe`] don't hold.
        pub trait OtherType: Sized {
            $(
                /// The type is wrong.
                fn $method(self) -> Fits<false> {
                    Fits
                }
            )*
        }
    };
}

probes! {
    must_be_integer: IntegerType,
    must_be_number: NumberType,
    must_be_number_or_bool: NumberOrBoolType,
    must_be_script: ScriptType,
}

impl<T> OtherType for TypeProbe<'_, T> {}
