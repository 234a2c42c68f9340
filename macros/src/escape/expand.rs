//! `escaper!` and `escape_for!`

use proc_macro2::{Literal, Span, TokenStream};
use quote::{ToTokens, format_ident, quote};
use slashfmt_runtime::__compiler::Stack;
use slashfmt_runtime::Layer;
use syn::LitStr;

use super::layers::LayerList;
use crate::input::{Call, Operand};

/// `escaper!`
pub(crate) fn escaper(mut call: Call) -> syn::Result<TokenStream> {
    let stack = LayerList::parse(call.take()?)?.stack_within(&[])?;
    let escaper = constant_escaper(&call, &stack);
    Ok(quote!((const { #escaper })))
}

/// `escape_for!`
pub(crate) fn literal(mut call: Call) -> syn::Result<TokenStream> {
    let stack = LayerList::parse(call.take()?)?.stack_within(&[])?;
    let text = call.take()?;
    match text.string("the text")? {
        Some(literal) => escaped_literal(&stack, &text, &literal),
        None => Err(text.error(
            "`escape_for!` takes a string literal",
            "for any other text, write `escaper!([…]).escape(text)`",
        )),
    }
}

pub(crate) fn escaped_literal(
    stack: &Stack,
    operand: &Operand,
    literal: &LitStr,
) -> syn::Result<TokenStream> {
    let text = literal.value();
    if let Some(error) = stack.refusal(text.as_bytes()) {
        return Err(operand.report(format_args!("{error:#}")));
    }
    let mut escaped = String::new();
    stack.write_escaped(&mut escaped, &text).expect("nothing is refused");
    Ok(LitStr::new(&escaped, literal.span()).into_token_stream())
}

/// A constant expression of type `Escaper`, with the stack already composed.
pub(crate) fn constant_escaper(call: &Call, stack: &Stack) -> TokenStream {
    let private = call.private(Span::call_site());
    let layers = stack.layers().iter().map(|&layer| layer_path(&private, layer));
    let mut recipe = String::new();
    stack.write_recipe(&mut recipe).expect("a string takes any text");
    let recipe = Literal::byte_string(recipe.as_bytes());
    quote!({
        #[allow(long_running_const_eval)]
        const __SLASHFMT_TABLE: &#private::Table = &#private::Table::new(&[#(#layers),*], #recipe);
        #private::static_escaper(__SLASHFMT_TABLE)
    })
}

/// A constant expression of type `&'static Escaper`, for a template's argument.
pub(crate) fn shared_escaper(call: &Call, stack: &Stack) -> TokenStream {
    let (private, escaper) = (call.private(Span::call_site()), constant_escaper(call, stack));
    quote!({
        const __SLASHFMT_ESCAPER: &#private::Escaper = &#escaper;
        __SLASHFMT_ESCAPER
    })
}

pub(crate) fn layer_path(private: &TokenStream, layer: Layer) -> TokenStream {
    let name = format_ident!("{}", format!("{layer:?}"));
    quote!(#private::Layer::#name)
}
