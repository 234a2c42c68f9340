//! Templates with escaped arguments: `fmt_escaped!`, `write_escaped!` and `fmt_html!`. This module
//! builds on `template` and `escape`.
//!
//! Escaping a value is not enough: it must also land where the escaping works. `'a b'` is one word
//! in `ls {1}`, and two in `ls '{1}'`. So a template goes through these steps:
//!
//! 1. `outline` presents it as text with a *hole* for each placeholder.
//! 2. The one of the `readers` for its language lexes that text, and gives each hole a `place`:
//!    safe for any value, refused, or safe for the values that a `guard` accepts.
//! 3. Each place becomes an `insertion`: an escaper, and perhaps a guard.
//! 4. `fill` is the loop that applies those, and writes to a `string` or a `stream`.
//!
//! For a literal template, the procedural macro runs the first three steps. `constant` runs them in
//! constant evaluation, and `parsed` at run time. `markup` does step 4 for `fmt_html!`.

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
