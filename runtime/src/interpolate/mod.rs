//! Templates with escaped arguments. This module stands above `template` and `escape`.
//!
//! One of the `readers` for each target language goes through a template's `outline`, and gives
//! each placeholder a `place`: safe, refused, or behind a `guard` that checks the value. The result
//! is an `insertion` for each placeholder. `fill` is the loop that carries those out, into a
//! `string` or a `stream`. `constant` and `parsed` do the reading for templates that a procedural
//! macro can't see.

#[cfg(feature = "std")]
mod cache;
mod constant;
mod fill;
mod guard;
mod held;
mod inserted;
mod insertion;
mod items;
#[cfg(feature = "alloc")]
mod markup;
mod outline;
#[cfg(feature = "alloc")]
mod parsed;
mod place;
mod readers;
mod stream;
#[cfg(feature = "alloc")]
mod string;
mod wrapper;

pub use constant::constant_insertions;
pub use guard::{Carry, Guard};
pub use inserted::{EscapedArgument, Inserted};
pub use insertion::Insertion;
#[cfg(feature = "alloc")]
pub use markup::{HtmlArg, HtmlArgument, Markup, format_html};
pub use outline::{Form, Hole, Outline};
pub use place::{Place, Verdict};
pub use readers::{
    HtmlContext, HtmlRefusal, HtmlToken, constant_html_contexts, html_contexts, html_tokens,
};
pub use readers::{guards, read_places};
#[cfg(feature = "std")]
pub use stream::WriteEscapedIo;
#[cfg(feature = "alloc")]
pub use string::{format_escaped, format_escaped_html};
pub use wrapper::wrapper;
