//! Text that has to come out exactly right, with mistakes caught by the compiler.
#![no_std]
#![warn(missing_docs)]

mod escaping;
mod manipulation;
mod templates;

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;

pub use slashfmt_runtime::{
    Args, EscapeError, EscapeErrorKind, Layer, ManipulationPlan, TemplateErrorKind, args,
    format_into, manipulate_bytes,
};
#[cfg(feature = "alloc")]
pub use slashfmt_runtime::{
    Escaper, Template, TemplateError, escape_n, format, manipulate, unescape_n,
};
