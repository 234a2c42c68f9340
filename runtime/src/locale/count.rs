//! The types that a plural message takes as its count.

use core::fmt::Display;

/// A primitive integer, or a reference to one.
#[diagnostic::on_unimplemented(
    message = "the count of a plural message must be an integer, not `{Self}`",
    label = "this chooses the plural form",
    note = "pass any primitive integer, or a reference to one"
)]
pub trait Count: Display {
    /// The absolute value, since plural rules ignore the sign.
    fn magnitude(&self) -> u128;
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        #[diagnostic::do_not_recommend]
        impl Count for $integer {
            #[inline]
            fn magnitude(&self) -> u128 {
                self.abs_diff(0) as u128
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

#[diagnostic::do_not_recommend]
impl<T: Count> Count for &T {
    #[inline]
    fn magnitude(&self) -> u128 {
        T::magnitude(self)
    }
}

#[diagnostic::do_not_recommend]
impl<T: Count> Count for &mut T {
    #[inline]
    fn magnitude(&self) -> u128 {
        T::magnitude(self)
    }
}
