//! The `Display` bound on a macro's argument, with an error that offers the fix.

use core::fmt::Display;
use core::marker::PhantomData;

use super::Arg;

/// The same as `Display`. Only a trait of our own can have an `on_unimplemented` message.
#[diagnostic::on_unimplemented(
    message = "`{Self}` doesn't implement `Display`, so a plain placeholder can't print it",
    label = "this argument is not `Display`",
    note = "in a literal template, `:?` prints its `Debug` form, as in `{{:?}}` or `{{name:?}}`",
    note = "otherwise convert it first: `.join(\", \")` for a list of strings, `.display()` for a path that is only shown"
)]
pub trait Displayable: Display {}

#[diagnostic::do_not_recommend]
impl<T: Display + ?Sized> Displayable for T {}

/// A namespace for the functions that have the `Displayable` bound.
///
/// rustc's error names the function whose bound failed. This type is exported only through an
/// alias, so that name is a short `Argument::must_be_display`, with no hidden module in it.
pub struct Argument;

impl Argument {
    /// [`Arg::of`], with the bound that gives our error. Macro expansions call this.
    #[cfg_attr(not(debug_assertions), inline(always))] // Inlining slows a debug build down.
    pub fn must_be_display<'a, T: Displayable + ?Sized>(value: &'a &T) -> Arg<'a> {
        Arg::of(value)
    }

    /// Makes the call site fail to compile unless `T` is `Display`.
    #[must_use]
    #[inline(always)]
    pub const fn needs_display<'a, T: Displayable + ?Sized>() -> PhantomData<&'a T> {
        PhantomData
    }
}
