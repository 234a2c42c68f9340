//! Printing a value with a format spec, byte for byte as `format!` does.
//!
//! `text`, `whole` and `float` each print one `kind` of value in two ways. The quick way stores
//! words straight into a `room`, and may decline. The slow way takes the rest to `core::fmt`.
//! `styled` pairs a value with its spec, which a macro keeps at its `call_site`. The fill loop
//! sees only `printable`.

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

pub use call_site::Styled;
#[cfg(feature = "alloc")]
pub(crate) use padding::{count_chars, write_padded};
pub use printable::Print;
#[cfg(feature = "alloc")]
pub(crate) use styled::StyledValue;
pub use value::Value;
