//! An argument of `fmt_html!`. As in `Arg`, the type's identity says what it is, so no other type
//! can pass for `Markup`.
#![allow(unsafe_code)]

use core::any::TypeId;
use core::fmt::Display;
use core::ops::ControlFlow;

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
    /// What `:json` has made of a value.
    Json(&'a str),
    /// Shows each item to a visitor.
    List(&'a dyn Fn(HtmlVisitor<'_>)),
}

pub(super) type HtmlVisitor<'a> = &'a mut dyn FnMut(HtmlArg<'_>);

/// `Display`, under a name that can carry a message.
#[diagnostic::on_unimplemented(
    message = "`{Self}` doesn't implement `Display`, so a plain placeholder can't take it",
    label = "this argument is not `Display`",
    note = "for a list or an `Option`, write `...`, as in `{{rows...}}`; for an attribute that may be left out, `title=\"{{tip?}}\"`",
    note = "for JSON, write `{{data:json}}`; to show a path, pass `path.display()`"
)]
pub trait Shown: Display {}

#[diagnostic::do_not_recommend]
impl<T: Display + ?Sized> Shown for T {}

/// What a boolean attribute takes.
#[diagnostic::on_unimplemented(
    message = "a boolean attribute takes a `bool`, and this is `{Self}`",
    label = "any text would turn the attribute on, even `false`",
    note = "pass a `bool`; with `false`, the attribute is left out"
)]
pub trait Flag {
    fn is_set(&self) -> bool;
}

#[diagnostic::do_not_recommend]
impl Flag for bool {
    #[inline]
    fn is_set(&self) -> bool {
        *self
    }
}

/// What `{x?}` takes.
#[diagnostic::on_unimplemented(
    message = "a placeholder with `?` takes an `Option`, and this is `{Self}`",
    label = "this argument is not an `Option`",
    note = "remove the `?`; for text that may be empty, pass `Some(text).filter(|text| !text.is_empty())`"
)]
pub trait Optional {
    type Value;

    fn value(&self) -> Option<&Self::Value>;
}

#[diagnostic::do_not_recommend]
impl<T> Optional for Option<T> {
    type Value = T;

    #[inline]
    fn value(&self) -> Option<&T> {
        self.as_ref()
    }
}

macro_rules! references {
    ($($type:ty),*) => {$(
        #[diagnostic::do_not_recommend]
        impl<T: Flag + ?Sized> Flag for $type {
            #[inline]
            fn is_set(&self) -> bool {
                T::is_set(self)
            }
        }

        #[diagnostic::do_not_recommend]
        impl<T: Optional + ?Sized> Optional for $type {
            type Value = T::Value;

            #[inline]
            fn value(&self) -> Option<&T::Value> {
                T::value(self)
            }
        }
    )*};
}

references!(&T, &mut T);

/// `Serialize`, under a name that can carry a message.
#[cfg(feature = "serde")]
#[diagnostic::on_unimplemented(
    message = "`{Self}` doesn't implement `Serialize`, so `:json` can't take it",
    label = "this argument is not `Serialize`",
    note = "add `#[derive(serde::Serialize)]` to the type, or pass a `serde_json::json!` value"
)]
pub trait Serializable: serde_core::Serialize {}

#[cfg(feature = "serde")]
#[diagnostic::do_not_recommend]
impl<T: serde_core::Serialize + ?Sized> Serializable for T {}

/// Holds the functions whose bounds rustc names when an argument has the wrong type.
pub struct HtmlArgument;

impl HtmlArgument {
    /// A value without a spec, or a [`Markup`] behind up to two references, perhaps in a smart pointer.
    #[inline]
    pub fn must_be_display<'a, T: Shown + ?Sized>(value: &'a &T) -> HtmlArg<'a> {
        // SAFETY: `*value` is a `T` that lives for `'a`, and the identity is its own.
        let markup = unsafe { markup(typeid::of::<T>(), core::ptr::from_ref(*value).cast()) };
        markup.map_or_else(|| HtmlArg::Value(Arg::of(value)), HtmlArg::Markup)
    }

    /// `{x...}`: shows each item to `each`, behind two references, as a single argument is.
    #[inline]
    pub fn must_be_list<L: Items + ?Sized>(list: &&L, mut each: impl FnMut(&&L::Item)) {
        let _ = L::each(list, |item| {
            each(&item);
            ControlFlow::<()>::Continue(())
        });
    }

    /// A boolean `attribute`, or nothing.
    #[inline]
    pub fn must_be_bool<T: Flag + ?Sized>(value: &&T, attribute: &'static str) -> HtmlArg<'static> {
        HtmlArg::Markup(if T::is_set(value) { attribute } else { "" })
    }

    /// `{x?}`: the template's `text` on one side of the value, or nothing.
    #[inline]
    pub fn must_be_option<T: Optional + ?Sized>(
        value: &&T,
        text: &'static str,
    ) -> HtmlArg<'static> {
        HtmlArg::Markup(if T::value(value).is_some() { text } else { "" })
    }

    /// `{x?}`: shows the value, if there is one, to `visit`.
    #[inline]
    pub fn if_some<T: Optional + ?Sized>(option: &&T, visit: impl FnOnce(&&T::Value)) {
        if let Some(value) = T::value(option) {
            visit(&value);
        }
    }

    /// `{x:json}`
    #[cfg(feature = "serde")]
    #[track_caller]
    pub fn must_be_serialize<T: Serializable + ?Sized>(value: &&T) -> alloc::string::String {
        match serde_json::to_string(*value) {
            Ok(json) => json,
            Err(error) => panic!("a value for `:json` could not be serialised: {error}"),
        }
    }
}

/// The text of `value`, if its type holds a [`Markup`].
///
/// # Safety
///
/// `value` points to a live value that is borrowed for `'a`, and `id` is the `TypeId` of its type
/// with the lifetimes erased.
#[cfg_attr(not(debug_assertions), inline(always))]
unsafe fn markup<'a>(id: TypeId, value: *const ()) -> Option<&'a str> {
    macro_rules! read {
        (@exactly $($stored:ty),*) => {$(
            if id == TypeId::of::<$stored>() {
                // SAFETY: the caller vouches for the type, whose lifetimes all outlive `'a`.
                let markup: &Markup = unsafe { &*value.cast::<$stored>() };
                return Some(&markup.0);
            }
        )*};
        ($($type:ty),*) => {$(read!(@exactly $type, &$type, &&$type);)*};
    }
    read!(Markup, alloc::boxed::Box<Markup>, alloc::rc::Rc<Markup>);
    #[cfg(target_has_atomic = "ptr")]
    read!(alloc::sync::Arc<Markup>);
    None
}
