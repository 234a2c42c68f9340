//! Values and buffers for constant evaluation, where no trait method can be called.
#![allow(unsafe_code)]

use crate::diagnostic::Message;

/// A constant of one of the types that constant evaluation can print.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Constant {
    /// Text, which `bool` is turned into.
    Str(&'static str),
    /// A character.
    Char(char),
    /// An integer of any type.
    Integer {
        /// Whether it is below zero.
        negative: bool,
        /// Its distance from zero.
        magnitude: u128,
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
    /// Names the implementing type. Only the macro below implements it, and always truthfully.
    pub trait Tagged {
        const TAG: super::Tag;
    }
}

macro_rules! printable {
    ($($tag:ident: $type:ty => $convert:expr,)*) => {
        pub enum Tag {
            $($tag,)*
        }

        $(
            impl sealed::Tagged for $type {
                const TAG: Tag = Tag::$tag;
            }

            #[diagnostic::do_not_recommend]
            impl Printable for $type {}
        )*

        impl Constant {
            /// Takes any printable constant. It is generic so that a bare `3` is inferred.
            pub const fn of<T: Printable>(value: T) -> Self {
                let value = &raw const value;
                match T::TAG {
                    // SAFETY: the tag says that `T` is this very type.
                    $(Tag::$tag => $convert(unsafe { *value.cast::<$type>() } as _),)*
                }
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
    Constant::Integer { negative: false, magnitude }
}

const fn signed(value: i128) -> Constant {
    Constant::Integer { negative: value < 0, magnitude: value.unsigned_abs() }
}

/// Collects text in two passes: `Text<0>` only measures, and `Text<LEN>` then holds the bytes.
pub struct Text<const N: usize> {
    bytes: [u8; N],
    len: usize,
}

impl<const N: usize> Text<N> {
    pub(crate) const fn new() -> Self {
        Self { bytes: [0; N], len: 0 }
    }

    pub(crate) const fn push(&mut self, bytes: &[u8], start: usize, end: usize) {
        if N > 0 {
            let room = self.bytes.split_at_mut(self.len).1.split_at_mut(end - start).0;
            room.copy_from_slice(bytes.split_at(end).0.split_at(start).1);
        }
        self.len += end - start;
    }

    pub(crate) const fn push_str(&mut self, text: &str) {
        self.push(text.as_bytes(), 0, text.len());
    }

    pub(crate) const fn push_constant(&mut self, value: Constant) {
        let mut printed = Message::new("");
        let text = match value {
            Constant::Str(text) => text,
            Constant::Char(c) => printed.char(c).as_str(),
            Constant::Integer { negative, magnitude } => {
                printed.text(if negative { "-" } else { "" }).number(magnitude).as_str()
            }
        };
        self.push_str(text);
    }

    /// The number of bytes that were pushed.
    pub const fn size(&self) -> usize {
        self.len
    }

    /// The text, once `N` is its size.
    pub const fn as_str(&self) -> &str {
        match str::from_utf8(&self.bytes) {
            Ok(text) => text,
            Err(_) => unreachable!(),
        }
    }
}

/// Stops constant evaluation, and so the build, with `message`.
#[track_caller]
pub(crate) const fn fail(message: &Message) -> ! {
    panic!("{}", message.as_str())
}

#[cfg(test)]
mod tests {
    use std::string::ToString;

    use super::*;

    #[test]
    fn constants_print_as_display_does() {
        macro_rules! check {
            ($($value:expr),*) => {$({
                let mut text = Text::<64>::new();
                text.push_constant(Constant::of($value));
                assert_eq!(text.as_str()[..text.size()], $value.to_string());
            })*};
        }
        check!("", "名", '名', true, false, 0, -1, 10, u8::MAX, u16::MAX, u32::MAX, u64::MAX);
        check!(u128::MAX, usize::MAX, i8::MIN, i16::MIN, i32::MIN, i64::MIN, i128::MIN, isize::MIN);
    }
}
