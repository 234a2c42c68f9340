//! An argument of an escaping macro: a value, a path or a list.

use core::fmt::Display;
use core::ops::ControlFlow;

use super::items::Items;
use crate::template::Arg;

/// Takes a list's items, and breaks after an error.
pub type Visitor<'a> = &'a mut dyn FnMut(Inserted<'_>) -> ControlFlow<()>;

/// What goes into one placeholder.
#[derive(Clone, Copy)]
pub enum Inserted<'a> {
    /// One value.
    One(Arg<'a>),
    /// A path that stops being UTF-8 at this offset.
    NotUtf8(usize),
    /// Shows each item to a visitor.
    List(&'a dyn Fn(Visitor<'_>) -> ControlFlow<()>),
}

/// `Display`, with an error that never advises `.display()`, which can name another file.
#[diagnostic::on_unimplemented(
    message = "`{Self}` doesn't implement `Display`, so a plain placeholder can't take it",
    label = "this argument is not `Display`",
    note = "for a `Path` or an `OsStr`, write `:path` in the placeholder, as in `{{file:path}}`",
    note = "for a list or an `Option`, write `...`, as in `{{files...}}` or `{{files:path...}}`"
)]
pub trait Escapable: Display {}

#[diagnostic::do_not_recommend]
impl<T: Display + ?Sized> Escapable for T {}

/// What `:path` takes.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a path, so `:path` can't take it",
    label = "expected an `AsRef<OsStr>`, such as a `Path`; these need slashfmt's feature `std`",
    note = "for a list or an `Option` of paths, write `:path...`; for a `Display`, remove `:path`"
)]
pub trait PathLike {
    /// The text, or the offset at which it stops being UTF-8.
    fn text(&self) -> Result<&str, usize>;
}

#[cfg(feature = "std")]
#[diagnostic::do_not_recommend]
impl<T: AsRef<std::ffi::OsStr> + ?Sized> PathLike for T {
    fn text(&self) -> Result<&str, usize> {
        str::from_utf8(self.as_ref().as_encoded_bytes()).map_err(|error| error.valid_up_to())
    }
}

/// Holds the functions whose bounds rustc names when an argument has the wrong type.
pub struct EscapedArgument;

impl EscapedArgument {
    /// A value without a spec.
    #[cfg_attr(not(debug_assertions), inline(always))] // Inlining slows a debug build down.
    pub fn must_be_display<'a, T: Escapable + ?Sized>(value: &'a &T) -> Arg<'a> {
        Arg::of(value)
    }

    /// `{x:path}`
    #[inline]
    pub fn must_be_path<'a, T: PathLike + ?Sized>(value: &'a &T) -> Inserted<'a> {
        T::text(value).map_or_else(Inserted::NotUtf8, |text| Inserted::One(Arg::Str(text)))
    }

    /// `{x...}`: shows each item to `each`, behind two references, as a single argument is.
    #[inline]
    pub fn must_be_list<L: Items + ?Sized, B>(
        list: &&L,
        mut each: impl FnMut(&&L::Item) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        L::each(list, |item| each(&item))
    }
}
