//! Text that has to come out exactly right, with mistakes caught by the compiler.
#![no_std]
#![warn(missing_docs)]

mod manipulation;
mod templates;

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;

pub use slashfmt_runtime::{
    Args, ManipulationPlan, TemplateErrorKind, args, format_into, manipulate_bytes,
};
#[cfg(feature = "alloc")]
pub use slashfmt_runtime::{Template, TemplateError, format, manipulate};
