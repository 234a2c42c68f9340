//! `escaper!` and `escape_for!`

use proc_macro2::{Literal, Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use slashfmt_core::escape::{Stack, table_sizes};
use syn::LitStr;

use super::layers::LayerList;
use crate::input::{Call, Operand, generated};
use crate::template::constant::constant_text;

/// `escaper!`
pub(crate) fn escaper(mut call: Call) -> syn::Result<TokenStream> {
    let stack = LayerList::parse(call.take()?)?.stack_within(&[])?;
    let shared = shared(&call, &stack);
    Ok(quote!((const { #shared::VALUE })))
}

/// `escape_for!`
pub(crate) fn literal(mut call: Call) -> syn::Result<TokenStream> {
    let stack = LayerList::parse(call.take()?)?.stack_within(&[])?;
    let text = call.take()?;
    match text.string("the text")? {
        Some(literal) => escaped_literal(&stack, &text, &literal),
        None if text.is_const_block() => {
            let (private, span) = (call.private(Span::call_site()), generated(text.span()));
            let (at_text, code) = (call.private(span), Literal::u64_unsuffixed(stack.code()));
            let items = quote!(const __SLASHFMT_SOURCE: &#private::str = #text;);
            let escaped = quote_spanned!(span=> #at_text::escape_constant_for(#code, __SLASHFMT_SOURCE));
            Ok(constant_text(&private, &items, &escaped))
        }
        None => Err(text.error(
            "`escape_for!` takes a string literal or a constant",
            "for a constant, write `const { TEXT }`; for any other text, `escaper!([…]).escape(text)`",
        )),
    }
}

pub(crate) fn escaped_literal(
    stack: &Stack,
    operand: &Operand,
    literal: &LitStr,
) -> syn::Result<TokenStream> {
    let text = literal.value();
    let mut escaped = String::new();
    stack
        .write_escaped(&mut escaped, &text)
        .map_err(|error| operand.report(format_args!("{error:#}")))?;
    Ok(LitStr::new(&escaped, literal.span()).into_token_stream())
}

/// The type `Shared<…>` for this stack. All call sites that name it share one escaper's tables.
pub(crate) fn shared(call: &Call, stack: &Stack) -> TokenStream {
    let (private, (pool, tables)) = (call.private(Span::call_site()), table_sizes(stack));
    let (code, pool) = (Literal::u64_unsuffixed(stack.code()), Literal::usize_unsuffixed(pool));
    let tables = (tables != 1).then(|| Literal::usize_unsuffixed(tables));
    quote!(#private::Shared::<#code, #pool, #tables>)
}
