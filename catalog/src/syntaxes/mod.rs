//! Parses the placeholders in one text.
//!
//! A *syntax* is independent of the container: `strict` is slashfmt's own, `dotnet` counts from
//! `{0}`, and `rust_i18n` has `%{name}`. `text` picks one, and words its mistakes. `foreign`
//! recognises other tools' placeholders, to explain them. Fluent's container parses its own texts.

mod dialect;
mod dotnet;
mod foreign;
mod mistake;
mod rust_i18n;
mod strict;
mod text;

pub use dialect::Dialect;
pub use text::TextReader;
