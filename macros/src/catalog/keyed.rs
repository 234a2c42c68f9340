//! Emits the macro of a catalog in the macro style, and what its calls need of `Locale`.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Mutex, PoisonError};

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{format_ident, quote};
use slashfmt_catalog::{Disk, Packed, Syntax, key_list};

use super::index;
use super::parse::CatalogInput;
use crate::input::Call;

/// The macro, and the additions to `Locale`.
pub(super) fn expand(
    catalog: &Packed,
    name: &Ident,
    input: &CatalogInput,
    disk: &Disk,
    call: &Call,
) -> (TokenStream, TokenStream) {
    let (id, krate) = (identity(name, input), call.krate());
    let (label, index) = (name.to_string(), index::write(catalog));
    let doc = match catalog.syntax {
        Syntax::Gettext => format!(
            "Translates a text: `{name}!(\"Open {{}}\", path)` in the current locale, or with a locale first."
        ),
        _ => format!(
            "Gives a message by its key: `{name}!(\"key\", name = value)` in the current locale, or \
             `{name}!(locale, \"key\", name = value)` in a given one."
        ),
    };
    let options = input.options.encode();
    let body = quote!(#krate::__message! { [#id #label #options #index] $($tokens)* });
    let definition = define(name, id, &quote!(#[doc = #doc] #[doc(inline)]), &body);
    (definition, additions(catalog, id, &origin(catalog, input, disk), call))
}

/// The macro of a catalog that has errors. It accepts any call, so that those errors are not buried
/// under one "cannot find macro" for each call. The build fails all the same.
pub(super) fn stand_in(name: &Ident, input: &CatalogInput, call: &Call) -> TokenStream {
    let private = call.private(Span::call_site());
    let body = quote!(#private::Cow::<'static, #private::str>::Borrowed(""));
    define(name, identity(name, input), &quote!(#[doc(hidden)]), &body)
}

/// A macro that expands any `$tokens` to `body`.
///
/// Only an exported macro can be used from another crate. Exporting puts it in the crate's root, so
/// it gets a unique name there, and is re-exported under the user's, with `attributes`.
fn define(name: &Ident, id: u64, attributes: &TokenStream, body: &TokenStream) -> TokenStream {
    let unique = format_ident!("__slashfmt_{id:016x}");
    let name = Ident::new(&name.to_string(), Span::call_site());
    quote! {
        #[doc(hidden)]
        #[macro_export]
        macro_rules! #unique {
            ($($tokens:tt)*) => { #body };
        }

        #attributes
        pub use #unique as #name;
    }
}

/// A number that no other catalog of the program has, and that is the same in every build.
fn identity(name: &Ident, input: &CatalogInput) -> u64 {
    /// The numbers given out so far. A user's macro can expand the same call of `catalog!` several
    /// times, and each needs its own.
    static TAKEN: Mutex<BTreeSet<u64>> = Mutex::new(BTreeSet::new());

    let mut hasher = DefaultHasher::new();
    for variable in ["CRATE_NAME", "PKG_NAME", "PKG_VERSION", "MANIFEST_DIR", "BIN_NAME"] {
        std::env::var_os(format!("CARGO_{variable}")).hash(&mut hasher);
    }
    let place = input.folder.span().unwrap();
    (input.folder.value(), name.to_string()).hash(&mut hasher);
    (place.file(), place.line(), place.column()).hash(&mut hasher);
    let (mut id, mut taken) =
        (hasher.finish(), TAKEN.lock().unwrap_or_else(PoisonError::into_inner));
    while !taken.insert(id) {
        id = id.wrapping_add(1);
    }
    id
}

fn additions(catalog: &Packed, id: u64, origin: &TokenStream, call: &Call) -> TokenStream {
    let (private, krate) = (call.private(Span::call_site()), call.krate());
    let tables = catalog.messages.iter().map(|message| &message.table);
    let keys = catalog.messages.iter().map(|it| (&*it.key, &*it.parameters, it.is_html));
    let keys = Literal::byte_string(&key_list(keys));
    let (str, usize) = (quote!(::core::primitive::str), quote!(::core::primitive::usize));
    quote! {
        impl #private::locale::Owner<Locale> for #private::locale::Anchor<#id> {}

        impl Locale {
            /// What to pass to the catalog's macro for the user who sent `request`. Unlike
            /// `negotiate`, it remembers their other languages, and how their region writes numbers.
            #[must_use]
            pub fn translator(request: &#str) -> #krate::Translator<'static, Self> {
                #private::translator(request)
            }
        }

        impl #private::locale::Messages for Locale {
            const LOCALES: #private::locale::Locales = LOCALES;
            const TABLES: &'static [&'static #str] = &[#(#tables),*];
            const KEYS: &'static [::core::primitive::u8] = #keys;
            const VARIANTS: &'static [Self] = VARIANTS;
            const REAL: &'static [Self] = Locale::ALL;
            const NAMES: &'static [&'static #str] = NAMES;
            #private::__if_load! {
                const ORIGIN: (&'static #str, &'static [(&'static #str, &'static [::core::primitive::u8])]) = #origin;
            }

            #[inline]
            fn __slashfmt_index(self) -> #usize {
                self as #usize
            }
        }
    }
}

/// The catalog's options and files, embedded so that `Bundle::load` can check a folder against
/// them. Only a program that calls `load` carries this.
fn origin(catalog: &Packed, input: &CatalogInput, disk: &Disk) -> TokenStream {
    let names: BTreeSet<&String> =
        catalog.locales.iter().flat_map(|locale| &locale.files).collect();
    let (options, paths) =
        (input.options.encode(), names.iter().map(|name| disk.path_of(name).display().to_string()));
    let names = names.iter();
    quote!((#options, &[#((#names, ::core::include_bytes!(#paths))),*]))
}
