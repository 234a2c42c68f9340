//! `manipulate!`

use proc_macro2::TokenStream;
use quote::ToTokens;
use slashfmt_core::manipulation::manipulate_with;
use syn::LitStr;

use crate::input::Call;

pub(crate) fn expand(mut call: Call) -> syn::Result<TokenStream> {
    let operand = call.take()?;
    let Some(message) = operand.string("the message")? else {
        return Err(operand.error(
            "`manipulate!` takes a string literal",
            "for any other text, call `slashfmt::manipulate`",
        ));
    };
    let mut marked = String::new();
    manipulate_with(&message.value(), &mut |piece| marked.push_str(piece));
    Ok(LitStr::new(&marked, message.span()).into_token_stream())
}
