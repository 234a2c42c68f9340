//! Lists of arguments.

#[cfg(feature = "alloc")]
use alloc::{boxed::Box, vec::Vec};
use core::any::TypeId;
use core::fmt::{self, Display};
use core::marker::PhantomData;

use super::Arg;

/// A list of arguments for a template that is read at run time.
///
/// Slices, arrays, `Vec`s and boxed slices of one `Display` type are lists, and so are references
/// to them. [`args!`](crate::args) makes a list of mixed types. The trait is sealed.
///
/// ```
/// # use slashfmt_runtime as slashfmt;
/// use slashfmt::{Args, args};
///
/// fn caption(values: &impl Args) -> String {
///     slashfmt::format("{1} by {2}", values)
/// }
///
/// assert_eq!(caption(&["20", "ana"]), "20 by ana");
/// assert_eq!(caption(&args![20, "ana"]), "20 by ana");
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a list of arguments",
    note = "pass `&args![a, b]`, or a slice, array or `Vec` of one `Display` type"
)]
pub trait Args: List {}

/// Indexed access to a list's arguments. Users can't name this trait, which seals `Args`.
pub trait List {
    /// The number of arguments. It is not called `len`, which could clash with a user's method.
    #[doc(hidden)]
    fn arg_count(&self) -> usize;

    /// The argument at `index`, which must be below the count.
    #[doc(hidden)]
    fn arg_at(&self, index: usize) -> Arg<'_>;

    /// The identity of that argument's type, with its lifetimes erased.
    #[doc(hidden)]
    fn arg_type(&self, index: usize) -> TypeId;
}

impl<T: Display> Args for [T] {}

impl<T: Display> List for [T] {
    #[inline]
    fn arg_count(&self) -> usize {
        self.len()
    }

    #[inline]
    fn arg_at(&self, index: usize) -> Arg<'_> {
        Arg::of_sized(&self[index])
    }

    fn arg_type(&self, _: usize) -> TypeId {
        typeid::of::<T>()
    }
}

impl List for [Arg<'_>] {
    #[inline]
    fn arg_count(&self) -> usize {
        self.len()
    }

    #[inline]
    fn arg_at(&self, index: usize) -> Arg<'_> {
        self[index]
    }

    fn arg_type(&self, _: usize) -> TypeId {
        typeid::of::<Arg<'_>>()
    }
}

macro_rules! forward {
    ([$($generics:tt)*] $list:ty => $target:ty) => {
        impl<$($generics)*> Args for $list {}

        impl<$($generics)*> List for $list {
            #[inline]
            fn arg_count(&self) -> usize {
                <$target>::arg_count(self)
            }

            #[inline]
            fn arg_at(&self, index: usize) -> Arg<'_> {
                <$target>::arg_at(self, index)
            }

            fn arg_type(&self, index: usize) -> TypeId {
                <$target>::arg_type(self, index)
            }
        }
    };
}

forward!([T: Display, const N: usize] [T; N] => [T]);
#[cfg(feature = "alloc")]
forward!([T: Display] Vec<T> => [T]);
#[cfg(feature = "alloc")]
forward!([T: Display] Box<[T]> => [T]);
forward!([A: Args + ?Sized] &A => A);
forward!([A: Args + ?Sized] &mut A => A);

/// Makes a list of arguments of mixed types, for [`Args`].
///
/// Each argument is evaluated once, left to right, and borrowed. The list can be bound with `let`,
/// allocates nothing, and is `Send` if the arguments are `Sync`.
///
/// ```
/// # use slashfmt_runtime as slashfmt;
/// let user = String::from("ana");
/// let values = slashfmt::args![19 + 1, user];
/// assert_eq!(slashfmt::format("{2}: {1}", &values), "ana: 20");
/// ```
#[macro_export]
macro_rules! args {
    ($($arg:expr),* $(,)?) => {
        $crate::__args_tree!($((
            $crate::__private::OneArg { value: &$arg, check: $crate::__private::Argument::needs_display() }
        ))*)
    };
}

/// Joins lists into a balanced tree: `a b c d` becomes `((a, b), (c, d))`. A chain would make a
/// type as deeply nested as the list is long.
///
/// The result consists of struct expressions only, because `let list = args![1 + 1];` extends the
/// life of a temporary through those, and not through a function call.
#[doc(hidden)]
#[macro_export]
macro_rules! __args_tree {
    () => { $crate::__private::NoArgs };
    (($list:expr)) => { $list };
    ($(($left:expr) ($right:expr))+) => {
        $crate::__args_tree!($(($crate::__private::TwoLists { left: $left, right: $right }))+)
    };
    ($first:tt $(($left:expr) ($right:expr))+) => {
        $crate::__args_tree!($first $(($crate::__private::TwoLists { left: $left, right: $right }))+)
    };
}

/// The list that `args![]` gives.
#[derive(Clone, Copy, Debug)]
pub struct NoArgs;

/// A list of one argument.
pub struct OneArg<'a, T: ?Sized> {
    /// The argument.
    #[doc(hidden)]
    pub value: &'a T,
    /// The result of `Argument::needs_display`, which checks the `Display` bound once. With the
    /// bound on this struct, rustc would repeat the error for each `TwoLists` around it.
    #[doc(hidden)]
    pub check: PhantomData<&'a T>,
}

/// Two lists, joined into one.
#[derive(Clone, Copy, Debug)]
pub struct TwoLists<L, R> {
    /// The first arguments.
    #[doc(hidden)]
    pub left: L,
    /// The remaining ones.
    #[doc(hidden)]
    pub right: R,
}

impl Args for NoArgs {}

impl List for NoArgs {
    fn arg_count(&self) -> usize {
        0
    }

    fn arg_at(&self, _: usize) -> Arg<'_> {
        unreachable!("no index is below zero")
    }

    fn arg_type(&self, _: usize) -> TypeId {
        unreachable!("no index is below zero")
    }
}

impl<T: Display + ?Sized> Args for OneArg<'_, T> {}

impl<T: Display + ?Sized> List for OneArg<'_, T> {
    #[inline(always)]
    fn arg_count(&self) -> usize {
        1
    }

    #[inline(always)]
    fn arg_at(&self, _: usize) -> Arg<'_> {
        Arg::of(&self.value)
    }

    fn arg_type(&self, _: usize) -> TypeId {
        typeid::of::<T>()
    }
}

impl<T: ?Sized> Clone for OneArg<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: ?Sized> Copy for OneArg<'_, T> {}

impl<T: Display + ?Sized> fmt::Debug for OneArg<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value.fmt(f)
    }
}

impl<L: Args, R: Args> Args for TwoLists<L, R> {}

impl<L: List, R: List> List for TwoLists<L, R> {
    #[inline]
    fn arg_count(&self) -> usize {
        self.left.arg_count() + self.right.arg_count()
    }

    #[inline]
    fn arg_at(&self, index: usize) -> Arg<'_> {
        match index.checked_sub(self.left.arg_count()) {
            None => self.left.arg_at(index),
            Some(index) => self.right.arg_at(index),
        }
    }

    fn arg_type(&self, index: usize) -> TypeId {
        match index.checked_sub(self.left.arg_count()) {
            None => self.left.arg_type(index),
            Some(index) => self.right.arg_type(index),
        }
    }
}
