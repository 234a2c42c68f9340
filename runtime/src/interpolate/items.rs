//! The types that `{x...}` accepts. They are listed one by one, because a bound on `IntoIterator`
//! would also accept a `&PathBuf`, and split the path into its components.

#[cfg(feature = "alloc")]
use alloc::{
    boxed::Box,
    collections::{BTreeSet, VecDeque},
    vec::Vec,
};

/// A collection whose items are inserted one by one.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a list, so a placeholder with `...` can't take it",
    label = "expected a slice, array, `Vec`, `VecDeque`, set or `Option`",
    note = "remove the `...` for a single value, or collect an iterator into a `Vec`"
)]
pub trait Items {
    type Item;

    fn items(&self) -> impl Iterator<Item = &Self::Item>;
}

macro_rules! collections {
    ($([$($generics:tt)*] $type:ty),* $(,)?) => {$(
        #[diagnostic::do_not_recommend]
        impl<$($generics)*> Items for $type {
            type Item = T;

            fn items(&self) -> impl Iterator<Item = &T> {
                self.iter()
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

            fn items(&self) -> impl Iterator<Item = &L::Item> {
                L::items(self)
            }
        }
    )*};
}

references!(&L, &mut L);
