//! `escape_n!`

use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};
use slashfmt_core::constant::Constant;
use slashfmt_core::escape::{checked_levels, levels_of};
use syn::Lit;

use super::expand::escaped_literal;
use crate::input::{Call, Operand, generated};
use crate::template::constant::constant_text;

pub(crate) fn expand(mut call: Call) -> syn::Result<TokenStream> {
    let (levels, text) = (call.take()?, call.take()?);
    refuse_swapped(&levels, &text)?;
    let known_levels = literal_levels(&levels)?;
    let literal = text.string("the text")?;
    if let (Some(Ok(stack)), Some(literal)) = (known_levels.map(checked_levels), &literal) {
        return escaped_literal(&stack, &text, literal);
    }

    let span = generated(levels.span());
    let private = call.private(span);
    let levels = quote_spanned! {span=>
        const __SLASHFMT_LEVELS: #private::u32 = #private::constant_levels(#private::Constant::of(#levels));
    };
    let private = call.private(Span::call_site());
    if literal.is_some() || text.is_const_block() {
        let items = quote!(#levels const __SLASHFMT_SOURCE: &#private::str = #text;);
        let escaped = quote!(#private::escape_constant(__SLASHFMT_LEVELS, __SLASHFMT_SOURCE));
        return Ok(constant_text(&private, &items, &escaped));
    }
    let levels =
        known_levels.map_or_else(|| quote!({ #levels __SLASHFMT_LEVELS }), |known| quote!(#known));
    let private = call.private(text.span());
    Ok(
        quote_spanned!(generated(text.span())=> #private::__if_alloc!(escape_n #private::escape_text(#levels, #text))),
    )
}

fn refuse_swapped(levels: &Operand, text: &Operand) -> syn::Result<()> {
    match (levels.literal(), text.literal()) {
        (Some(Lit::Str(_)), None | Some(Lit::Int(_))) | (None, Some(Lit::Int(_))) => Err(levels
            .error(
                "the arguments are swapped: the levels come first",
                "write `escape_n!(levels, text)`",
            )),
        _ => Ok(()),
    }
}

/// The levels, or `None` for an expression that constant evaluation will check.
fn literal_levels(levels: &Operand) -> syn::Result<Option<u32>> {
    let constant = match (levels.literal(), levels.variable()) {
        (Some(Lit::Int(number)), _) if !number.suffix().starts_with('f') => {
            let digits = number.base10_digits();
            let magnitude = digits.trim_start_matches('-').parse().unwrap_or(u128::MAX);
            Constant::Integer {
                negative: digits.starts_with('-') && magnitude > 0,
                magnitude,
                bits: 128,
            }
        }
        (Some(_), _) => Constant::Str("any other literal"),
        (None, Some(name)) => {
            return Err(levels.error(
                format_args!(
                    "the levels must be known at compile time, and `{name}` is a variable"
                ),
                "use a literal or a `const`, or call the function `slashfmt::escape_n`",
            ));
        }
        (None, None) => return Ok(None),
    };
    levels_of(constant).map(Some).map_err(|message| levels.report(message))
}
