//! Parses the placeholders in one text.
//!
//! A *syntax* is independent of the container: `strict` is slashfmt's own, `dotnet` counts from
//! `{0}`, `rust_i18n` has `%{name}`, `icu` has plurals inside its texts, and `gettext` is that of
//! `format!`. `text` picks one, and words its faults. `foreign`
//! recognises other tools' placeholders, to explain them. Fluent and i18next have references
//! between messages, so their containers parse their texts.

mod dialect;
mod dotnet;
mod fault;
mod foreign;
mod gettext;
mod icu;
mod rust_i18n;
mod strict;
mod text;

pub use dialect::Dialect;
pub use icu::INTL_DIGITS;
pub use text::TextReader;
