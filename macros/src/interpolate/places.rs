//! Runs the readers on a template. An argument that is a literal too is checked here, so
//! that a value which would be refused at run time is a compile error.

use slashfmt_core::escape::{Label, in_argument};
use slashfmt_core::guards::Carry;
use slashfmt_core::syntax::Compiled;
use slashfmt_places::{Form, Outline, Place};
use syn::Lit;

use super::check::EscapedTemplate;
use super::types;
use crate::errors::Errors;
use crate::input::Operand;
use crate::template::{KnownTemplate, MAX_FAULTS};

/// The place of each slot as `read` judges it, and whatever else that gives.
pub(super) fn check<T>(
    escaped: &EscapedTemplate,
    read: fn(&Outline<'_>, &mut [Place]) -> T,
) -> syn::Result<(Vec<Place>, T)> {
    let (checked, mut errors) = (&escaped.checked, Errors::default());
    let known @ KnownTemplate { text, slots, .. } = checked.known();
    let compiled = Compiled { text, slots };
    let (outline, mut places) = (
        Outline { template: compiled, holes: &escaped.holes },
        vec![Place::SAFE; compiled.slots.len()],
    );
    let reading = read(&outline, &mut places);

    let values: Vec<Option<String>> = (checked.fields.iter().zip(&escaped.holes))
        .map(|(field, hole)| {
            printed(&checked.args[field.argument].value)
                .filter(|_| field.spec.is_empty() && hole.form == Form::Value)
        })
        .collect();
    refuse_literals(escaped, &values, &compiled, &places, &mut errors);

    let scanner = known.scanner();
    let (mut parts, mut carry, mut is_carry_known, mut shown) =
        (compiled.parts(), Carry::default(), true, 0);
    for (slot, place) in places.iter().enumerate() {
        let (before, field) = parts.next_part().expect("each slot is a part");
        let (hole, mut blamed) = (outline.hole(slot), &checked.template);
        let mut error = place.refusal(hole.first());
        if let Some((required, wrong_type)) = types::required(escaped, slot, place)
            && types::is_seen_to_differ(checked, &checked.fields[field], required)
        {
            (error, blamed) =
                (Some(wrong_type), &checked.args[checked.fields[field].argument].value);
        } else if let Some(guard) = place.guard() {
            is_carry_known &= values[field].is_some() || !guard.rule.joins;
            if let Some(value) =
                values[field].as_ref().filter(|_| is_carry_known || !guard.rule.joins)
            {
                error = guard.check(value, &hole.stack, before, &mut carry).err();
                blamed = &checked.args[checked.fields[field].argument].value;
            }
        }
        if let Some(error) = error.filter(|_| shown < MAX_FAULTS) {
            errors.push(blamed.report(known.annotate(place.report(&error, scanner, slot), slot)));
            shown += 1;
        }
    }
    errors.finish().map(|()| (places, reading))
}

/// Refuses a literal argument that its layers can't represent, such as a NUL for a shell.
fn refuse_literals(
    escaped: &EscapedTemplate,
    values: &[Option<String>],
    template: &Compiled<'_>,
    places: &[Place],
    errors: &mut Errors,
) {
    // More is allowed in a URL's query.
    let mut is_in_query = vec![true; values.len()];
    for (&(_, field), place) in template.slots.iter().zip(places) {
        is_in_query[usize::from(field)] &= place.in_query;
    }
    for (index, (field, hole)) in escaped.checked.fields.iter().zip(&escaped.holes).enumerate() {
        let stack = if is_in_query[index] { hole.stack.in_query() } else { hole.stack };
        if let Some(error) =
            values[index].as_ref().and_then(|value| stack.refusal(value.as_bytes()))
        {
            let name = escaped.checked.label(index).map(|name| Label::Name(name.leak()));
            let error = in_argument(error, name.unwrap_or(Label::Number(field.argument as u16)));
            errors
                .push(escaped.checked.args[field.argument].value.report(format_args!("{error:#}")));
        }
    }
}

/// What a literal prints as.
fn printed(operand: &Operand) -> Option<String> {
    match operand.literal()? {
        Lit::Str(text) => Some(text.value()),
        Lit::Char(c) => Some(c.value().into()),
        Lit::Bool(truth) => Some(truth.value.to_string()),
        Lit::Int(number) if !number.suffix().starts_with('f') => {
            Some(number.base10_digits().into())
        }
        _ => None,
    }
}
