//! The code that each template macro expands to.

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{quote, quote_spanned};

use super::{Checked, Source, constant};
use crate::input::{Call, Operand, generated};

/// `fmt_placeholders!`
pub(crate) fn format(mut call: Call) -> syn::Result<TokenStream> {
    let checked = filled(&mut call)?;
    let (private, template) = (call.private(Span::call_site()), compiled(&call, &checked));
    let call_with = |args: TokenStream| quote!(#private::format_compiled(&#template, #args));
    let string = with_args(&call, checked.args(), call_with);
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
    Ok(with_args(&call, checked.args(), |args| {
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
    let args = arg_list(&call, checked.args());
    Ok(quote!((#private::Lazy { template: #template, args: #args })))
}

/// `args!`
pub(crate) fn args(mut call: Call) -> syn::Result<TokenStream> {
    let args = call.take_rest();
    Ok(arg_list(&call, &args))
}

/// An `Args` that borrows each argument.
fn arg_list(call: &Call, args: &[Operand]) -> TokenStream {
    let leaves = args.iter().map(|arg| {
        let private = call.private(arg.span());
        quote_spanned! {generated(arg.span())=>
            (#private::OneArg { value: &#arg, check: #private::must_be_display() })
        }
    });
    let private = call.private(Span::call_site());
    quote!(#private::__args_tree!(#(#leaves)*))
}

/// `const_placeholders!`
pub(crate) fn constant(mut call: Call) -> syn::Result<TokenStream> {
    let checked = filled(&mut call)?;
    let (private, template) = (call.private(Span::call_site()), compiled(&call, &checked));
    let mut args = Vec::new();
    for arg in checked.args() {
        if let Some(name) = arg.variable() {
            return Err(arg.error(
                format_args!("the arguments must be constants, and `{name}` is a variable"),
                "use `fmt_placeholders!`, which fills the template at run time",
            ));
        }
        let private = call.private(arg.span());
        args.push(quote_spanned!(generated(arg.span())=> #private::Constant::of(#arg)));
    }
    Ok(constant_text(
        &private,
        &quote! {
            const __SLASHFMT_TEMPLATE: #private::Compiled<'static> = #template;
            const __SLASHFMT_ARGS: &[#private::Constant] = &[#(#args),*];
        },
        &quote!(#private::fill_constant(&__SLASHFMT_TEMPLATE, __SLASHFMT_ARGS)),
    ))
}

/// `template!`
pub(crate) fn unfilled(mut call: Call) -> syn::Result<TokenStream> {
    let checked = Checked::new(call.take()?, None)?;
    let private = call.private(Span::call_site());
    let (source, template) = (&checked.template, compiled(&call, &checked));
    Ok(quote!(const { #private::static_template(#source, #template) }))
}

fn filled(call: &mut Call) -> syn::Result<Checked> {
    Checked::new(call.take()?, Some(call.take_rest()))
}

/// A constant expression of type `Compiled<'static>`.
pub(crate) fn compiled(call: &Call, checked: &Checked) -> TokenStream {
    let Source::Literal { text, slots, .. } = &checked.source else {
        let items = constant::items(call, checked);
        return quote!({ #items __SLASHFMT_COMPILED });
    };
    let private = call.private(Span::call_site());
    let lens = slots.iter().map(|slot| Literal::u32_suffixed(slot.0));
    let arguments = slots.iter().map(|slot| Literal::u16_suffixed(slot.1));
    quote!(#private::Compiled { text: #text, slots: &[#((#lens, #arguments)),*] })
}

/// A constant `&'static str`, from an expression that builds a `Text` of any size.
pub(crate) fn constant_text(
    private: &TokenStream,
    items: &TokenStream,
    text: &TokenStream,
) -> TokenStream {
    quote!({
        #items
        #[allow(long_running_const_eval)]
        const __SLASHFMT_SIZE: #private::usize = #private::Text::<0>::size(&#text);
        #[allow(long_running_const_eval)]
        const __SLASHFMT_TEXT: &#private::str = #private::Text::<__SLASHFMT_SIZE>::as_str(&const { #text });
        __SLASHFMT_TEXT
    })
}

/// Borrows each argument once, in order, and gives `body` a `&[Arg]` of them.
///
/// `Arg` is not `Send`, so none is made until the last argument, which may `.await`, is done. The
/// `let` drops the arguments' temporaries before the caller's own `.await`.
pub(crate) fn with_args(
    call: &Call,
    args: &[Operand],
    body: impl FnOnce(TokenStream) -> TokenStream,
) -> TokenStream {
    // With the user's own span, a missing `Display` is reported on the argument.
    let names: Vec<Ident> = (args.iter().enumerate())
        .map(|(index, arg)| Ident::new(&format!("slashfmt_argument_{index}"), arg.span()))
        .collect();
    let sorted = names.iter().map(|name| {
        let private = call.private(name.span());
        quote_spanned!(generated(name.span())=> #private::Arg::of(#name))
    });
    let borrowed = args.iter().map(|arg| quote_spanned!(generated(arg.span())=> &#arg));
    let body = body(quote!(&[#(#sorted),*]));
    let result = Ident::new("__slashfmt_result", Span::mixed_site());
    quote!(({
        let #result = match (#(#borrowed,)*) { (#(ref #names,)*) => #body };
        #result
    }))
}
