//! What the macros' expansions need. None of it is public API.

pub use core::compile_error;

pub use slashfmt_macros as macros;
#[cfg(feature = "catalog")]
pub use slashfmt_runtime::__private::locale;
pub use slashfmt_runtime::__private::{
    __args_tree, Arg, Compiled, Constant, Layer, Lazy, OneArg, Shape, Storage, Text,
    assert_unquoted, constant_levels, destination, escape_constant, fill_constant, must_be_display,
    str, u32, usize,
};
#[cfg(feature = "alloc")]
pub use slashfmt_runtime::__private::{
    Escaper, String, Table, escape_text, format_compiled, format_escaped, static_escaper,
    static_template,
};

/// Makes a discarded result of `fmt_placeholders!` warn, as one of `format!` does.
#[must_use]
#[inline(always)]
pub fn must_use<T>(value: T) -> T {
    value
}
