//! A call of a catalog's macro, such as `t!("copied", items = 3)`.
//!
//! `parse` finds the locale, the message and the arguments, `bind` pairs the arguments with the
//! message's parameters, and `expand` emits the code. `foreign` explains other tools' forms.

mod bind;
mod expand;
mod foreign;
mod parse;

use proc_macro2::TokenStream;

use crate::input::Call;
use parse::Request;

/// Without `std` there is no current locale.
pub(crate) fn expand(mut call: Call, has_std: bool) -> syn::Result<TokenStream> {
    let request = Request::parse(&mut call, has_std)?;
    let bound = bind::bind(&request)?;
    Ok(expand::message(&call, &request, &bound))
}
