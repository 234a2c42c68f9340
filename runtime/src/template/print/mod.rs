//! Prints a value with a format spec, byte for byte as `format!` does.
//!
//! `text`, `whole` and `float` implement the trait in `kind` for strings, integers and floats. Each
//! has a fast path, which writes eight bytes at a time into a buffer (`room`) and may give up, and a
//! slow path through `core::fmt`, which takes every case.
//!
//! `styled` pairs a value with its spec, and `call_site` is where a macro's expansion stores that
//! pair. The loop that fills a template sees all of these only as the trait in `printable`.
//!
//! The fast paths are forced inline only in builds without debug assertions. In a debug build, each
//! copy would stay whole: together a megabyte of code, which every user would compile.

mod call_site;
mod decimal;
mod digits;
mod float;
mod kind;
mod padding;
mod plain;
mod printable;
mod room;
mod styled;
#[cfg(all(test, feature = "alloc"))]
mod tests;
mod text;
mod value;
mod whole;
mod zero_padded;

pub use call_site::Styled;
#[cfg(any(test, not(feature = "alloc")))]
pub(crate) use padding::count_chars;
pub(crate) use padding::write_padded;
pub use printable::Print;
#[cfg(feature = "alloc")]
pub(crate) use styled::StyledValue;
pub use value::Value;
#[cfg(feature = "alloc")]
pub(crate) use zero_padded::ZeroPadded;
