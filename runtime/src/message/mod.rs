//! A catalog's messages at run time.
//!
//! `layout` describes the table that each message is packed into, and `write` and `read` are its two
//! sides. `fill` is the loop over a message's steps, which asks `select` for arms and `print` for
//! formatted values, and `html` is the same for markup. The expansions of `catalog!` call
//! `functions` in the function style, and `keyed` in the macro style.

#[cfg(feature = "alloc")]
mod bounds;
#[cfg(feature = "alloc")]
mod fill;
#[cfg(feature = "alloc")]
mod functions;
#[cfg(feature = "alloc")]
mod html;
#[cfg(feature = "alloc")]
mod keyed;
mod keys;
mod layout;
#[cfg(feature = "alloc")]
mod print;
mod read;
#[cfg(feature = "alloc")]
mod select;
mod write;

#[cfg(feature = "alloc")]
pub use bounds::MessageArgument;
#[cfg(feature = "alloc")]
pub use functions::{format_plural, format_text, plain_text};
#[cfg(feature = "std")]
pub use keyed::HasCurrent;
#[cfg(feature = "alloc")]
pub use keyed::{Anchor, Language, Message, MessageAt, Messages, Owner};
pub use keys::{Key, keys, write_key};
pub use layout::{ArmTest, Localized, PackedFormat, PackedPlaceholder};
pub use read::{Body, MessageTable};
pub use write::{Run, TableWriter};
