//! What the macros' expansions need. None of it is public API.

pub use core::option::Option;
pub use core::{compile_error, format_args};

pub use slashfmt_macros as macros;
#[cfg(all(feature = "catalog", feature = "std"))]
pub use slashfmt_macros::message;
#[cfg(all(feature = "catalog", not(feature = "std")))]
pub use slashfmt_macros::message_without_std as message;
#[cfg(feature = "catalog")]
pub use slashfmt_runtime::__private::locale;
pub use slashfmt_runtime::__private::{
    __args_tree, Arg, Argument, Compiled, Constant, EscapedArgument, Escaper, Fits, Guard,
    Inserted, Insertion, Layer, Lazy, LazyWithSpecs, OneArg, SedLiteral, SedPart, Shape, Shared,
    Style, Styled, StyledConstant, TemplateStorage, Text, TypeProbe, assert_read_alike, bool,
    checked_names, constant_levels, destination, escape_constant, escape_constant_for,
    fill_constant, guards, list, other_type, str, u32, usize, write_compiled,
};
#[cfg(feature = "alloc")]
pub use slashfmt_runtime::__private::{
    Cow, String, escape_text, format_compiled, format_escaped, format_script,
    static_named_template, static_template,
};
#[cfg(feature = "alloc")]
pub use slashfmt_runtime::__private::{
    HtmlArg, HtmlArgument, format_escaped_html, format_html, markup_destination, start_html,
    write_html,
};

pub use crate::__if_alloc;
#[cfg(feature = "catalog")]
pub use crate::bundle::translator;
#[cfg(feature = "catalog")]
pub use crate::{__if_load, __if_std, __message};

/// Makes a discarded result of `fmt_placeholders!` warn, as one of `format!` does.
#[must_use]
#[inline(always)]
pub fn must_use<T>(value: T) -> T {
    value
}
