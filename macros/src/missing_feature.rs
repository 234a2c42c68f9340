//! The error for a macro whose feature is off.

use proc_macro2::{Span, TokenStream};
use quote::ToTokens;

use crate::input::Call;

pub(crate) fn expand(mut call: Call) -> syn::Result<TokenStream> {
    let (name, feature) = (call.take()?.into_token_stream(), call.take()?.into_token_stream());
    let message = format!(
        "`{name}!` needs slashfmt's feature `{feature}`, which is off\n\
         help: in Cargo.toml, add `features = [\"{feature}\"]` to the dependency"
    );
    Err(syn::Error::new(Span::call_site(), message))
}
