//! The code that each template macro expands to.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{quote, quote_spanned};

use super::values::{self, with_args};
use super::{Checked, TemplateSource, constant};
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
    let destination = destination(&mut call, "write_placeholders!(out, \"{1}\", value)")?;
    let checked = filled(&mut call)?;
    let template = compiled(&call, &checked);
    Ok(with_args(&call, &checked, |args| {
        write_to(&call, &destination, "__slashfmt_write", &quote!(&#template, #args))
    }))
}

/// The first operand of a macro that writes. `example` is a call that has one.
pub(crate) fn destination(call: &mut Call, example: &str) -> syn::Result<Operand> {
    let destination = call.take()?;
    if destination.literal().is_some() {
        return Err(destination.error(
            "the first argument is where to write, and this is a literal",
            format_args!("put the destination first, as in `{example}`"),
        ));
    }
    Ok(destination)
}

/// Finds out which kind of writer `destination` is, and calls its `method`.
pub(crate) fn write_to(
    call: &Call,
    destination: &Operand,
    method: &str,
    args: &TokenStream,
) -> TokenStream {
    let span = generated(destination.span());
    let (private, method) = (call.private(span), Ident::new(method, span));
    quote_spanned! {span=> {
        use #private::destination::*;
        #destination.must_be_fmt_write_or_io_write().#method(#args)
    }}
}

/// `placeholders!`. It expands to one struct expression, because `let x = S { f: &temp() };` keeps
/// the temporary alive as long as `x`, and a function call would not.
pub(crate) fn lazy(mut call: Call) -> syn::Result<TokenStream> {
    let checked = filled(&mut call)?;
    let (private, template) = (call.private(Span::call_site()), compiled(&call, &checked));
    if checked.is_plain() {
        let args = arg_list(&call, checked.args.iter().map(|arg| &arg.value));
        return Ok(quote!((#private::Lazy { template: #template, args: #args })));
    }
    let [args, out] =
        ["args", "out"].map(|name| Ident::new(&format!("__slashfmt_{name}"), Span::mixed_site()));
    let borrowed = values::borrowed(&checked);
    let arm = values::arm(&call, &checked, |names| {
        let args = values::entries(&call, &checked, &values::plain_arg, names);
        quote!(#private::write_compiled(#out, &#template, #args))
    });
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
    Checked::new(call.take()?, call.take_rest())?.without_escaping()
}

/// A constant expression of type `Compiled<'static>`.
pub(crate) fn compiled(call: &Call, checked: &Checked) -> TokenStream {
    let TemplateSource::Known(known) = &checked.source else {
        let items = constant::items(call, checked);
        return quote!({ #items __SLASHFMT_COMPILED });
    };
    known.template.watched(
        call,
        &checked.template,
        values::compiled(call, &known.text, &known.slots),
    )
}
