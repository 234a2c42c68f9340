//! Templates with escaped arguments: `fmt_escaped!`, `write_escaped!` and `fmt_html!`. This module
//! builds on `template` and `escape`.
//!
//! Escaping a value is not enough: it must also land where the escaping works. `'a b'` is one word
//! in `ls {1}`, and two in `ls '{1}'`. So a template goes through these steps:
//!
//! 1. A reader in `slashfmt-places` gives each placeholder a *place*: safe for any value, refused,
//!    or safe for the values that a guard accepts.
//! 2. Each place becomes an `insertion`: an escaper, and perhaps a guard.
//! 3. `fill` is the loop that applies those, and writes to a `string` or a `stream`.
//!
//! The procedural macros run the first two steps at compile time, and `parsed` runs them at run
//! time. `markup` does step 3 for `fmt_html!`. Some places take only an integer or a `script`,
//! which `required` has rustc check.

#[cfg(feature = "std")]
mod cache;
mod fill;
mod inserted;
mod insertion;
mod items;
#[cfg(feature = "alloc")]
mod markup;
#[cfg(feature = "alloc")]
mod parsed;
mod required;
#[cfg(feature = "alloc")]
mod script;
mod stream;
#[cfg(feature = "alloc")]
mod string;

pub use inserted::{EscapedArgument, Inserted};
pub use insertion::Insertion;
pub use items::{BorrowList, ConsumeList};
#[cfg(all(feature = "alloc", feature = "locale"))]
pub(crate) use markup::Probed;
#[cfg(feature = "alloc")]
pub use markup::{
    HtmlArg, HtmlArgument, Markup, MarkupDestination, format_html, start_html, write_html,
};
pub use required::{Fits, OtherType, TypeProbe};
#[cfg(feature = "alloc")]
pub use script::{Script, format_script};
#[cfg(feature = "std")]
pub use stream::WriteEscapedIo;
#[cfg(feature = "alloc")]
pub use string::{format_escaped, format_escaped_html};
