//! The code that `fmt_escaped!` and `write_escaped!` expand to.

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{quote, quote_spanned};
use slashfmt_core::escape::Layer;
use slashfmt_core::syntax::ArgumentMode;
use slashfmt_places::Place;
use syn::ext::IdentExt;

use super::check::EscapedTemplate;
use super::places;
use super::types::{self, Required};
use crate::escape::expand::shared_escaper;
use crate::input::{Call, generated};
use crate::template::StyledArgument;
use crate::template::expand::{compiled, destination, write_to};
use crate::template::values::{plain_arg, with_each};

/// `fmt_escaped!`
pub(crate) fn format(mut call: Call) -> syn::Result<TokenStream> {
    let escaped = EscapedTemplate::new(&mut call)?;
    let private = call.private(Span::call_site());
    let is_html = escaped.holes.iter().all(|hole| hole.stack.layers() == [Layer::Html]);
    expand(&call, &escaped, |args, is_unguarded| {
        if is_html && is_unguarded {
            quote!(#private::format_escaped_html(#args))
        } else {
            quote!(#private::format_escaped(#args))
        }
    })
}

/// `write_escaped!`
pub(crate) fn write(mut call: Call) -> syn::Result<TokenStream> {
    let destination = destination(&mut call, "write_escaped!(out, [Html], \"{1}\", value)")?;
    let escaped = EscapedTemplate::new(&mut call)?;
    expand(&call, &escaped, |args, _| {
        write_to(&call, &destination, "__slashfmt_write_escaped", &args)
    })
}

/// `body` is given the template, the insertions and the arguments, with commas between them, and
/// whether it is known that no place has a guard.
fn expand(
    call: &Call,
    escaped: &EscapedTemplate,
    body: impl FnOnce(TokenStream, bool) -> TokenStream,
) -> syn::Result<TokenStream> {
    let (checked, places) = (&escaped.checked, places::check(escaped)?);
    let types = types::by_field(escaped, &places);
    let entry = |call: &Call, field: &StyledArgument, name: &Ident| {
        inserted(call, field, name, &types[checked.fields.partition_point(|other| other < field)])
    };
    Ok(with_each(call, checked, &entry, |args| {
        let insertions = (checked.known().slots.iter().zip(&places))
            .map(|(slot, place)| insertion(call, escaped, slot.1.into(), place));
        let template = compiled(call, checked);
        body(
            quote!(&#template, &[#(#insertions),*], #args),
            places.iter().all(|place| place.guard().is_none()),
        )
    }))
}

/// The `Inserted` for one field. `types` are those that its places require, each with its report.
fn inserted(
    call: &Call,
    field: &StyledArgument,
    name: &Ident,
    types: &[(Required, String)],
) -> TokenStream {
    let (span, private) = (generated(name.span()), call.private(name.span()));
    if field.is_list {
        let (item, visit) =
            (Ident::new("slashfmt_item", name.span()), Ident::new("visit", Span::mixed_site()));
        let one = inserted(call, &field.item(), &item, types);
        return quote_spanned! {span=>
            #private::Inserted::List(&|#visit| #private::EscapedArgument::must_be_list(#name, |#item| #visit(#one)))
        };
    }
    let arg = match field.reading {
        ArgumentMode::Path => {
            return quote_spanned!(span=> #private::EscapedArgument::must_be_path(#name));
        }
        _ if field.spec.is_empty() => {
            quote_spanned!(span=> #private::EscapedArgument::must_be_display(#name))
        }
        _ => plain_arg(call, field, name),
    };
    let one = quote_spanned!(span=> #private::Inserted::One(#arg));
    if types.is_empty() {
        return one;
    }
    // In a block, the temporaries of a value with a spec would be dropped too early.
    let checks = types.iter().map(|(required, report)| types::check(call, name, *required, report));
    quote_spanned!(span=> (#one, #(#checks),*).0)
}

/// A constant expression of type `Insertion<'static>`.
fn insertion(call: &Call, escaped: &EscapedTemplate, field: usize, place: &Place) -> TokenStream {
    let (private, argument) =
        (call.private(Span::call_site()), escaped.checked.fields[field].argument);
    let escaper = shared_escaper(call, &escaped.holes[field].stack);
    let label = match &escaped.checked.args[argument].name {
        Some(name) => {
            let name = name.unraw().to_string();
            quote!(#private::Label::Name(#name))
        }
        None => {
            let number = Literal::usize_unsuffixed(argument);
            quote!(#private::Label::Number(#number))
        }
    };
    let guard = match place.guard() {
        Some(guard) => {
            let (rule, data) = (
                Ident::new(guard.rule.name, Span::call_site()),
                Literal::u64_unsuffixed(guard.data),
            );
            quote!(#private::Option::Some(#private::Guard { rule: &#private::guards::#rule, data: #data }))
        }
        None => quote!(#private::Option::None),
    };
    let (in_query, separator) =
        (place.in_query, escaped.holes[field].separator().unwrap_or_default());
    quote!(#private::Insertion { escaper: #escaper, label: #label, guard: #guard, in_query: #in_query, separator: #separator })
}
