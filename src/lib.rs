//! Text that has to come out exactly right, with mistakes caught by the compiler.
#![no_std]
#![warn(missing_docs)]

#[cfg(feature = "catalog")]
mod catalog;
mod escaping;
mod manipulation;
mod templates;

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;

#[cfg(feature = "catalog")]
pub use slashfmt_runtime::UnknownLocale;
pub use slashfmt_runtime::{
    Args, EscapeError, EscapeErrorKind, Layer, ManipulationPlan, TemplateErrorKind, args,
    format_into, manipulate_bytes,
};
#[cfg(feature = "alloc")]
pub use slashfmt_runtime::{
    Escaper, Template, TemplateError, escape_n, format, manipulate, unescape_n,
};

#[cfg(all(doctest, feature = "catalog"))]
#[doc = include_str!("../docs/catalogs.md")]
mod catalogs_page {}

#[cfg(doctest)]
#[doc = include_str!("../docs/translating.md")]
mod translating_page {}
