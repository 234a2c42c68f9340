//! Fills templates with arguments. `syntax` has already parsed them, and `interpolate` adds
//! escaping.
//!
//! The core:
//! - `arg` is one argument, and `args` a list of them.
//! - `fill` is the loop. It writes to a `sink`: any `fmt::Write`, or the faster `output` for a
//!   `String`.
//! - `integer` prints integers, and `print` prints floats and values with format specs.
//! - `pad` pads any other `Display`, and `held` is the buffer for text that has to wait.
//!   `flagged` passes such a value the flags of a parsed spec.
//!
//! The entry points:
//! - `parsed` is `Template`, and `named` is the part of it that handles names and specs.
//! - `lenient` is `format` and `format_into`, which parse as they write, with `search`.
//! - `lazy` serves `placeholders!`, and `destination` serves `write_placeholders!`.
//! - `constant` checks a template that is a constant expression, and `constant_fill` serves
//!   `const_placeholders!`.

mod arg;
mod args;
mod bound;
mod constant;
mod constant_fill;
mod destination;
#[cfg(feature = "alloc")]
mod error;
#[cfg(feature = "alloc")]
mod failure;
mod fill;
#[cfg(feature = "alloc")]
mod flagged;
mod held;
mod integer;
mod lazy;
mod lenient;
#[cfg(feature = "alloc")]
mod named;
#[cfg(feature = "alloc")]
mod output;
mod pad;
#[cfg(feature = "alloc")]
mod parsed;
mod print;
mod search;
mod sink;

pub use arg::Arg;
#[cfg(feature = "alloc")]
pub(crate) use args::List;
pub use args::{Args, NoArgs, OneArg, TwoLists};
pub use bound::Argument;
pub use constant::{Shape, TemplateStorage, assert_read_alike, checked_names};
pub use constant_fill::{StyledConstant, fill_constant};
pub use destination::Destination;
#[cfg(feature = "std")]
pub use destination::WriteIo;
#[cfg(feature = "std")]
pub(crate) use destination::{Adapter, Io};
pub(crate) use destination::{Fmt, FoundWriter};
#[cfg(feature = "alloc")]
pub use error::TemplateError;
#[cfg(feature = "alloc")]
pub(crate) use failure::display_failed;
#[cfg(feature = "alloc")]
pub use fill::format_compiled;
pub(crate) use held::HeldText;
#[cfg(feature = "alloc")]
pub(crate) use integer::Integer;
pub use lazy::{Lazy, LazyWithSpecs, write_compiled};
#[cfg(feature = "alloc")]
pub use lenient::format;
pub use lenient::format_into;
#[cfg(all(feature = "alloc", feature = "locale"))]
pub(crate) use named::append as write_styled;
#[cfg(feature = "alloc")]
pub(crate) use output::Output;
#[cfg(feature = "alloc")]
pub use parsed::{Template, static_named_template, static_template};
pub use print::Styled;
#[cfg(feature = "alloc")]
pub(crate) use print::Value;
pub(crate) use sink::Sink;
