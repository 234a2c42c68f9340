//! What the macros' expansions need. None of it is public API.

pub use core::compile_error;

pub use slashfmt_macros as macros;
pub use slashfmt_runtime::__private::*;
