//! `catalog!`. `slashfmt-catalog` reads and checks the files, and this module emits the code.
//!
//! `parse` reads the options, and `expand` emits the `locale` enum. It then emits either
//! `functions`, or the `keyed` macro, such as `t!`. That macro passes an `index` of all keys to
//! each `call`, so a call never reads a file.

pub(crate) mod call;
mod expand;
mod functions;
mod index;
mod keyed;
mod locale;
mod parse;

use std::path::Path;

use proc_macro2::TokenStream;
use slashfmt_catalog::{Blame, Disk, Error};

use crate::errors::Errors;
use crate::input::Call;
use parse::CatalogInput;

pub(crate) fn expand(mut call: Call) -> syn::Result<TokenStream> {
    let mut input = CatalogInput::parse(&mut call)?;
    let root = std::env::var("CARGO_MANIFEST_DIR").map_err(|error| {
        let message = format!(
            "can't find the crate's folder in CARGO_MANIFEST_DIR: {error}\n\
             help: build with Cargo, or set that variable"
        );
        syn::Error::new(input.folder.span(), message)
    })?;
    // `include_bytes!` resolves a relative path from the calling file, not from the compiler's
    // working folder, so the path is made absolute.
    let root = std::path::absolute(Path::new(".").join(&root)).unwrap_or_else(|_| root.into());
    let disk = Disk::new(&root, &input.folder.value());
    let catalog = slashfmt_catalog::compile(&disk, &input.options);
    // The calls, and `Bundle::load`, must know that the files turned out to be gettext's.
    input.options.syntax = catalog.as_ref().map_or(input.options.syntax, |catalog| catalog.syntax);
    match catalog.and_then(|catalog| expand::catalog(catalog, &input, &disk, &call)) {
        Ok(items) => Ok(items),
        Err(errors) => {
            let mut items: TokenStream =
                input.macro_name.iter().map(|name| keyed::stand_in(name, &input, &call)).collect();
            items.extend(place(errors, &input).err().map(syn::Error::into_compile_error));
            Ok(items)
        }
    }
}

/// Puts each error on the argument that it is about.
fn place(found: Vec<Error>, input: &CatalogInput) -> syn::Result<()> {
    let mut errors = Errors::default();
    for Error { blame, message } in found {
        let span = match blame {
            Blame::Folder => input.folder.span(),
            Blame::Source => input.source,
        };
        errors.push(syn::Error::new(span, message));
    }
    errors.finish()
}
