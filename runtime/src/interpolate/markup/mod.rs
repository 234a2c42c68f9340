//! What `fmt_html!` does at run time.
//!
//! `fill` writes each `argument` as its context needs: through `text`, `url` or `script`. The result
//! is a `value` of the type `Markup`. `quick` is a shorter way for the commonest templates.

mod argument;
mod fill;
mod quick;
mod script;
mod text;
mod url;
mod value;

pub use argument::{HtmlArg, HtmlArgument};
pub use fill::format_html;
pub(super) use quick::quick;
pub use value::Markup;
