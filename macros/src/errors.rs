//! Reporting several errors in one compile.

use proc_macro2::TokenStream;
use quote::quote;

/// The errors found so far.
#[derive(Default)]
pub(crate) struct Errors(Option<syn::Error>);

impl Errors {
    pub(crate) fn push(&mut self, error: syn::Error) {
        match &mut self.0 {
            Some(first) => first.combine(error),
            None => self.0 = Some(error),
        }
    }

    /// Keeps the error of `result`, so that checking can go on.
    pub(crate) fn keep<T>(&mut self, result: syn::Result<T>) -> Option<T> {
        result.map_err(|error| self.push(error)).ok()
    }

    pub(crate) fn finish(self) -> syn::Result<()> {
        self.0.map_or(Ok(()), Err)
    }
}

/// Turns errors into an expression.
///
/// Several `compile_error!`s must be wrapped in a block, or rustc adds errors of its own. But
/// `concat!` and patterns reject a block and lose its messages. So a single error is left bare, and
/// the macros that yield literals never report more than one.
pub(crate) fn into_expression(error: syn::Error) -> TokenStream {
    let several = (&error).into_iter().count() > 1;
    let errors = error.into_compile_error();
    if several { quote!({ #errors }) } else { errors }
}
