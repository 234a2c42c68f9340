//! Values and buffers for constant evaluation, where no trait method can be called.
#![allow(unsafe_code)]

use crate::diagnostic::BoundedText;

/// A constant of one of the types that constant evaluation can print.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Constant {
    /// A string, or a `bool` as `"true"` or `"false"`.
    Str(&'static str),
    /// A character.
    Char(char),
    /// An integer of any type.
    Integer {
        /// Whether it is below zero.
        negative: bool,
        /// Its distance from zero.
        magnitude: u128,
        /// The size of its type, which decides how a negative number looks in hex.
        bits: u32,
    },
}

/// The types that [`Constant::of`] takes.
#[diagnostic::on_unimplemented(
    message = "`{Self}` can't be printed at compile time",
    label = "expected a constant `&str`, integer, `char` or `bool`",
    note = "for any other `Display` value, use `fmt_placeholders!`"
)]
pub trait Printable: Copy + sealed::Tagged {}

mod sealed {
    /// Tells `Constant::of` which type it has, since a `const fn` can't call a trait's method. Only
    /// the macro below implements this, so the tag is always right.
    pub trait Tagged {
        const TAG: super::TypeTag;
    }
}

macro_rules! printable {
    ($($tag:ident: $type:ty => $convert:expr,)*) => {
        pub enum TypeTag {
            $($tag,)*
        }

        $(
            impl sealed::Tagged for $type {
                const TAG: TypeTag = TypeTag::$tag;
            }

            #[diagnostic::do_not_recommend]
            impl Printable for $type {}
        )*

        impl Constant {
            /// Converts any printable constant. It is generic so that the type of a bare `3` can be
            /// inferred.
            pub const fn of<T: Printable>(value: T) -> Self {
                let value = &raw const value;
                let mut constant = match T::TAG {
                    // SAFETY: the tag says that `T` is this very type.
                    $(TypeTag::$tag => $convert(unsafe { *value.cast::<$type>() } as _),)*
                };
                if let Self::Integer { bits, .. } = &mut constant {
                    *bits = 8 * size_of::<T>() as u32;
                }
                constant
            }
        }
    };
}

printable! {
    Str: &'static str => Constant::Str,
    Char: char => Constant::Char,
    Bool: bool => boolean,
    U8: u8 => unsigned,
    U16: u16 => unsigned,
    U32: u32 => unsigned,
    U64: u64 => unsigned,
    U128: u128 => unsigned,
    Usize: usize => unsigned,
    I8: i8 => signed,
    I16: i16 => signed,
    I32: i32 => signed,
    I64: i64 => signed,
    I128: i128 => signed,
    Isize: isize => signed,
}

const fn boolean(value: bool) -> Constant {
    Constant::Str(if value { "true" } else { "false" })
}

const fn unsigned(magnitude: u128) -> Constant {
    Constant::Integer { negative: false, magnitude, bits: 128 }
}

const fn signed(value: i128) -> Constant {
    Constant::Integer { negative: value < 0, magnitude: value.unsigned_abs(), bits: 128 }
}

/// A string builder for constant evaluation, which has no heap. The same code runs twice: with
/// `Text<0>`, which only counts bytes, and then with `Text<LEN>`, which stores them.
pub struct Text<const N: usize> {
    bytes: [u8; N],
    len: usize,
}

impl<const N: usize> Text<N> {
    pub const EMPTY: Self = Self { bytes: [0; N], len: 0 };

    pub const fn push(&mut self, bytes: &[u8], start: usize, end: usize) {
        if N > 0 && end - start <= 8 {
            // For a few bytes, a loop takes constant evaluation fewer steps than slicing does.
            let mut at = start;
            while at < end {
                self.bytes[self.len + at - start] = bytes[at];
                at += 1;
            }
        } else if N > 0 {
            let room = self.bytes.split_at_mut(self.len).1.split_at_mut(end - start).0;
            room.copy_from_slice(bytes.split_at(end).0.split_at(start).1);
        }
        self.len += end - start;
    }

    pub const fn push_str(&mut self, text: &str) {
        self.push(text.as_bytes(), 0, text.len());
    }

    /// Pushes `c` that many `times`. It doubles what it has written so far, because each step of
    /// constant evaluation is slow.
    pub const fn repeat(&mut self, c: char, times: usize) {
        let (start, total) = (self.len, c.len_utf8() * times);
        if N > 0 && times > 0 {
            let run = self.bytes.split_at_mut(start).1.split_at_mut(total).0;
            let mut done = c.encode_utf8(run).len();
            while done < total {
                let step = if done < total - done { done } else { total - done };
                let (from, to) = run.split_at_mut(done);
                to.split_at_mut(step).0.copy_from_slice(from.split_at(step).0);
                done += step;
            }
        }
        self.len += total;
    }

    /// The number of bytes that were pushed.
    pub const fn size(&self) -> usize {
        self.len
    }

    /// The text. `N` must be exactly its length.
    pub const fn as_str(&self) -> &str {
        match str::from_utf8(&self.bytes) {
            Ok(text) => text,
            Err(_) => unreachable!(),
        }
    }
}

/// Stops constant evaluation, and so the build, with `message`.
#[track_caller]
pub const fn fail(message: &BoundedText) -> ! {
    panic!("{}", message.as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_type_is_read_as_itself() {
        macro_rules! check {
            ($($type:ty)*) => {$(
                for value in [<$type>::MIN, 1, <$type>::MAX] {
                    let (negative, magnitude) = (value.max(0) != value, value.abs_diff(0) as u128);
                    assert_eq!(Constant::of(value), Constant::Integer { negative, magnitude, bits: <$type>::BITS });
                }
            )*};
        }
        check!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
        assert_eq!([Constant::of("名"), Constant::of(true)], ["名", "true"].map(Constant::Str));
        assert_eq!(Constant::of('名'), Constant::Char('名'));
    }
}
