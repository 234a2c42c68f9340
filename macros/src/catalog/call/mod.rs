//! A call of a catalog's macro, such as `t!("copied", items = 3)`.
//!
//! `parse` finds the locale, the message and the arguments, `bind` pairs the arguments with the
//! message's parameters, and `expand` emits the code. `foreign` explains other tools' forms.
//! `gettext` parses and binds a call whose literal is the source text.

mod bind;
mod expand;
mod foreign;
mod gettext;
mod parse;

use proc_macro2::TokenStream;
use slashfmt_catalog::Syntax;

use crate::input::Call;
use parse::{CallCatalog, Request};

/// Without `std` there is no current locale.
pub(crate) fn expand(mut call: Call, has_std: bool) -> syn::Result<TokenStream> {
    let (catalog, written) = CallCatalog::parse(&mut call)?;
    let (request, bound) = if catalog.options.syntax == Syntax::Gettext {
        gettext::parse(&catalog, written, has_std)?
    } else {
        let request = Request::parse(&catalog, written, has_std)?;
        let bound = bind::bind(&request)?;
        (request, bound)
    };
    Ok(expand::message(&call, &request, &bound))
}
