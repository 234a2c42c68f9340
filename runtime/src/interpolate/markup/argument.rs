//! An argument of `fmt_html!`. As in `Arg`, the type's identity says what it is, so no other type
//! can pass for `Markup`.
#![allow(unsafe_code)]

use core::any::TypeId;
use core::fmt::Display;

use super::value::Markup;
use crate::interpolate::items::Items;
use crate::template::Arg;

/// What goes into one placeholder.
#[derive(Clone, Copy)]
pub enum HtmlArg<'a> {
    /// A value to escape.
    Value(Arg<'a>),
    /// The text of a [`Markup`].
    Markup(&'a str),
    /// Shows each item to a visitor.
    List(&'a dyn Fn(HtmlVisitor<'_>)),
}

type HtmlVisitor<'a> = &'a mut dyn FnMut(HtmlArg<'_>);

/// `Display`, under a name that can carry a message.
#[diagnostic::on_unimplemented(
    message = "`{Self}` doesn't implement `Display`, so a plain placeholder can't take it",
    label = "this argument is not `Display`",
    note = "for a list or an `Option`, write `...`, as in `{{rows...}}`; to show a path, pass `path.display()`"
)]
pub trait Shown: Display {}

#[diagnostic::do_not_recommend]
impl<T: Display + ?Sized> Shown for T {}

/// Holds the functions whose bounds rustc names when an argument has the wrong type.
pub struct HtmlArgument;

impl HtmlArgument {
    /// A value without a spec, or a [`Markup`] behind up to two references.
    #[inline]
    pub fn must_be_display<'a, T: Shown + ?Sized>(value: &'a &T) -> HtmlArg<'a> {
        let (id, pointer) = (typeid::of::<T>(), core::ptr::from_ref(*value));
        // SAFETY: in each branch `T` is the type that is read, but for lifetimes that outlive `'a`.
        let markup: &Markup = unsafe {
            if id == TypeId::of::<Markup>() {
                &*pointer.cast::<Markup>()
            } else if id == TypeId::of::<&Markup>() {
                *pointer.cast::<&Markup>()
            } else if id == TypeId::of::<&&Markup>() {
                *pointer.cast::<&&Markup>()
            } else {
                return HtmlArg::Value(Arg::of(value));
            }
        };
        HtmlArg::Markup(&markup.0)
    }

    /// `{x...}`: shows each item to `each`, behind two references, as a single argument is.
    #[inline]
    pub fn must_be_list<L: Items + ?Sized>(list: &&L, mut each: impl FnMut(&&L::Item)) {
        L::items(list).for_each(|item| each(&item));
    }
}
