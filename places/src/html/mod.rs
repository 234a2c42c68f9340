//! The reader of HTML. One judge serves `fmt_html!`, HTML messages and the layers.
//!
//! `parse` cuts a template into tokens, with the help of `elements`. `judge` gives each placeholder
//! a `place` or one of the `reasons` to refuse it. It leaves a tag's placeholders to `in_tag`, which
//! looks each attribute up in the table of `attributes`, and asks `url`, `css` or `code` about the
//! text inside a value. `layers` turns the result into verdicts for `fmt_escaped!`, and `tags` lists a
//! template's tags, for checking translations.

mod attributes;
mod code;
mod css;
mod elements;
mod in_tag;
mod judge;
mod layers;
mod parse;
mod place;
mod reasons;
mod tags;
mod url;

pub use elements::is_void_element;
pub use judge::{HtmlPlaces, html_places};
pub(super) use layers::read;
pub use place::{HtmlPlace, HtmlRefusal, HtmlType};
pub use tags::{HtmlToken, html_tokens};
