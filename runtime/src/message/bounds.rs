//! The bounds on a message's arguments, with errors that offer the fix.

use core::fmt::Display;

use crate::interpolate::{HtmlArg, HtmlArgument};
use crate::template::Arg;

/// A primitive number, or a reference to one.
#[diagnostic::on_unimplemented(
    message = "the message counts by this argument, so it must be a number, not `{Self}`",
    label = "this chooses the plural form",
    note = "pass a primitive integer or float, or a reference to one"
)]
pub trait Number: Display {}

macro_rules! numbers {
    ($($number:ty)*) => {$(
        #[diagnostic::do_not_recommend]
        impl Number for $number {}
    )*};
}

numbers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64);

#[diagnostic::do_not_recommend]
impl<T: Number> Number for &T {}

#[diagnostic::do_not_recommend]
impl<T: Number> Number for &mut T {}

/// `Display`, under a name that can carry a message.
#[diagnostic::on_unimplemented(
    message = "`{Self}` doesn't implement `Display`, so a message can't print it",
    label = "this argument is not `Display`",
    note = "convert it first: `.display()` for a path, `.unwrap_or_default()` or a `match` for an `Option`"
)]
pub trait Showable: Display {}

#[diagnostic::do_not_recommend]
impl<T: Display + ?Sized> Showable for T {}

/// Holds the functions whose bounds rustc names when an argument has the wrong type.
pub struct MessageArgument;

impl MessageArgument {
    /// An argument that the source counts by.
    #[inline(always)]
    pub fn must_be_number<'a, T: Number + ?Sized>(value: &'a &T) -> Arg<'a> {
        Arg::of(value)
    }

    /// Any other argument.
    #[inline(always)]
    pub fn must_be_display<'a, T: Showable + ?Sized>(value: &'a &T) -> Arg<'a> {
        Arg::of(value)
    }

    /// The same for an HTML message.
    #[inline(always)]
    pub fn must_be_display_or_markup<'a, T: Showable + ?Sized>(value: &'a &T) -> HtmlArg<'a> {
        HtmlArgument::must_be_display(value)
    }
}
