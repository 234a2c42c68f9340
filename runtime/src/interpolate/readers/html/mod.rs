//! The reader of HTML.
//!
//! `tokenizer` follows the WHATWG tokenizer, with `url` for attributes that hold one, and `walk`
//! stops it at each placeholder. Two modules judge those stops: `guarded` picks one of the `rules`
//! for `fmt_escaped!`, and `contexts` picks the way of escaping for `fmt_html!`. `vocabulary` says
//! what each element and attribute does, and `tags` lists those of a template.

mod contexts;
mod guarded;
mod name;
pub(super) mod rules;
mod tags;
mod tokenizer;
mod url;
mod vocabulary;
mod walk;

pub use contexts::{HtmlContext, HtmlRefusal, constant_html_contexts, html_contexts};
pub(super) use guarded::read;
pub use tags::{HtmlToken, html_tokens};
