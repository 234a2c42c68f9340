//! A catalog's messages at run time.
//!
//! Each message is packed into one string, which `slashfmt-locale` decodes. `body` finds one locale's
//! part of it, and `fill` is the loop over that part's steps. It asks `select` which arm of a plural
//! to take, and `print` for values that have a format.
//!
//! That loop has four callers: `functions` for a catalog in the function style, `keyed` for one in
//! the macro style, `lookup` for a key that is known only at run time, and `html` for markup.

mod body;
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
#[cfg(feature = "alloc")]
mod lookup;
#[cfg(feature = "alloc")]
mod print;
#[cfg(feature = "alloc")]
mod select;

pub use body::{Body, MessageTable};
#[cfg(feature = "alloc")]
pub use bounds::MessageArgument;
#[cfg(feature = "alloc")]
pub use functions::{format_plural, format_text, plain_text};
#[cfg(feature = "std")]
pub use keyed::HasCurrent;
#[cfg(feature = "alloc")]
pub use keyed::{Anchor, Language, Message, MessageAt, Messages, Owner, Unlisted};
