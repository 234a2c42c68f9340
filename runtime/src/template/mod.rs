//! Numbered templates.
//!
//! `grammar` reads a template and `compiled` is what it is read into. `arg`, `args` and `output`
//! fill it. The other modules are the entry points.

mod arg;
mod args;
mod compiled;
mod constant;
mod destination;
#[cfg(feature = "alloc")]
mod error;
#[cfg(feature = "alloc")]
mod escaped;
mod fault;
mod grammar;
mod integer;
mod lazy;
mod lenient;
#[cfg(feature = "alloc")]
mod output;
#[cfg(feature = "alloc")]
mod parsed;
mod search;
mod sink;

pub use arg::Arg;
pub use args::{Args, NoArgs, OneArg, TwoLists, must_be_display};
#[cfg(all(feature = "alloc", feature = "locale"))]
pub(crate) use compiled::StoredSlot;
#[cfg(feature = "alloc")]
pub use compiled::format_compiled;
pub use compiled::{Compiled, Slot};
pub use constant::{Shape, Storage, fill_constant};
pub use destination::Destination;
#[cfg(feature = "std")]
pub use destination::WriteIo;
#[cfg(feature = "alloc")]
pub use error::TemplateError;
#[cfg(feature = "alloc")]
pub use escaped::format_escaped;
pub use fault::{Fault, TemplateErrorKind, unused_argument};
pub(crate) use grammar::placeholder_span;
pub use grammar::{Scanner, Token};
pub use lazy::Lazy;
#[cfg(feature = "alloc")]
pub use lenient::format;
pub use lenient::format_into;
#[cfg(feature = "alloc")]
pub use parsed::{Template, static_template};

/// Panics as `format!` does when a `Display` fails although its destination did not.
#[cfg(feature = "alloc")]
#[cold]
#[track_caller]
pub(crate) fn display_failed() -> ! {
    panic!("an argument's `Display` implementation returned an error")
}
