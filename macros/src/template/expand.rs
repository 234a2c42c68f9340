//! The code that each template macro expands to.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{quote, quote_spanned};

use super::values::{self, with_args};
use super::{Checked, Source, constant};
use crate::input::{Call, Operand, generated};

/// `fmt_placeholders!`
pub(crate) fn format(mut call: Call) -> syn::Result<TokenStream> {
    let checked = filled(&mut call)?;
    let (private, template) = (call.private(Span::call_site()), compiled(&call, &checked));
    let call_with = |args: TokenStream| quote!(#private::format_compiled(&#template, #args));
    let string = with_args(&call, &checked, call_with);
    Ok(quote!(#private::must_use(#string)))
}

/// `write_placeholders!`
pub(crate) fn write(mut call: Call) -> syn::Result<TokenStream> {
    let destination = call.take()?;
    if destination.literal().is_some() {
        return Err(destination.error(
            "the first argument is where to write, and this is a literal",
            "put the destination first, as in `write_placeholders!(out, \"{1}\", value)`",
        ));
    }
    let checked = filled(&mut call)?;
    let span = generated(destination.span());
    let (private, template) = (call.private(span), compiled(&call, &checked));
    Ok(with_args(&call, &checked, |args| {
        quote_spanned! {span=> {
            use #private::destination::*;
            #destination.must_be_fmt_write_or_io_write().__slashfmt_write(&#template, #args)
        }}
    }))
}

/// `placeholders!`. It is one struct expression, through which `let` keeps temporaries alive.
pub(crate) fn lazy(mut call: Call) -> syn::Result<TokenStream> {
    let checked = filled(&mut call)?;
    let (private, template) = (call.private(Span::call_site()), compiled(&call, &checked));
    if !checked.has_specs() {
        let args = arg_list(&call, checked.args.iter().map(|arg| &arg.value));
        return Ok(quote!((#private::Lazy { template: #template, args: #args })));
    }
    let [args, out] =
        ["args", "out"].map(|name| Ident::new(&format!("__slashfmt_{name}"), Span::mixed_site()));
    let borrowed = values::borrowed(&checked);
    let arm = values::arm(
        &call,
        &checked,
        |args| quote!(#private::write_compiled(#out, &#template, #args)),
    );
    Ok(
        quote!((#private::LazyWithSpecs { args: #borrowed, write: |#args, #out| match *#args { #arm } })),
    )
}

/// `args!`
pub(crate) fn args(mut call: Call) -> syn::Result<TokenStream> {
    let args = call.take_rest();
    Ok(arg_list(&call, args.iter()))
}

/// An `Args` that borrows each argument.
fn arg_list<'a>(call: &Call, args: impl Iterator<Item = &'a Operand>) -> TokenStream {
    let leaves = args.map(|arg| {
        let private = call.private(arg.span());
        quote_spanned! {generated(arg.span())=>
            (#private::OneArg { value: &#arg, check: #private::Argument::needs_display() })
        }
    });
    let private = call.private(Span::call_site());
    quote!(#private::__args_tree!(#(#leaves)*))
}

pub(super) fn filled(call: &mut Call) -> syn::Result<Checked> {
    Checked::new(call.take()?, call.take_rest())
}

/// A constant expression of type `Compiled<'static>`.
pub(crate) fn compiled(call: &Call, checked: &Checked) -> TokenStream {
    let Source::Literal { text, slots, .. } = &checked.source else {
        let items = constant::items(call, checked);
        return quote!({ #items __SLASHFMT_COMPILED });
    };
    values::compiled(call, text, slots)
}
