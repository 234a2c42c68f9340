//! What the macros' expansions need. None of it is public API.

pub use core::option::Option;
pub use core::{compile_error, format_args};

pub use crate::__if_alloc;
pub use slashfmt_macros as macros;
#[cfg(feature = "catalog")]
pub use slashfmt_runtime::__private::locale;
pub use slashfmt_runtime::__private::{
    __args_tree, Arg, Argument, Compiled, Constant, Layer, Lazy, LazyWithSpecs, OneArg, Shape,
    Storage, Style, Styled, StyledConstant, Text, assert_unquoted, checked_names, constant_levels,
    destination, escape_constant, fill_constant, str, u32, usize, write_compiled,
};
#[cfg(feature = "alloc")]
pub use slashfmt_runtime::__private::{
    Escaper, String, Table, escape_text, format_compiled, format_escaped, static_escaper,
    static_named_template, static_template,
};

/// Makes a discarded result of `fmt_placeholders!` warn, as one of `format!` does.
#[must_use]
#[inline(always)]
pub fn must_use<T>(value: T) -> T {
    value
}
