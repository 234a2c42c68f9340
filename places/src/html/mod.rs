//! The reader of HTML.
//!
//! - `tokenizer` follows the WHATWG tokenizer, with `url` for attributes that hold a URL.
//!   `vocabulary` says what each element and attribute does.
//! - `walk` runs the tokenizer up to each placeholder, where one of two modules judges it. For
//!   `fmt_escaped!`, `guarded` picks one of the `rules`. For `fmt_html!`, `contexts` picks a way of
//!   escaping, or one of the `reasons` to refuse.
//! - `tags` lists a template's tags, for checking translations.

mod contexts;
mod guarded;
mod reasons;
mod tags;
mod tokenizer;
mod url;
mod walk;

pub use contexts::{HtmlRefusal, html_contexts};
pub(super) use guarded::read;
pub use tags::{HtmlToken, html_tokens};
