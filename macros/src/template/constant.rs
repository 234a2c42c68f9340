//! The code that checks and compiles a template in constant evaluation.
//!
//! It uses `const` items, because `cargo check` does not evaluate `const { }` blocks. Item names
//! are not hygienic, hence their prefix.

use proc_macro2::TokenStream;
use quote::quote_spanned;

use super::Checked;
use crate::input::{Call, generated};

/// Items that define `__SLASHFMT_SOURCE`, the template, and `__SLASHFMT_COMPILED`.
pub(crate) fn items(call: &Call, checked: &Checked) -> TokenStream {
    let template = &checked.template;
    let span = generated(template.span());
    let private = call.private(span);
    let count = checked.args().len();
    let given = match checked.args {
        Some(_) => quote_spanned!(span=> #count),
        None => quote_spanned!(span=> #private::usize::MAX),
    };
    let uses = checked.args().iter().enumerate().map(|(argument, arg)| {
        // The shape keeps the template's span, or a fault there would add a note to each argument.
        let (shape, private) = (quote_spanned!(span=> __SLASHFMT_SHAPE), call.private(arg.span()));
        quote_spanned!(generated(arg.span())=> const _: () = #private::Shape::assert_uses(&#shape, #argument);)
    });
    quote_spanned! {span=>
        const __SLASHFMT_SOURCE: &#private::str = #template;
        #[allow(long_running_const_eval)]
        const __SLASHFMT_SHAPE: #private::Shape<#count> = #private::Shape::of(__SLASHFMT_SOURCE, #given);
        #(#uses)*
        #[allow(long_running_const_eval)]
        const __SLASHFMT_COMPILED: #private::Compiled<'static> = #private::Storage::compiled(&const {
            #private::Storage::<{ __SLASHFMT_SHAPE.text }, { __SLASHFMT_SHAPE.slots }>::of(__SLASHFMT_SOURCE)
        });
    }
}
