//! What the macros' expansions need. None of it is public API.

pub use core::compile_error;

pub use slashfmt_macros as macros;
pub use slashfmt_runtime::__private::*;

/// Makes a discarded result of `fmt_placeholders!` warn, as one of `format!` does.
#[must_use]
#[inline(always)]
pub fn must_use<T>(value: T) -> T {
    value
}
