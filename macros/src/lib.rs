//! The procedural macros behind `slashfmt`. Depend on that crate, not on this one.
//!
//! Each macro here is called by a `macro_rules!` wrapper in `slashfmt`, which has its
//! documentation. The wrapper splits the arguments, and passes `$crate` so that expansions work if
//! the dependency is renamed.

#[cfg(feature = "catalog")]
mod catalog;
mod errors;
mod escape;
mod input;
mod interpolate;
mod manipulate;
mod manual;
mod missing_feature;
mod template;

use proc_macro::TokenStream;

use crate::input::Call;

type Expander = fn(Call) -> syn::Result<proc_macro2::TokenStream>;

fn expand(input: TokenStream, expander: Expander) -> TokenStream {
    Call::parse(input.into()).and_then(expander).unwrap_or_else(errors::into_expression).into()
}

#[doc(hidden)]
#[proc_macro]
pub fn fmt_placeholders(input: TokenStream) -> TokenStream {
    expand(input, template::expand::format)
}

#[doc(hidden)]
#[proc_macro]
pub fn write_placeholders(input: TokenStream) -> TokenStream {
    expand(input, template::expand::write)
}

#[doc(hidden)]
#[proc_macro]
pub fn placeholders(input: TokenStream) -> TokenStream {
    expand(input, template::expand::lazy)
}

#[doc(hidden)]
#[proc_macro]
pub fn const_placeholders(input: TokenStream) -> TokenStream {
    expand(input, template::const_fill::expand)
}

#[doc(hidden)]
#[proc_macro]
pub fn template(input: TokenStream) -> TokenStream {
    expand(input, template::unfilled::expand)
}

#[doc(hidden)]
#[proc_macro]
pub fn args(input: TokenStream) -> TokenStream {
    expand(input, template::expand::args)
}

#[doc(hidden)]
#[proc_macro]
pub fn escape_n(input: TokenStream) -> TokenStream {
    expand(input, escape::levels::expand)
}

#[doc(hidden)]
#[proc_macro]
pub fn escaper(input: TokenStream) -> TokenStream {
    expand(input, escape::expand::escaper)
}

#[doc(hidden)]
#[proc_macro]
pub fn escape_for(input: TokenStream) -> TokenStream {
    expand(input, escape::expand::literal)
}

#[doc(hidden)]
#[proc_macro]
pub fn fmt_escaped(input: TokenStream) -> TokenStream {
    expand(input, interpolate::expand::format)
}

#[doc(hidden)]
#[proc_macro]
pub fn write_escaped(input: TokenStream) -> TokenStream {
    expand(input, interpolate::expand::write)
}

#[doc(hidden)]
#[proc_macro]
pub fn fmt_shell(input: TokenStream) -> TokenStream {
    expand(input, interpolate::shell::format)
}

#[doc(hidden)]
#[proc_macro]
pub fn fmt_html(input: TokenStream) -> TokenStream {
    expand(input, interpolate::html::format)
}

#[doc(hidden)]
#[proc_macro]
pub fn write_html(input: TokenStream) -> TokenStream {
    expand(input, interpolate::html::write)
}

#[doc(hidden)]
#[proc_macro]
pub fn manipulate(input: TokenStream) -> TokenStream {
    expand(input, manipulate::expand)
}

#[doc(hidden)]
#[proc_macro]
pub fn missing_feature(input: TokenStream) -> TokenStream {
    expand(input, missing_feature::expand)
}

/// Only slashfmt's own documentation calls this.
#[doc(hidden)]
#[proc_macro]
pub fn manual_page(name: TokenStream) -> TokenStream {
    proc_macro::TokenTree::from(proc_macro::Literal::string(&manual::page(&name.to_string())))
        .into()
}

#[cfg(feature = "catalog")]
#[doc(hidden)]
#[proc_macro]
pub fn catalog(input: TokenStream) -> TokenStream {
    let items = Call::parse(input.into()).and_then(catalog::expand);
    items.unwrap_or_else(syn::Error::into_compile_error).into()
}

#[cfg(feature = "catalog")]
#[doc(hidden)]
#[proc_macro]
pub fn message(input: TokenStream) -> TokenStream {
    expand(input, |call| catalog::call::expand(call, true))
}

#[cfg(feature = "catalog")]
#[doc(hidden)]
#[proc_macro]
pub fn message_without_std(input: TokenStream) -> TokenStream {
    expand(input, |call| catalog::call::expand(call, false))
}
