//! Emits the code of one call.

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{quote, quote_spanned};

use super::bind::Bound;
use super::parse::Request;
use crate::input::{Call, Operand, generated};
use crate::template::values::with_borrowed;

pub(super) fn message(call: &Call, request: &Request, bound: &[Bound]) -> TokenStream {
    let Request { id, locale, message, .. } = request;
    let (private, index) =
        (call.private(Span::call_site()), Literal::usize_unsuffixed(message.index));
    let found = match &request.table {
        Some(table) => quote!(#private::locale::Unlisted::<_, #id>::message(#table)),
        None => quote!(#private::locale::MessageAt::<_, #id, #index>::MESSAGE),
    };
    let values: Vec<&Operand> =
        locale.iter().chain(bound.iter().map(|bound| &bound.value)).collect();
    let finish = |body: TokenStream, args: &[TokenStream]| match (args, message.is_html) {
        ([], false) => quote!(#body.text()),
        ([], true) => quote!(#body.markup()),
        (_, false) => quote!(#body.fill(&[#(#args),*])),
        (_, true) => quote!(#body.fill_html(&[#(#args),*])),
    };
    if values.is_empty() {
        return finish(quote!(#found.current()), &[]);
    }

    let text = with_borrowed(&values, |names| {
        let (language, names) = names.split_at(locale.iter().len());
        let mut args = vec![TokenStream::new(); message.parameters.len()];
        let mut spare = Vec::new();
        for (bound, name) in bound.iter().zip(names) {
            for &index in &bound.parameters {
                args[index] =
                    argument(call, name, message.parameters[index].is_counted, message.is_html);
            }
            spare.extend(bound.parameters.is_empty().then_some(name));
        }
        let body = match language {
            [name] => {
                let language = quote_spanned!(name.span()=> *#name);
                quote!(#found.in_locale(#language))
            }
            _ => quote!(#found.current()),
        };
        let text = finish(body, &args);
        // Older compilers would call a spare argument's binding unused.
        if spare.is_empty() { text } else { quote!({ #(let _ = #spare;)* #text }) }
    });
    quote!(#private::must_use(#text))
}

/// The `Arg` or `HtmlArg` for the value that `name` is bound to.
fn argument(call: &Call, name: &Ident, is_counted: bool, is_html: bool) -> TokenStream {
    let (span, private) = (generated(name.span()), call.private(name.span()));
    let arg = match (is_counted, is_html) {
        (true, _) => {
            quote_spanned!(span=> #private::locale::MessageArgument::must_be_number(#name))
        }
        (false, false) => {
            quote_spanned!(span=> #private::locale::MessageArgument::must_be_display(#name))
        }
        (false, true) => {
            return quote_spanned!(span=> #private::locale::MessageArgument::must_be_display_or_markup(#name));
        }
    };
    if is_html { quote_spanned!(span=> #private::HtmlArg::Value(#arg)) } else { arg }
}
