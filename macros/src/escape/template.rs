//! `fmt_escaped!`

use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};
use slashfmt_runtime::__compiler::{
    Compiled, LAYERS, QuotedPlaceholders, Stack, in_argument, wrapper,
};
use slashfmt_runtime::Layer;
use syn::Lit;
use syn::ext::IdentExt;

use super::expand::{constant_escaper, layer_path};
use super::layers::LayerList;
use crate::errors::Errors;
use crate::input::{Call, Operand, generated};
use crate::template::expand::compiled;
use crate::template::values::with_args;
use crate::template::{Checked, Field, MAX_FAULTS, Source, constant};

/// How one argument is escaped.
#[derive(Clone, Copy)]
struct Escaping {
    stack: Stack,
    /// The layer that puts it in quotes.
    wrapper: Option<Layer>,
}

pub(crate) fn expand(mut call: Call) -> syn::Result<TokenStream> {
    let outer = LayerList::parse(call.take()?)?;
    let common = escaping(&outer, &[])?;
    let template = call.take()?;
    // Each argument is followed by its own layers, or by nothing.
    let operands = call.take_rest();
    let (pairs, _) = operands.as_chunks();

    let mut errors = Errors::default();
    let args = pairs.iter().map(|[arg, _]| arg.clone()).collect();
    let checked = errors.keep(Checked::new(template, args));
    let escapings: Vec<Option<Escaping>> = (0..=u16::MAX)
        .zip(pairs)
        .map(|(argument, [arg, own])| errors.keep(check_argument(&outer, argument, arg, own)))
        .collect();
    if outer.layers.is_empty() {
        refuse_forgotten_layers(pairs, &mut errors);
    }
    // A captured name has no layers of its own.
    let of_field = |field: &Field| escapings.get(field.argument).copied().unwrap_or(Some(common));
    let escapings: Vec<Option<Escaping>> =
        checked.iter().flat_map(|checked| &checked.fields).map(of_field).collect();
    let wrappers: Vec<Option<Layer>> =
        escapings.iter().map(|escaping| escaping.as_ref()?.wrapper).collect();
    if let Some(checked) = &checked {
        let mut variables = Errors::default();
        check_captures(checked, &outer, &escapings, &mut variables);
        if errors.keep(variables.finish()).is_some() {
            check_quoting(checked, &wrappers, &mut errors);
        }
    }
    errors.finish()?;

    let checked = checked.expect("there was no error");
    let private = call.private(Span::call_site());
    let template = match checked.source {
        Source::Literal { .. } => compiled(&call, &checked),
        Source::Constant => checked_constant(&call, &checked, &wrappers),
    };
    let escapers =
        escapers(&call, &checked, escapings.iter().flatten().map(|escaping| escaping.stack));
    Ok(with_args(
        &call,
        &checked,
        |args| quote!(#private::format_escaped(&#template, #escapers, #args)),
    ))
}

fn escaping(list: &LayerList, outer: &[Layer]) -> syn::Result<Escaping> {
    let stack = list.stack_within(outer)?;
    Ok(Escaping { stack, wrapper: wrapper(&stack).map_err(|error| list.error(&error))? })
}

fn check_argument(
    outer: &LayerList,
    argument: u16,
    arg: &Operand,
    own: &Operand,
) -> syn::Result<Escaping> {
    let escaping = match own.tokens() {
        [] => escaping(outer, &[])?,
        _ => escaping(&LayerList::parse(own.clone())?, &outer.layers)?,
    };
    let text = match arg.assignment().map_or_else(|| arg.literal(), |(_, value)| value.literal()) {
        Some(Lit::Str(text)) => text.value(),
        Some(Lit::Char(c)) => c.value().into(),
        _ => return Ok(escaping),
    };
    match escaping.stack.refusal(text.as_bytes()) {
        Some(error) => Err(arg.report(format_args!("{:#}", in_argument(error, argument)))),
        None => Ok(escaping),
    }
}

/// With no layers in common, an argument that lacks the `=> […]` of the others would go in raw.
fn refuse_forgotten_layers(pairs: &[[Operand; 2]], errors: &mut Errors) {
    let is_bare = |[_, own]: &&[Operand; 2]| own.tokens().is_empty();
    if !pairs.iter().all(|pair| is_bare(&pair)) {
        for [arg, _] in pairs.iter().filter(is_bare) {
            errors.push(arg.error(
                "this argument has no layer, so it would not be escaped",
                "add its layers, as in `value => [PosixShell]`, or `=> []` if it is trusted",
            ));
        }
    }
}

/// Refuses `${HOME}` where it is surely the interpreter's variable, and a capture with no layer.
fn check_captures(
    checked: &Checked,
    outer: &LayerList,
    escapings: &[Option<Escaping>],
    errors: &mut Errors,
) {
    use Layer::{Backticks, PerlString, PosixShell, PosixShellDoubleQuoted};

    let Source::Literal { template, spans, .. } = &checked.source else { return };
    let mut stacks = escapings.iter().flatten().flat_map(|escaping| escaping.stack.layers());
    let has_variables = stacks
        .any(|layer| matches!(layer, PosixShell | PosixShellDoubleQuoted | Backticks | PerlString));
    for (slot, field) in checked.slot_fields().enumerate() {
        let (span, arg) = (&spans[slot], &checked.args[field.argument]);
        let inside = &template[span.start + 1..span.end - 1];
        if arg.is_captured && has_variables && template[..span.start].ends_with('$') {
            let problem = format!("`${{{inside}}}` would insert a Rust value after a `$`");
            let help = format!(
                "write `$\\{{{inside}\\}}` for the interpreter's own variable, or remove the `$` to insert the Rust value"
            );
            errors.push(checked.slot_error(slot, &problem, &help));
        } else if let (true, [], Some(name)) = (arg.is_captured, &outer.layers[..], &arg.name) {
            let name = name.unraw();
            let problem =
                format!("`{name}` is captured, so it has no layer and would not be escaped");
            let help = format!("pass it with its layers, as in `{name} = {name} => [PosixShell]`");
            errors.push(checked.slot_error(slot, &problem, &help));
        }
    }
}

fn distinct(wrappers: &[Option<Layer>]) -> impl Iterator<Item = Layer> {
    LAYERS.into_iter().filter(|&layer| wrappers.contains(&Some(layer)))
}

fn check_quoting(checked: &Checked, wrappers: &[Option<Layer>], errors: &mut Errors) {
    let Source::Literal { template, text, slots, .. } = &checked.source else { return };
    for layer in distinct(wrappers) {
        QuotedPlaceholders::new(layer, Compiled { text, slots })
            .filter(|quoted| wrappers[usize::from(quoted.argument)] == Some(layer))
            .take(MAX_FAULTS)
            .for_each(|quoted| errors.push(checked.template.report(quoted.report(template))));
    }
}

/// A constant template, with its quoting left to constant evaluation to check.
fn checked_constant(call: &Call, checked: &Checked, wrappers: &[Option<Layer>]) -> TokenStream {
    let span = generated(checked.template.span());
    let (private, items) = (call.private(span), constant::items(call, checked));
    let checks = distinct(wrappers).map(|layer| {
        let wrapped = wrappers.iter().map(|&wrapper| wrapper == Some(layer));
        let layer = layer_path(&private, layer);
        quote_spanned! {span=>
            #[allow(long_running_const_eval)]
            const _: () = #private::assert_unquoted(__SLASHFMT_SOURCE, __SLASHFMT_COMPILED, #layer, &[#(#wrapped),*]);
        }
    });
    quote!({ #items #(#checks)* __SLASHFMT_COMPILED })
}

/// An escaper and the number of the argument for each field. Equal stacks share a table.
fn escapers(call: &Call, checked: &Checked, stacks: impl Iterator<Item = Stack>) -> TokenStream {
    let mut distinct = Vec::new();
    let indices: Vec<usize> = stacks
        .map(|stack| {
            distinct.iter().position(|known| *known == stack).unwrap_or_else(|| {
                distinct.push(stack);
                distinct.len() - 1
            })
        })
        .collect();
    let private = call.private(Span::call_site());
    let arguments = checked.fields.iter().map(|field| field.argument as u16);
    let escapers = distinct.iter().map(|stack| constant_escaper(call, stack));
    quote!({
        const __SLASHFMT_DISTINCT: &[#private::Escaper] = &[#(#escapers),*];
        const __SLASHFMT_ESCAPERS: &[(&#private::Escaper, ::core::primitive::u16)] = &[#((&__SLASHFMT_DISTINCT[#indices], #arguments)),*];
        __SLASHFMT_ESCAPERS
    })
}
