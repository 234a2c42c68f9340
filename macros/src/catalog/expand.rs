//! Emits all that `catalog!` defines.

use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};
use slashfmt_catalog::{Blame, Disk, Error, Packed, Syntax};

use super::parse::CatalogInput;
use super::{functions, keyed, locale};
use crate::input::Call;

pub(super) fn catalog(
    mut catalog: Packed,
    input: &CatalogInput,
    disk: &Disk,
    call: &Call,
) -> Result<TokenStream, Vec<Error>> {
    let private = call.private(Span::call_site());
    let (definitions, additions) = match &input.macro_name {
        Some(name) => keyed::expand(&catalog, name, input, disk, call),
        None if catalog.syntax == Syntax::Gettext => {
            let message = "gettext's messages have no keys to name functions after\n\
                           help: add `macro_name = \"tr\"` to `catalog!`, and call `tr!(\"Quit\")`";
            return Err(vec![Error { blame: Blame::Folder, message: message.to_owned() }]);
        }
        None => {
            let members = slashfmt_catalog::functions(std::mem::take(&mut catalog.messages))?;
            (functions::expand(members, &private), quote!())
        }
    };
    let locale = locale::expand(&catalog, &additions, &private);
    let warning = catalog.warning.as_deref().map(|text| warning(text, input.faults));
    let paths = catalog
        .locales
        .iter()
        .flat_map(|locale| &locale.files)
        .map(|file| disk.path_of(file).display().to_string());
    // With rust-i18n's files, all locales may share one.
    let paths: std::collections::BTreeSet<String> = paths.collect();
    Ok(quote! {
        #locale
        #definitions
        #warning
        // This makes Cargo rebuild the crate when a file changes.
        #(const _: &[::core::primitive::u8] = ::core::include_bytes!(#paths);)*
    })
}

/// Using a deprecated item is the only way for a macro to warn.
fn warning(text: &str, span: Span) -> TokenStream {
    let usage = quote_spanned!(span=> SKIPPED_TRANSLATIONS);
    quote! {
        const _: () = {
            #[deprecated(note = #text)]
            const SKIPPED_TRANSLATIONS: () = ();
            #usage
        };
    }
}
