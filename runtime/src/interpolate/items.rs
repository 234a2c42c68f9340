//! The types that `{x...}` accepts. Collections are listed one by one, because a bound on
//! `IntoIterator` would also accept a `&PathBuf`, and split the path into its components.
//!
//! A collection is borrowed, and an iterator consumed. An expansion tells them apart by calling a
//! method that [`ConsumeList`] has for `self`, and [`BorrowList`] for `&self`.

#[cfg(feature = "alloc")]
use alloc::{
    boxed::Box,
    collections::{BTreeSet, VecDeque},
    vec::Vec,
};
use core::cell::Cell;
use core::ops::ControlFlow;

/// A collection whose items are inserted one by one.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a list, so a placeholder with `...` can't take it",
    label = "expected a slice, array, `Vec`, `VecDeque`, set or `Option`",
    note = "remove the `...` for a single value; for another collection, pass `list.into_iter()`",
    note = "an iterator works too if it is passed by value and has one placeholder, except in `write_escaped!`; otherwise collect it into a `Vec`"
)]
pub trait Items {
    type Item;

    fn each<B>(&self, visit: impl FnMut(&Self::Item) -> ControlFlow<B>) -> ControlFlow<B>;
}

macro_rules! collections {
    ($([$($generics:tt)*] $type:ty),* $(,)?) => {$(
        #[diagnostic::do_not_recommend]
        impl<$($generics)*> Items for $type {
            type Item = T;

            fn each<B>(&self, visit: impl FnMut(&T) -> ControlFlow<B>) -> ControlFlow<B> {
                self.iter().try_for_each(visit)
            }
        }
    )*};
}

collections!([T] [T], [T, const N: usize] [T; N], [T] Option<T>);
#[cfg(feature = "alloc")]
collections!([T] Vec<T>, [T] Box<[T]>, [T] VecDeque<T>, [T] BTreeSet<T>);
#[cfg(feature = "std")]
collections!([T, S] std::collections::HashSet<T, S>);

macro_rules! references {
    ($($type:ty),*) => {$(
        #[diagnostic::do_not_recommend]
        impl<L: Items + ?Sized> Items for $type {
            type Item = L::Item;

            fn each<B>(&self, visit: impl FnMut(&L::Item) -> ControlFlow<B>) -> ControlFlow<B> {
                L::each(self, visit)
            }
        }
    )*};
}

references!(&L, &mut L);

/// An iterator that is read through a shared reference, once.
pub struct Consumed<I>(Cell<Option<I>>);

#[diagnostic::do_not_recommend]
impl<I: Iterator> Items for Consumed<I> {
    type Item = I::Item;

    fn each<B>(&self, mut visit: impl FnMut(&I::Item) -> ControlFlow<B>) -> ControlFlow<B> {
        let mut items = self.0.take().expect("a macro reads an iterator once");
        items.try_for_each(|item| visit(&item))
    }
}

/// An iterator as a list.
pub trait ConsumeList: Iterator + Sized {
    /// Takes it.
    #[inline]
    fn __slashfmt_list(self) -> Consumed<Self> {
        Consumed(Cell::new(Some(self)))
    }
}

impl<I: Iterator> ConsumeList for I {}

/// Any other type. Whether that is a list is checked later, with a better error.
pub trait BorrowList {
    /// Borrows it.
    #[inline]
    fn __slashfmt_list(&self) -> &Self {
        self
    }
}

impl<L: ?Sized> BorrowList for L {}
