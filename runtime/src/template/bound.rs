//! The `Display` bound on a macro's argument, with an error that offers the fix.

use core::fmt::Display;
use core::marker::PhantomData;

use super::Arg;

/// `Display`, under a name that can carry a message.
#[diagnostic::on_unimplemented(
    message = "`{Self}` doesn't implement `Display`, so a plain placeholder can't print it",
    label = "this argument is not `Display`",
    note = "in a literal template, `:?` prints its `Debug` form, as in `{{:?}}` or `{{name:?}}`",
    note = "otherwise convert it first: `.join(\", \")` for a list of strings, `.display()` for a path that is only shown"
)]
pub trait Displayable: Display {}

#[diagnostic::do_not_recommend]
impl<T: Display + ?Sized> Displayable for T {}

/// Holds the functions with that bound. rustc names the function whose bound failed, and this type
/// is exported only through an alias, so the name reads `Argument::must_be_display`.
pub struct Argument;

impl Argument {
    /// [`Arg::of`], for expansions.
    #[inline(always)]
    pub fn must_be_display<'a, T: Displayable + ?Sized>(value: &'a &T) -> Arg<'a> {
        Arg::of(value)
    }

    /// Fails to compile, where it is called, unless `T` can be printed.
    #[must_use]
    #[inline(always)]
    pub const fn needs_display<'a, T: Displayable + ?Sized>() -> PhantomData<&'a T> {
        PhantomData
    }
}
