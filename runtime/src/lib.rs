#![doc = include_str!("../README.md")]
#![no_std]
#![warn(missing_docs)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod buffer;
mod escape;
mod interpolate;
#[cfg(feature = "locale")]
mod locale;
#[cfg(feature = "alloc")]
mod manipulation;
#[cfg(feature = "locale")]
mod message;
mod template;

#[doc(hidden)]
#[path = "hidden/expansion.rs"]
pub mod __private;
#[doc(hidden)]
#[path = "hidden/testing.rs"]
pub mod __testing;

#[cfg(feature = "alloc")]
pub use escape::{Escaper, escape_n, unescape_n};
#[cfg(feature = "alloc")]
pub use interpolate::{Markup, Script};
#[cfg(all(feature = "locale", feature = "std"))]
pub use locale::set_locale;
#[cfg(feature = "system-locale")]
pub use locale::system_locale;
#[cfg(feature = "alloc")]
pub use manipulation::manipulate;
pub use slashfmt_core::escape::{EscapeError, EscapeErrorKind, Layer};
pub use slashfmt_core::manipulation::{ManipulationPlan, manipulate_bytes};
pub use slashfmt_core::syntax::TemplateErrorKind;
#[cfg(feature = "locale")]
pub use slashfmt_locale::UnknownLocale;
pub use template::{Args, format_into};
#[cfg(feature = "alloc")]
pub use template::{Template, TemplateError, format};
