//! The code that `fmt_escaped!` and `write_escaped!` expand to.

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{quote, quote_spanned};
use slashfmt_core::escape::{Layer, SedLiteral, Stack};
use slashfmt_core::guards::Guard;
use slashfmt_core::syntax::ArgumentMode;
use slashfmt_places::{Place, Verdict, read_places};

use super::check::EscapedTemplate;
use super::places;
use super::types::{self, Required};
use crate::escape::expand::shared;
use crate::input::{Call, generated};
use crate::template::expand::{destination, write_to};
use crate::template::values::{compiled, plain_arg, with_each};
use crate::template::{Checked, StyledArgument};

/// What an expansion writes: a compiled template, and what to do at each of its slots.
pub(super) struct Output {
    pub(super) text: String,
    pub(super) slots: Vec<(u32, u16)>,
    pub(super) escapes: Vec<(Stack, Option<SedLiteral>)>,
    places: Vec<Place>,
}

impl Output {
    /// The template as it is written, with the layers that the caller names.
    pub(super) fn unchanged(escaped: &EscapedTemplate, places: Vec<Place>) -> Self {
        let known = escaped.checked.known();
        let escapes =
            known.slots.iter().map(|slot| (escaped.holes[usize::from(slot.1)].stack, None));
        Self {
            text: known.text.clone(),
            slots: known.slots.clone(),
            escapes: escapes.collect(),
            places,
        }
    }

    fn checked(escaped: &EscapedTemplate) -> syn::Result<Self> {
        places::check(escaped, read_places).map(|(places, ())| Self::unchanged(escaped, places))
    }
}

/// `fmt_escaped!`
pub(crate) fn format(mut call: Call) -> syn::Result<TokenStream> {
    let escaped = EscapedTemplate::new(&mut call)?.consuming_iterators();
    let (private, output) = (call.private(Span::call_site()), Output::checked(&escaped)?);
    let is_html = escaped.holes.iter().all(|hole| hole.stack.layers() == [Layer::Html]);
    // Such a guard refuses only what a spec has changed, which does not take the quick path.
    let takes_any = |place: &Place| {
        matches!(place.verdict, Verdict::Safe | Verdict::Integer(_, Guard { data: 0, .. }))
    };
    Ok(expand(&call, &escaped, &output, |args| {
        if is_html && output.places.iter().all(takes_any) {
            quote!(#private::format_escaped_html(#args))
        } else {
            quote!(#private::format_escaped(#args))
        }
    }))
}

/// `write_escaped!`
pub(crate) fn write(mut call: Call) -> syn::Result<TokenStream> {
    let destination = destination(&mut call, "write_escaped!(out, [Html], \"{1}\", value)")?;
    let escaped = EscapedTemplate::new(&mut call)?;
    Ok(expand(&call, &escaped, &Output::checked(&escaped)?, |args| {
        write_to(&call, &destination, "__slashfmt_write_escaped", &args)
    }))
}

/// `body` is given the template, the insertions, the labels and the arguments, with commas
/// between them.
pub(super) fn expand(
    call: &Call,
    escaped: &EscapedTemplate,
    output: &Output,
    body: impl FnOnce(TokenStream) -> TokenStream,
) -> TokenStream {
    let (checked, types) = (&escaped.checked, types::by_field(escaped, &output.places));
    let entry = |call: &Call, field: &StyledArgument, name: &Ident| {
        inserted(call, field, name, &types[checked.fields.partition_point(|other| other < field)])
    };
    with_each(call, checked, &entry, |args| {
        let insertions = (0..output.slots.len()).map(|slot| insertion(call, escaped, output, slot));
        let template = compiled(call, &output.text, &output.slots);
        let template = checked.known().template.watched(call, &checked.template, template);
        let labels = labels(checked, output);
        body(quote!(&#template, &[#(#insertions),*], #labels, #args))
    })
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
fn insertion(call: &Call, escaped: &EscapedTemplate, output: &Output, slot: usize) -> TokenStream {
    let (field, place, (stack, sed)) =
        (usize::from(output.slots[slot].1), &output.places[slot], &output.escapes[slot]);
    let (private, shared) = (call.private(Span::call_site()), shared(call, stack));
    let mut fields = TokenStream::new();
    if let Some(guard) = place.guard() {
        let rule = Ident::new(guard.rule.name, Span::call_site());
        let data = Literal::u64_unsuffixed(guard.data);
        let guard = quote!(#private::Guard { rule: &#private::guards::#rule, data: #data });
        fields.extend(quote!(guard: #private::Option::Some(#guard),));
    }
    if let Some(SedLiteral { part, delimiter }) = sed {
        let part = Ident::new(&format!("{part:?}"), Span::call_site());
        let sed =
            quote!(#private::SedLiteral { part: #private::SedPart::#part, delimiter: #delimiter });
        fields.extend(quote!(sed: #private::Option::Some(#sed),));
    }
    if place.in_query {
        fields.extend(quote!(in_query: true,));
    }
    if escaped.checked.fields[field].is_list
        && let Some(own) = escaped.holes[field].separator()
    {
        // Each shell halves the backslashes before the space.
        let backslashes = "\\".repeat((1 << place.separator_depth) - 1);
        let separator = backslashes + if place.is_spaced { " " } else { own };
        fields.extend(quote!(separator: #separator,));
    }
    match fields.is_empty() {
        true => quote!(#shared::PLAIN),
        false => quote!(#private::Insertion { #fields ..#shared::PLAIN }),
    }
}

/// The name or the position of each slot's argument, with spaces between them.
fn labels(checked: &Checked, output: &Output) -> String {
    let label = |field: usize| {
        checked.label(field).unwrap_or_else(|| checked.fields[field].argument.to_string())
    };
    output.slots.iter().map(|slot| label(slot.1.into())).collect::<Vec<_>>().join(" ")
}
