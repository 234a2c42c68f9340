//! The code that checks and compiles a template in constant evaluation.
//!
//! It uses `const` items, because `cargo check` does not evaluate `const { }` blocks. Item names
//! are not hygienic, so they start with `__SLASHFMT_`.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};

use super::Checked;
use crate::input::{Call, Operand, generated};

/// Items that define `__SLASHFMT_SOURCE`, the template, and `__SLASHFMT_COMPILED`.
pub(crate) fn items(call: &Call, checked: &Checked) -> TokenStream {
    let (span, count) = (generated(checked.template.span()), checked.args.len());
    let mut items = storage(call, &checked.template, Some(count), None);
    for (argument, arg) in checked.args.iter().enumerate() {
        // The shape keeps the template's span. Otherwise a fault in the template would add a note
        // at each argument.
        let (shape, private) =
            (quote_spanned!(span=> __SLASHFMT_SHAPE), call.private(arg.value.span()));
        items.extend(quote_spanned! {generated(arg.value.span())=>
            const _: () = #private::Shape::assert_uses(&#shape, #argument);
        });
    }
    items
}

/// The same items, and `__SLASHFMT_STORAGE`. `given` is the number of arguments, if it is known,
/// and `names` is a constant list of them.
pub(super) fn storage(
    call: &Call,
    template: &Operand,
    given: Option<usize>,
    names: Option<TokenStream>,
) -> TokenStream {
    let span = generated(template.span());
    let (private, count) = (call.private(span), given.unwrap_or(0));
    let given = match given {
        Some(count) => quote_spanned!(span=> #count),
        None => quote_spanned!(span=> #private::usize::MAX),
    };
    let (names, fields) = match names {
        Some(names) => (
            quote_spanned!(span=> #private::Option::Some(#names)),
            quote_spanned!(span=> { __SLASHFMT_SHAPE.slots }),
        ),
        None => (quote_spanned!(span=> #private::Option::None), quote_spanned!(span=> 0)),
    };
    quote_spanned! {span=>
        const __SLASHFMT_SOURCE: &#private::str = #template;
        #[allow(long_running_const_eval)]
        const __SLASHFMT_SHAPE: #private::Shape<#count> = #private::Shape::of(__SLASHFMT_SOURCE, #names, #given);
        #[allow(long_running_const_eval)]
        const __SLASHFMT_STORAGE: &#private::TemplateStorage<{ __SLASHFMT_SHAPE.text }, { __SLASHFMT_SHAPE.slots }, #fields> =
            &#private::TemplateStorage::of(__SLASHFMT_SOURCE, #names);
        const __SLASHFMT_COMPILED: #private::Compiled<'static> = __SLASHFMT_STORAGE.compiled();
    }
}

/// A constant `&'static str`, from an expression that builds a `Text` of any size.
pub(crate) fn constant_text(
    private: &TokenStream,
    items: &TokenStream,
    text: &TokenStream,
) -> TokenStream {
    quote!({
        #items
        #[allow(long_running_const_eval)]
        const __SLASHFMT_SIZE: #private::usize = #private::Text::<0>::size(&#text);
        #[allow(long_running_const_eval)]
        const __SLASHFMT_TEXT: &#private::str = #private::Text::<__SLASHFMT_SIZE>::as_str(&const { #text });
        __SLASHFMT_TEXT
    })
}
