//! Emits the functions and modules of a catalog.

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use slashfmt_catalog::{Disk, Function, Member, Module, Packed, Table, Templates};

use super::locale;
use super::parse::Input;

pub(super) fn catalog(
    catalog: &Packed,
    input: &Input,
    disk: &Disk,
    private: &TokenStream,
) -> TokenStream {
    let locale = locale::expand(catalog, private);
    let members = Scope { private, locale: quote!(Locale) }.members(&catalog.members);
    let warning = catalog.warning.as_deref().map(|text| warning(text, input.faults));
    let paths = catalog
        .locales
        .iter()
        .flat_map(|locale| &locale.files)
        .map(|file| disk.path_of(file).display().to_string());
    quote! {
        #locale
        #members
        #warning
        // This makes Cargo rebuild the crate when a file changes.
        #(const _: &[::core::primitive::u8] = ::core::include_bytes!(#paths);)*
    }
}

/// Using a deprecated item is the only way for a macro to warn.
fn warning(text: &str, span: Span) -> TokenStream {
    let usage = quote_spanned!(span=> FAULTY_TRANSLATIONS);
    quote! {
        const _: () = {
            #[deprecated(note = #text)]
            const FAULTY_TRANSLATIONS: () = ();
            #usage
        };
    }
}

/// How one module names what its functions need.
struct Scope<'a> {
    private: &'a TokenStream,
    locale: TokenStream,
}

impl Scope<'_> {
    fn members(&self, members: &[Member]) -> TokenStream {
        let expand = |member: &Member| match member {
            Member::Function(function) => self.function(function),
            Member::Module(module) => self.module(module),
        };
        members.iter().map(expand).collect()
    }

    fn module(&self, module: &Module) -> TokenStream {
        let outer = &self.locale;
        let members =
            Self { private: self.private, locale: quote!(super::#outer) }.members(&module.members);
        let (name, doc) =
            (identifier(&module.name), format!("The messages under `{}`.", module.name));
        quote! {
            #[doc = #doc]
            pub mod #name { #members }
        }
    }

    fn function(&self, function: &Function) -> TokenStream {
        let Self { private, locale } = self;
        let (name, doc) = (identifier(&function.name), fenced(&function.source_text));
        let args: Vec<Ident> =
            (1..=function.arity).map(|index| format_ident!("arg{index}")).collect();
        let display = quote!(impl ::core::fmt::Display);
        let place = quote!(locale as ::core::primitive::usize);
        let values = quote!(&[#(#private::Arg::of(&&#args)),*]);
        let rest = match &function.table {
            Table::Plain { texts, rows } => {
                let rows = Literal::byte_string(rows);
                quote!((locale: #locale) -> &'static ::core::primitive::str {
                    #private::locale::plain_text(#texts, #rows, #place)
                })
            }
            Table::Templates(templates) => {
                let templates = self.templates(templates);
                quote!((locale: #locale, #(#args: #display),*) -> #private::String {
                    #templates.format(#place, #values)
                })
            }
            Table::Plurals { forms, rows } => {
                let (forms, rows) = (self.templates(forms), Literal::byte_string(rows));
                let (count, others) = (&args[0], &args[1..]);
                let integer = quote!(#private::locale::Count);
                quote! {
                    (locale: #locale, #count: impl #integer, #(#others: #display),*)
                    -> #private::String {
                        #private::locale::Plurals { forms: #forms, rows: #rows }
                            .format(#place, #integer::magnitude(&#count), #values)
                    }
                }
            }
        };
        // Clippy raises this one in expansions too, past seven parameters.
        let allow = (function.arity >= 7).then(|| quote!(#[allow(clippy::too_many_arguments)]));
        // `inline` spares a debug build the code and the texts of every message that is never used.
        quote! {
            #[doc = #doc]
            #[inline]
            #[must_use]
            #allow
            pub fn #name #rest
        }
    }

    fn templates(&self, templates: &Templates) -> TokenStream {
        let Templates { texts, slots, rows } = templates;
        let (slots, rows) = (Literal::byte_string(slots), Literal::byte_string(rows));
        let private = self.private;
        quote!(#private::locale::Templates { texts: #texts, slots: #slots, rows: #rows })
    }
}

/// A raw identifier is the same name as the plain one, so no list of keywords can go stale.
fn identifier(name: &str) -> Ident {
    Ident::new_raw(name, Span::call_site())
}

/// `text` as a block that Markdown leaves alone, and that can't end early and open a doctest.
fn fenced(text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}text\n{text}\n{fence}")
}
