//! `fmt_html!`

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{quote, quote_spanned};
use slashfmt_core::html::HtmlContext;
use slashfmt_core::syntax::{ArgumentMode, Compiled};
use slashfmt_places::{Form, Hole, Outline, html_contexts};

use crate::errors::Errors;
use crate::input::{Call, generated};
use crate::template::expand::compiled;
use crate::template::values::{plain_arg, with_each};
use crate::template::{Checked, KnownTemplate, MAX_FAULTS, StyledArgument};

pub(crate) fn expand(mut call: Call) -> syn::Result<TokenStream> {
    let checked = Checked::for_escaping(call.take()?, call.take_rest())?;
    let (private, contexts) = (call.private(Span::call_site()), contexts(&checked)?);
    let (template, contexts) = (compiled(&call, &checked), Literal::byte_string(&contexts));
    let html = with_each(
        &call,
        &checked,
        &argument,
        |args| quote!(#private::format_html(&#template, #contexts, #args)),
    );
    Ok(quote!(#private::must_use(#html)))
}

/// The context of each slot, as a byte.
fn contexts(checked: &Checked) -> syn::Result<Vec<u8>> {
    let known @ KnownTemplate { template, text, slots, .. } = checked.known();
    let mut errors = Errors::default();
    for (slot, field) in checked.slot_fields().enumerate() {
        if field.is_trusted {
            errors.push(checked.slot_error(
                slot,
                "`fmt_html!` does not take `:trusted`",
                "remove it, and the value is escaped for its place; to insert HTML that you trust, write `:raw`",
            ));
        } else if field.reading == ArgumentMode::Path {
            errors.push(checked.slot_error(
                slot,
                "`:path` refuses a path that is not UTF-8, and `fmt_html!` can't fail",
                "remove `:path`, and pass `path.display()` to show it, or check `path.to_str()` first",
            ));
        }
    }
    let holes: Vec<Hole> = checked.fields.iter().map(hole).collect();
    let mut contexts = vec![Ok(HtmlContext::Text); slots.len()];
    let ending = html_contexts(
        &Outline { template: Compiled { text, slots }, holes: &holes },
        &mut contexts,
    );
    // If the last placeholder was refused, a bad ending is usually the same mistake again.
    let ending = ending.err().filter(|_| contexts.last().is_none_or(Result::is_ok));
    let refusals = contexts.iter().filter_map(|context| context.err()).chain(ending);
    for refusal in refusals.take(MAX_FAULTS) {
        let report = refusal.report(known.scanner());
        errors.push(
            checked.template.report(template.annotate(report, refusal.span(known.scanner()).start)),
        );
    }
    errors.finish().map(|()| contexts.into_iter().flatten().map(|context| context as u8).collect())
}

fn hole(field: &StyledArgument) -> Hole {
    let form = match field.reading {
        ArgumentMode::Raw => Form::Raw,
        _ if field.is_list => Form::List,
        _ => Form::Value,
    };
    Hole { form, ..Hole::value(&[]) }
}

/// The `HtmlArg` for one field.
fn argument(call: &Call, field: &StyledArgument, name: &Ident) -> TokenStream {
    let (span, private) = (generated(name.span()), call.private(name.span()));
    if field.is_list {
        let (item, visit) =
            (Ident::new("slashfmt_item", name.span()), Ident::new("visit", Span::mixed_site()));
        let one = argument(call, &field.item(), &item);
        quote_spanned! {span=>
            #private::HtmlArg::List(&|#visit| #private::HtmlArgument::must_be_list(#name, |#item| #visit(#one)))
        }
    } else if field.spec.is_empty() {
        quote_spanned!(span=> #private::HtmlArgument::must_be_display(#name))
    } else {
        let arg = plain_arg(call, field, name);
        quote_spanned!(span=> #private::HtmlArg::Value(#arg))
    }
}
