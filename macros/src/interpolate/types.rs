//! The places that take only some types, such as an integer. The macro refuses what it can see is
//! another, and leaves any other argument for rustc to check.

use proc_macro2::{Ident, TokenStream};
use quote::quote_spanned;
use slashfmt_core::escape::EscapeError;
use slashfmt_core::syntax::ArgumentMode;
use slashfmt_places::{HtmlType, Place, Verdict};
use syn::Lit;

use super::check::EscapedTemplate;
use crate::input::{Call, generated};
use crate::template::{Checked, StyledArgument};

/// A type that a place requires of its argument.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Required {
    Integer,
    Number,
    NumberOrBool,
    /// It has a bound of its own, and needs no [`check`].
    Bool,
    Script,
}

impl Required {
    pub(super) fn of(required: HtmlType) -> Self {
        match required {
            HtmlType::Integer => Self::Integer,
            HtmlType::Number => Self::Number,
            HtmlType::NumberOrBool => Self::NumberOrBool,
            HtmlType::Bool => Self::Bool,
        }
    }
}

/// The type that the place of `slot` requires, and the error for any other.
pub(super) fn required(
    escaped: &EscapedTemplate,
    slot: usize,
    place: &Place,
) -> Option<(Required, EscapeError)> {
    let (required, reason) = match place.verdict {
        Verdict::Integer(reason, _) => (Required::Integer, reason),
        Verdict::Script(reason) => (Required::Script, reason),
        _ => return None,
    };
    let field = usize::from(escaped.checked.known().slots[slot].1);
    let error = match escaped.holes[field].first() {
        Some(layer) => EscapeError::quoted(layer, reason),
        None => EscapeError::guarded(reason, 0),
    };
    Some((required, error))
}

/// Whether the tokens alone show that `field` is not what is `required`.
pub(super) fn is_seen_to_differ(
    checked: &Checked,
    field: &StyledArgument,
    required: Required,
) -> bool {
    use Required::{Bool, Integer, Number, NumberOrBool, Script};
    match (required, checked.args[field.argument].value.literal()) {
        _ if field.reading == ArgumentMode::Path => true,
        // A spec could cut the script short, in the middle of a quoted value.
        (Script | Bool, _) if field.is_list || !field.spec.is_empty() => true,
        (Integer, Some(Lit::Int(number))) => number.suffix().starts_with('f'),
        (Number | NumberOrBool, Some(Lit::Int(_) | Lit::Float(_))) => false,
        (Bool | NumberOrBool, Some(Lit::Bool(_))) => false,
        (_, literal) => literal.is_some(),
    }
}

/// For each field, the types that its places require. Each comes with the report of the first such
/// place.
pub(super) fn by_field(
    escaped: &EscapedTemplate,
    places: &[Place],
) -> Vec<Vec<(Required, String)>> {
    let known = escaped.checked.known();
    let scanner = known.scanner();
    let mut fields: Vec<Vec<(Required, String)>> = vec![Vec::new(); escaped.holes.len()];
    for (slot, place) in places.iter().enumerate() {
        let found = &mut fields[usize::from(known.slots[slot].1)];
        if let Some((required, error)) = required(escaped, slot, place)
            && found.iter().all(|(other, _)| *other != required)
        {
            found.push((required, known.annotate(place.report(&error, scanner, slot), slot)));
        }
    }
    fields
}

/// A block that fails `cargo check` with `report`, unless `name` refers to the `required` type. The
/// runtime's `required.rs` says how.
pub(super) fn check(call: &Call, name: &Ident, required: Required, report: &str) -> TokenStream {
    let (span, private) = (generated(name.span()), call.private(name.span()));
    let (constant, method) = match required {
        Required::Integer => ("ONLY_AN_INTEGER", "must_be_integer"),
        Required::Number => ("ONLY_A_NUMBER", "must_be_number"),
        Required::NumberOrBool | Required::Bool => {
            ("ONLY_A_NUMBER_OR_BOOL", "must_be_number_or_bool")
        }
        Required::Script => ("ONLY_A_SCRIPT", "must_be_script"),
    };
    let (constant, method) = (Ident::new(constant, span), Ident::new(method, span));
    let report = syn::LitStr::new(report, span);
    quote_spanned!(span=> {
        use #private::other_type::*;
        trait Place {
            const #constant: Self;
        }
        impl<const __SLASHFMT_FITS: #private::bool> Place for #private::Fits<__SLASHFMT_FITS> {
            const #constant: Self = Self::or_fail(#report);
        }
        let <_ as Place>::#constant = #private::TypeProbe(#name).#method();
    })
}
