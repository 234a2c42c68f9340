//! Which layers escape each argument.

use slashfmt_core::escape::{Layer, Stack, layer_name};
use slashfmt_core::syntax::ArgumentMode;
use slashfmt_places::{Form, Hole, wrapper};
use syn::ext::IdentExt;

use crate::errors::Errors;
use crate::escape::layers::LayerList;
use crate::input::{Call, Operand};
use crate::template::{Checked, KnownTemplate, StyledArgument};

/// A template whose arguments all have valid layers.
pub(super) struct EscapedTemplate {
    pub(super) checked: Checked,
    /// One for each field.
    pub(super) holes: Vec<Hole>,
}

impl EscapedTemplate {
    /// Takes the layers, the template, and each argument followed by its own layers or by nothing.
    pub(super) fn new(call: &mut Call) -> syn::Result<Self> {
        let outer = LayerList::parse(call.take()?)?;
        let common = stack(&outer, &[])?;
        let (template, operands) = (call.take()?, call.take_rest());
        let (pairs, _) = operands.as_chunks();

        let mut errors = Errors::default();
        let checked = errors.keep(Checked::for_escaping(
            template,
            pairs.iter().map(|[arg, _]| arg.clone()).collect(),
        ));
        let own_stack = |own: &Operand| match own.tokens() {
            [] => Ok(common),
            _ => stack(&LayerList::parse(own.clone())?, &outer.layers),
        };
        let stacks: Vec<Stack> =
            pairs.iter().map(|[_, own]| errors.keep(own_stack(own)).unwrap_or(common)).collect();
        let Some(checked) = checked else { return Err(errors.finish().expect_err("one was kept")) };

        let hole = |field: &StyledArgument| {
            // A captured name has no layers of its own.
            let stack = stacks.get(field.argument).copied().unwrap_or(common);
            match field.reading {
                ArgumentMode::Raw => Hole { form: Form::Raw, ..Hole::value(&[]) },
                _ => Hole {
                    stack,
                    form: if field.is_list { Form::List } else { Form::Value },
                    is_trusted: field.is_trusted,
                    is_path: field.reading == ArgumentMode::Path,
                    ..Hole::value(&[])
                },
            }
        };
        let escaped = Self { holes: checked.fields.iter().map(hole).collect(), checked };
        escaped.check_own_layers(pairs, outer.layers.is_empty(), &mut errors);
        escaped.check_slots(&outer, &mut errors);
        errors.finish().map(|()| escaped)
    }

    /// For a macro that reads each list once.
    pub(super) fn consuming_iterators(self) -> Self {
        Self { checked: self.checked.consuming_iterators(), ..self }
    }

    fn check_own_layers(&self, pairs: &[[Operand; 2]], has_no_common: bool, errors: &mut Errors) {
        let mut is_escaped = vec![None; self.checked.args.len()];
        for field in &self.checked.fields {
            *is_escaped[field.argument].get_or_insert(false) |= field.reading != ArgumentMode::Raw;
        }
        let any_has_own = pairs.iter().any(|[_, own]| !own.tokens().is_empty());
        for ([arg, own], is_escaped) in pairs.iter().zip(is_escaped) {
            match (own.tokens(), is_escaped) {
                // Other arguments have `=> […]`, and this one would be inserted unescaped.
                ([], Some(true)) if has_no_common && any_has_own => errors.push(arg.error(
                    "this argument has no layer, so it would not be escaped",
                    "add its layers, as in `value => [PosixShell]`, or `=> []` if it is trusted",
                )),
                ([_, ..], Some(false)) if own.list().is_some_and(|layers| !layers.is_empty()) => errors.push(own.error(
                    "these layers would do nothing, since the argument is only inserted with `:raw`",
                    "remove `:raw` to escape it, or remove the layers if it is trusted",
                )),
                _ => {}
            }
        }
    }

    fn check_slots(&self, outer: &LayerList, errors: &mut Errors) {
        use Layer::{Backticks, PerlString, PosixShell, PosixShellDoubleQuoted};

        let KnownTemplate { template, spans, slots, .. } = self.checked.known();
        let template = template.as_str();
        let mut layers =
            self.holes.iter().flat_map(|hole| hole.stack.layers()).chain(&outer.layers);
        let has_variables = layers.any(|layer| {
            matches!(layer, PosixShell | PosixShellDoubleQuoted | Backticks | PerlString)
        });
        for (slot, field) in self.checked.slot_fields().enumerate() {
            let (span, hole) = (&spans[slot], self.holes[usize::from(slots[slot].1)]);
            let arg = &self.checked.args[field.argument];
            let captured = arg
                .name
                .as_ref()
                .filter(|_| arg.is_captured && hole.form != Form::Raw)
                .map(IdentExt::unraw);
            let inside = &template[span.start + 1..span.end - 1];
            let (summary, help) = match captured {
                Some(_) if has_variables && template[..span.start].ends_with('$') => (
                    format!("`${{{inside}}}` would insert a Rust value after a `$`"),
                    format!("write `$\\{{{inside}\\}}` for the interpreter's own variable, or remove the `$` to insert the Rust value"),
                ),
                Some(name) if outer.layers.is_empty() => (
                    format!("`{name}` is captured, so it has no layer and would not be escaped"),
                    format!("pass it with its layers, as in `{name} = {name} => [PosixShell]`, or write `{{{name}:raw}}` if it is trusted"),
                ),
                _ if field.is_optional => (
                    "`?` leaves out an attribute, which only `fmt_html!` can do".into(),
                    "use `fmt_html!`; to insert an `Option`'s value if it has one, write `...` in place of the `?`".into(),
                ),
                _ if field.reading == ArgumentMode::Json => (
                    "`:json` is for `fmt_html!`".into(),
                    "remove `:json`, and pass the result of `serde_json::to_string`".into(),
                ),
                _ if field.is_list && hole.form == Form::Raw => (
                    "a list can't be `:raw`, since no layer says what goes between its items".into(),
                    "join the items first, and remove the `...`".into(),
                ),
                _ if field.is_list && hole.separator().is_none() => (
                    match hole.first() {
                        Some(layer) => format!("layer `{}` takes no list", layer_name(layer)),
                        None => "a list needs a layer, which says what goes between its items".into(),
                    },
                    "escape each item with a call of its own, join the results, and insert them with `:raw`".into(),
                ),
                _ => continue,
            };
            errors.push(self.checked.slot_error(slot, &summary, &help));
        }
    }
}

fn stack(list: &LayerList, outer: &[Layer]) -> syn::Result<Stack> {
    let stack = list.stack_within(outer)?;
    wrapper(&stack).map(|_| stack).map_err(|error| list.error(&error))
}
