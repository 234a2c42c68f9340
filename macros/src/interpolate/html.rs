//! `fmt_html!` and `write_html!`

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{quote, quote_spanned};
use slashfmt_core::html::{HtmlContext, HtmlSlot};
use slashfmt_core::syntax::{ArgumentMode, Compiled, SlotBuilder};
use slashfmt_places::{Form, Hole, HtmlPlace, HtmlRefusal, HtmlType, Outline, html_places};

use super::types::{self, Required};
use crate::errors::Errors;
use crate::input::{Call, generated};
use crate::template::expand::destination;
use crate::template::values::{compiled, plain_arg, with_fields};
use crate::template::{Checked, KnownTemplate, MAX_FAULTS, StyledArgument};

pub(crate) fn format(mut call: Call) -> syn::Result<TokenStream> {
    let private = call.private(Span::call_site());
    let html = expand(&mut call, |args, has_open| match has_open {
        true => quote!(#private::start_html(#args)),
        false => quote!(#private::format_html(#args)),
    })?;
    Ok(quote!(#private::must_use(#html)))
}

pub(crate) fn write(mut call: Call) -> syn::Result<TokenStream> {
    let page = destination(&mut call, "write_html!(page, \"<li>{1}</li>\", value)")?;
    let (span, private) = (generated(page.span()), call.private(page.span()));
    expand(&mut call, |args, _| {
        quote_spanned! {span=> {
            use #private::markup_destination::*;
            #private::write_html(#page.must_be_markup_from_fmt_html(), #args)
        }}
    })
}

/// `body` is given the template, its stored `HtmlSlot`s and the arguments, with commas between them;
/// and whether the template leaves an element open.
fn expand(
    call: &mut Call,
    body: impl FnOnce(TokenStream, bool) -> TokenStream,
) -> syn::Result<TokenStream> {
    let checked = Checked::for_escaping(call.take()?, call.take_rest())?.consuming_iterators();
    let (call, (places, has_open)) = (&*call, places(&checked)?);
    let known = checked.known();
    Ok(with_fields(call, &checked, |names| {
        let mut page = Page::default();
        let mut parts = Compiled { text: &known.text, slots: &known.slots }.parts();
        let mut closing = 0;
        for (slot, place) in places.iter().enumerate() {
            let (before, field) = parts.next_part().expect("each slot is a part");
            let (before, name) = (&before[closing..], &names[field]);
            let [opening, quote] = place.omitted.unwrap_or_default();
            let (text, attribute) = before.split_at(before.len() - opening);
            page.text += text;
            page.placeholder(call, &checked, (slot, place), name, attribute, quote);
            closing = quote;
        }
        page.text += &parts.rest()[closing..];
        let template = compiled(call, &page.text, &page.slots);
        let template = known.template.watched(call, &checked.template, template);
        let (stored, args) = (Literal::byte_string(&page.stored), page.args);
        body(quote!(&#template, #stored, &[#(#args),*]), has_open)
    }))
}

/// The template that is filled. An attribute that may be left out is no longer a part of its text,
/// and each slot has an argument of its own.
#[derive(Default)]
struct Page {
    text: String,
    builder: SlotBuilder,
    slots: Vec<(u32, u16)>,
    stored: Vec<u8>,
    args: Vec<TokenStream>,
}

impl Page {
    fn push(&mut self, slot: HtmlSlot, arg: TokenStream) {
        self.slots.push(self.builder.slot(self.text.len(), self.args.len() as u16));
        self.stored.push(slot.to_byte());
        self.args.push(arg);
    }

    /// `attribute` is the text that goes with the placeholder, up to its opening quote, of which it
    /// has `quotes`.
    fn placeholder(
        &mut self,
        call: &Call,
        checked: &Checked,
        (slot, place): (usize, &HtmlPlace),
        name: &Ident,
        attribute: &str,
        quotes: usize,
    ) {
        let field = &checked.fields[usize::from(checked.known().slots[slot].1)];
        let (span, private) = (generated(name.span()), call.private(name.span()));
        let check = match place.requirement(slot) {
            Some((HtmlType::Bool, _)) => {
                let (attribute, _) = attribute.rsplit_once('=').expect("it has a value");
                let attribute = attribute.trim_ascii_end();
                let flag =
                    quote_spanned!(span=> #private::HtmlArgument::must_be_bool(#name, #attribute));
                return self.push(place.slot, flag);
            }
            Some((required, refusal)) => {
                Some((Required::of(required), report(checked.known(), &refusal)))
            }
            None => None,
        };
        let raw = |text: &str| quote_spanned!(span=> #private::HtmlArgument::must_be_option(#name, #text));
        if !field.is_optional {
            return self.push(place.slot, checked_argument(call, field, name, check));
        }
        // The value is a list of at most one item.
        self.push(HtmlSlot::new(HtmlContext::Raw), raw(attribute));
        self.push(
            place.slot,
            list(call, name, "if_some", |item| checked_argument(call, field, item, check)),
        );
        self.push(HtmlSlot::new(HtmlContext::Raw), raw(&attribute[attribute.len() - quotes..]));
    }
}

fn report(known: &KnownTemplate, refusal: &HtmlRefusal) -> String {
    known.template.annotate(refusal.report(known.scanner()), refusal.span(known.scanner()).start)
}

/// The place of each slot, and whether the template leaves an element open.
fn places(checked: &Checked) -> syn::Result<(Vec<HtmlPlace>, bool)> {
    let known @ KnownTemplate { text, slots, .. } = checked.known();
    let mut errors = Errors::default();
    for (slot, field) in checked.slot_fields().enumerate() {
        let (summary, help) = match field.reading {
            ArgumentMode::Path => (
                "`:path` refuses a path that is not UTF-8, and `fmt_html!` can't fail",
                "remove `:path`, and pass `path.display()` to show it, or check `path.to_str()` first",
            ),
            ArgumentMode::Json if !cfg!(feature = "serde") => (
                "`:json` needs slashfmt's feature `serde`",
                "add it to slashfmt's `features` in Cargo.toml",
            ),
            _ if field.is_optional && field.is_list => (
                "a placeholder can't have both `?` and `...`",
                "remove the `?`; an empty list gives an empty value",
            ),
            _ => continue,
        };
        errors.push(checked.slot_error(slot, summary, help));
    }
    if slots.len() > usize::from(u16::MAX) / 3 {
        errors.push(
            checked.template.error("the template has more than 21,845 placeholders", "split it"),
        );
    }
    let holes: Vec<Hole> = checked.fields.iter().map(hole).collect();
    let page = html_places(&Outline { template: Compiled { text, slots }, holes: &holes });
    let has_open = matches!(page.ending, Ok(true));
    // If the last placeholder was refused, a bad ending is usually the same fault again.
    let ending = page.ending.err().filter(|_| page.places.last().is_none_or(Result::is_ok));
    let refused = |refusal: &HtmlRefusal| checked.template.report(report(known, refusal));
    let judged = page.places.iter().zip(checked.slot_fields()).enumerate();
    let faults = judged.filter_map(|(slot, (place, field))| {
        let is_in_code = page.in_code.binary_search(&slot).is_ok();
        own_braces(checked, slot, place.as_ref().ok(), is_in_code).or_else(|| match place {
            Ok(place) => {
                let (required, refusal) = place.requirement(slot)?;
                types::is_seen_to_differ(checked, field, Required::of(required))
                    .then(|| refused(&refusal))
            }
            Err(refusal) => Some(refused(refusal)),
        })
    });
    faults
        .chain(ending.as_ref().map(refused))
        .take(MAX_FAULTS)
        .for_each(|fault| errors.push(fault));
    errors.finish().map(|()| (page.places.into_iter().flatten().collect(), has_open))
}

/// The error for braces that look like the page's own: CSS's `{margin:0}`, or JavaScript's `{top:1}`
/// and `${name}`.
fn own_braces(
    checked: &Checked,
    slot: usize,
    place: Option<&HtmlPlace>,
    is_in_code: bool,
) -> Option<syn::Error> {
    use HtmlContext::{Expression, JsonExpression, Number, Style};
    let known = checked.known();
    let (template, span) = (known.template.as_str(), known.spans[slot].clone());
    let field = &checked.fields[usize::from(known.slots[slot].1)];
    let (inside, spec) = (&template[span.start + 1..span.end - 1], &field.spec);
    let is_integer = spec.parse::<u16>().is_ok_and(|number| number.to_string() == *spec);
    let is_own = match place.map(|place| place.slot.context) {
        None if is_in_code && template[..span.start].ends_with('$') => true,
        Some(Expression | JsonExpression) => is_integer,
        Some(Style) => false,
        Some(Number) if is_in_code => {
            is_integer
                || spec.starts_with('.') && !template[..span.start].trim_end().ends_with([':', '('])
        }
        _ => is_in_code && is_integer,
    };
    (is_own && checked.args[field.argument].is_captured).then(|| {
        checked.slot_error(
            slot,
            &format!("`{{{inside}}}` is a placeholder, but looks like a part of the page's own code"),
            &format!("write `\\{{{inside}\\}}` to keep the braces; for a Rust value, pass it as an argument"),
        )
    })
}

fn hole(field: &StyledArgument) -> Hole {
    let form = match field.reading {
        ArgumentMode::Raw => Form::Raw,
        _ if field.is_list => Form::List,
        _ => Form::Value,
    };
    let (is_trusted, is_optional) = (field.is_trusted, field.is_optional);
    Hole {
        form,
        is_trusted,
        is_optional,
        is_json: field.reading == ArgumentMode::Json,
        ..Hole::value(&[])
    }
}

/// An `HtmlArg::List` of what `method` finds in `name`. `one` gives the `HtmlArg` for an item.
fn list(
    call: &Call,
    name: &Ident,
    method: &str,
    one: impl FnOnce(&Ident) -> TokenStream,
) -> TokenStream {
    let (span, private) = (generated(name.span()), call.private(name.span()));
    let (item, visit) =
        (Ident::new("slashfmt_item", name.span()), Ident::new("visit", Span::mixed_site()));
    let (one, method) = (one(&item), Ident::new(method, span));
    quote_spanned! {span=>
        #private::HtmlArg::List(&|#visit| #private::HtmlArgument::#method(#name, |#item| #visit(#one)))
    }
}

/// [`argument`], with a check of its type and the report for any other.
fn checked_argument(
    call: &Call,
    field: &StyledArgument,
    name: &Ident,
    check: Option<(Required, String)>,
) -> TokenStream {
    let arg = argument(call, field, name);
    let Some((required, report)) = check else { return arg };
    let check = types::check(call, name, required, &report);
    // In a block, the temporaries of a value with a spec would be dropped too early.
    quote_spanned!(generated(name.span())=> (#arg, #check).0)
}

/// The `HtmlArg` for one field.
fn argument(call: &Call, field: &StyledArgument, name: &Ident) -> TokenStream {
    let (span, private) = (generated(name.span()), call.private(name.span()));
    if field.is_list {
        list(call, name, "must_be_list", |item| argument(call, &field.item(), item))
    } else if field.reading == ArgumentMode::Json {
        quote_spanned!(span=> #private::HtmlArg::Json(&#private::HtmlArgument::must_be_serialize(#name)))
    } else if field.spec.is_empty() {
        quote_spanned!(span=> #private::HtmlArgument::must_be_display(#name))
    } else {
        let arg = plain_arg(call, field, name);
        quote_spanned!(span=> #private::HtmlArg::Value(#arg))
    }
}
