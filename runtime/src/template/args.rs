//! Lists of arguments.

#[cfg(feature = "alloc")]
use alloc::{boxed::Box, vec::Vec};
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

/// What a template needs of its arguments. Users can't name it, which seals `Args`.
pub trait List {
    /// How many there are. The name keeps clear of users' methods.
    #[doc(hidden)]
    fn arg_count(&self) -> usize;

    /// The one at `index`, which is below the count.
    #[doc(hidden)]
    fn arg_at(&self, index: usize) -> Arg<'_>;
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

/// Joins lists in pairs, round by round, so that the type's depth is logarithmic.
///
/// The result is made of struct expressions only, through which `let` keeps temporaries alive.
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

/// A list of one.
pub struct OneArg<'a, T: ?Sized> {
    /// The argument.
    #[doc(hidden)]
    pub value: &'a T,
    /// From `Argument::needs_display`. A bound on the struct would fail again for each type around it.
    #[doc(hidden)]
    pub check: PhantomData<&'a T>,
}

/// One list after another.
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
}
