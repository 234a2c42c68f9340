//! The code for a template's values: its slots, and its arguments, borrowed and ready to print.

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{quote, quote_spanned};
use slashfmt_core::syntax::{Notation, Slot, Style};

use super::arguments::{CallArgument, StyledArgument, access};
use super::check::Checked;
use crate::input::{Call, Operand, generated};

/// A constant expression of type `Compiled<'static>`.
pub(crate) fn compiled(call: &Call, text: &str, slots: &[Slot]) -> TokenStream {
    let private = call.private(Span::call_site());
    let lens = slots.iter().map(|slot| Literal::u32_suffixed(slot.0));
    let arguments = slots.iter().map(|slot| Literal::u16_suffixed(slot.1));
    quote!(#private::Compiled { text: #text, slots: &[#((#lens, #arguments)),*] })
}

/// Borrows each argument once, in order, and gives `body` a `&[Arg]` with an entry for each field.
///
/// `Arg` is not `Send`, so none is made until the last argument, which may `.await`, is done. The
/// `let` drops the arguments' temporaries before the caller's own `.await`.
pub(crate) fn with_args(
    call: &Call,
    checked: &Checked,
    body: impl FnOnce(TokenStream) -> TokenStream,
) -> TokenStream {
    with_each(call, checked, &plain_arg, body)
}

/// Writes the entry for a field, given a name that is bound to its argument behind two references.
pub(crate) type WriteEntry<'a> = &'a dyn Fn(&Call, &StyledArgument, &Ident) -> TokenStream;

/// [`with_args`], with entries of the caller's choice.
pub(crate) fn with_each(
    call: &Call,
    checked: &Checked,
    entry: WriteEntry<'_>,
    body: impl FnOnce(TokenStream) -> TokenStream,
) -> TokenStream {
    with_fields(call, checked, |names| body(entries(call, checked, entry, names)))
}

/// [`with_args`], where `body` gets the name that each field's value is bound to.
pub(crate) fn with_fields(
    call: &Call,
    checked: &Checked,
    body: impl FnOnce(&[Ident]) -> TokenStream,
) -> TokenStream {
    let matched = matched(&borrowed(checked), &arm(call, checked, body));
    if !checked.args.iter().any(|arg| arg.may_be_iterator) {
        return matched;
    }
    let private = call.private(Span::call_site());
    quote!(({
        use #private::list::*;
        #matched
    }))
}

/// Borrows `values` as [`with_args`] does, and gives `body` the name that each is bound to.
#[cfg(feature = "catalog")]
pub(crate) fn with_borrowed(
    values: &[&Operand],
    body: impl FnOnce(&[Ident]) -> TokenStream,
) -> TokenStream {
    let names = names(values.iter().copied());
    let body = body(&names);
    let borrowed = values.iter().map(|value| quote_spanned!(generated(value.span())=> &#value));
    matched(&quote!((#(#borrowed,)*)), &quote!((#(ref #names,)*) => #body))
}

fn matched(borrowed: &TokenStream, arm: &TokenStream) -> TokenStream {
    let result = Ident::new("__slashfmt_result", Span::mixed_site());
    quote!(({
        let #result = match #borrowed { #arm };
        #result
    }))
}

/// A tuple of references to the arguments.
pub(super) fn borrowed(checked: &Checked) -> TokenStream {
    let borrowed = checked.args.iter().map(|CallArgument { value, may_be_iterator, .. }| {
        let span = generated(value.span());
        match may_be_iterator {
            true => quote_spanned!(span=> &#value.__slashfmt_list()),
            false => quote_spanned!(span=> &#value),
        }
    });
    quote!((#(#borrowed,)*))
}

/// A `&[…]` with the entry for each field.
pub(super) fn entries(
    call: &Call,
    checked: &Checked,
    entry: WriteEntry<'_>,
    names: &[Ident],
) -> TokenStream {
    let entries = checked.fields.iter().zip(names).map(|(field, name)| entry(call, field, name));
    quote!(&[#(#entries),*])
}

/// The arm of a `match` on what [`borrowed`] gives. `body` gets a name for each field.
pub(super) fn arm(
    call: &Call,
    checked: &Checked,
    body: impl FnOnce(&[Ident]) -> TokenStream,
) -> TokenStream {
    let names = names(checked.args.iter().map(|arg| &arg.value));
    let (mut bindings, mut by_field) = (TokenStream::new(), Vec::new());
    for (index, field) in checked.fields.iter().enumerate() {
        let mut name = names[field.argument].clone();
        if !field.members.is_empty() {
            let (own, access) = (
                Ident::new(&format!("slashfmt_field_{index}"), name.span()),
                access(&field.members, name.span()),
            );
            bindings.extend(quote_spanned!(generated(name.span())=> let #own = &&#name #access;));
            name = own;
        }
        by_field.push(name);
    }
    let body = body(&by_field);

    let mut counts: Vec<usize> =
        checked.fields.iter().flat_map(|field| [field.width, field.precision]).flatten().collect();
    counts.sort_unstable();
    counts.dedup();
    for index in counts {
        let (name, count) = (&names[index], count_name(index));
        let private = call.private(name.span());
        let value = quote_spanned!(name.span()=> *#name);
        bindings.extend(
            quote_spanned!(generated(name.span())=> let #count: &#private::usize = #value;),
        );
    }
    if bindings.is_empty() {
        quote!((#(ref #names,)*) => #body)
    } else {
        quote!((#(ref #names,)*) => { #bindings #body })
    }
}

/// A variable's name for each value. It has the value's span, so that rustc reports a missing trait
/// on the user's argument.
fn names<'a>(values: impl Iterator<Item = &'a Operand>) -> Vec<Ident> {
    (values.enumerate())
        .map(|(index, value)| Ident::new(&format!("slashfmt_argument_{index}"), value.span()))
        .collect()
}

fn count_name(argument: usize) -> Ident {
    Ident::new(&format!("slashfmt_count_{argument}"), Span::mixed_site())
}

/// The `Arg` for one field. A spec goes to `format_args!`, which checks the trait and prints the
/// types that have no fast path.
pub(crate) fn plain_arg(call: &Call, field: &StyledArgument, name: &Ident) -> TokenStream {
    let (span, private) = (generated(name.span()), call.private(name.span()));
    if field.spec.is_empty() {
        return quote_spanned!(span=> #private::Argument::must_be_display(#name));
    }
    let notation = Style(field.style).notation();
    // One reference stays, so that the value may be unsized. Only `:p` would print that reference.
    let value = match notation {
        Notation::Pointer => quote_spanned!(name.span()=> **#name),
        _ => quote_spanned!(name.span()=> *#name),
    };
    let mut spec = Literal::string(&format!("{{:{}}}", field.spec));
    spec.set_span(span);
    let (bits, mut counts) = (Literal::u64_unsuffixed(field.style), TokenStream::new());
    let mut style = quote_spanned!(span=> #private::Style(#bits));
    for (key, argument) in [("width", field.width), ("precision", field.precision)] {
        if let Some(count) = argument.map(count_name) {
            let (is_width, key) = (key == "width", Ident::new(key, span));
            counts.extend(quote_spanned!(span=> , #key = *#count));
            style.extend(quote_spanned!(span=> .with_count(#is_width, #count)));
        }
    }
    let printed = quote_spanned!(span=> #private::format_args!(#spec, #value #counts));
    match notation {
        Notation::Debug | Notation::DebugLowerHex | Notation::DebugUpperHex | Notation::Pointer
            if Style(field.style).width() == 0 && field.width.is_none() =>
        {
            quote_spanned!(span=> #private::Arg::Other(&#printed))
        }
        _ => quote_spanned!(span=> #private::Styled::EMPTY.of(#name, #style, #printed)),
    }
}
