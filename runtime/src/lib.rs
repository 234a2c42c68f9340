//! The run-time half of `slashfmt`: numbered templates, escaping and message manipulation.
//!
//! Most programs depend on `slashfmt`, which adds the macros that check at compile time. Depend on
//! this crate to build without procedural macros. The names are the same.
//!
//! ```
//! use slashfmt_runtime::{args, format};
//!
//! assert_eq!(format("{2}: {1}", &args![20, "ana"]), "ana: 20");
//! ```
//!
//! Without the features `std` (the default) and `alloc`, the crate needs only `core`.
#![no_std]
#![warn(missing_docs)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

#[cfg(feature = "alloc")]
mod buffer;
mod constant;
mod diagnostic;
mod escape;
#[cfg(feature = "locale")]
mod locale;
mod manipulation;
mod template;

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;

pub use escape::{EscapeError, EscapeErrorKind, Layer};
#[cfg(feature = "alloc")]
pub use escape::{Escaper, escape_n, unescape_n};
#[cfg(feature = "locale")]
pub use locale::UnknownLocale;
#[cfg(feature = "alloc")]
pub use manipulation::manipulate;
pub use manipulation::{ManipulationPlan, manipulate_bytes};
pub use template::{Args, TemplateErrorKind, format_into};
#[cfg(feature = "alloc")]
pub use template::{Template, TemplateError, format};
