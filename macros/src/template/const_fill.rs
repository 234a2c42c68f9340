//! `const_placeholders!`

use proc_macro2::{Literal, Span, TokenStream};
use quote::{quote, quote_spanned};
use slashfmt_core::syntax::{Notation, Style};
use syn::ext::IdentExt;

use super::Checked;
use super::arguments::access;
use super::constant::constant_text;
use super::expand::{compiled, filled};
use crate::errors::Errors;
use crate::input::{Call, generated};

const AT_RUN_TIME: &str = "use `fmt_placeholders!`, which fills the template at run time";

pub(crate) fn expand(mut call: Call) -> syn::Result<TokenStream> {
    let checked = filled(&mut call)?;
    check(&checked)?;
    let (private, template) = (call.private(Span::call_site()), compiled(&call, &checked));
    let args = checked.fields.iter().map(|field| {
        let (value, style) =
            (&checked.args[field.argument].value, Literal::u64_unsuffixed(field.style));
        let (private, access) = (call.private(value.span()), access(&field.members, value.span()));
        quote_spanned! {generated(value.span())=>
            #private::StyledConstant::new(#private::Constant::of(#value #access), #private::Style(#style))
        }
    });
    Ok(constant_text(
        &private,
        &quote! {
            const __SLASHFMT_TEMPLATE: #private::Compiled<'static> = #template;
            const __SLASHFMT_ARGS: &[#private::StyledConstant] = &[#(#args),*];
        },
        &quote!(#private::fill_constant(&__SLASHFMT_TEMPLATE, __SLASHFMT_ARGS)),
    ))
}

fn check(checked: &Checked) -> syn::Result<()> {
    use Notation::{Binary, Display, LowerHex, Octal, UpperHex};

    let mut errors = Errors::default();
    for (slot, field) in checked.slot_fields().enumerate() {
        let (what, instead) = if field.width.or(field.precision).is_some() {
            ("a width or precision from an argument", "write it in digits")
        } else if matches!(
            Style(field.style).notation(),
            Display | LowerHex | UpperHex | Octal | Binary
        ) {
            continue;
        } else {
            ("this type of spec", "use no type, or `x`, `X`, `o` or `b`")
        };
        let summary = format!("`const_placeholders!` does not take {what}");
        errors.push(checked.slot_error(slot, &summary, &format!("{instead}, or {AT_RUN_TIME}")));
    }
    for arg in &checked.args {
        let variable = match &arg.name {
            Some(name) if arg.is_captured => Some(name.unraw().to_string())
                .filter(|name| name.trim_start_matches('_').starts_with(char::is_lowercase)),
            _ => arg.value.variable(),
        };
        if let Some(name) = variable {
            let summary =
                format_args!("the arguments must be constants, and `{name}` is a variable");
            errors.push(arg.value.error(summary, AT_RUN_TIME));
        }
    }
    errors.finish()
}
