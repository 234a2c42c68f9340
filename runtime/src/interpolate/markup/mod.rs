//! What `fmt_html!` and `write_html!` do at run time.
//!
//! The macro has worked out each placeholder's *context*: element text, an attribute, a URL's path,
//! a script and so on. `fill` goes through the template, and writes each `argument` as its context
//! needs, with the help of `text`, `url` or `script`. `quick` is a faster path for the commonest
//! templates. The result is a `Markup`, which `value` defines and `probe` recognises.

mod argument;
mod fill;
#[cfg(feature = "locale")]
mod probe;
mod quick;
mod script;
mod text;
mod url;
mod value;

pub use argument::{HtmlArg, HtmlArgument};
pub use fill::{format_html, start_html, write_html};
#[cfg(feature = "locale")]
pub(crate) use probe::Probed;
pub(super) use quick::{Piece, quick};
pub use value::{Markup, MarkupDestination};
