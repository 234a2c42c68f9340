//! Emits the functions and modules of a catalog in the function style.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{format_ident, quote};
use slashfmt_catalog::{Function, Member, Module};

pub(super) fn expand(members: Vec<Member>, private: &TokenStream) -> TokenStream {
    ModuleScope { private, locale: quote!(Locale) }.members(members)
}

/// The paths by which the functions in one module refer to `Locale` and to slashfmt.
struct ModuleScope<'a> {
    private: &'a TokenStream,
    locale: TokenStream,
}

impl ModuleScope<'_> {
    fn members(&self, members: Vec<Member>) -> TokenStream {
        let expand = |member: Member| match member {
            Member::Function(function) => self.function(&function),
            Member::Module(module) => self.module(module),
        };
        members.into_iter().map(expand).collect()
    }

    fn module(&self, module: Module) -> TokenStream {
        let outer = &self.locale;
        let members =
            Self { private: self.private, locale: quote!(super::#outer) }.members(module.members);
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
        let args: Vec<Ident> = (0..function.arity as u16)
            .map(|position| {
                let prefix = if function.used.binary_search(&position).is_ok() { "" } else { "_" };
                format_ident!("{prefix}arg{}", position + 1)
            })
            .collect();
        let used = function.used.iter().map(|&position| &args[usize::from(position)]);
        let (table, index) = (&function.table, quote!(locale as ::core::primitive::usize));
        let (values, integer) =
            (quote!(&[#(#private::Arg::of(&&#used)),*]), quote!(#private::locale::Count));
        let bounds = (0..function.arity as u16).map(|position| {
            let is_count = function.counts.binary_search(&position).is_ok();
            if is_count { integer.clone() } else { quote!(::core::fmt::Display) }
        });
        let body = match function.counts.first() {
            _ if !function.is_simple => {
                quote!(#private::locale::MessageTable(#table).body(#index).fill(#values).into_owned())
            }
            Some(&count) => {
                let count = &args[usize::from(count)];
                quote!(#private::locale::format_plural(#table, #index, #integer::magnitude(&#count), #values))
            }
            None => quote!(#private::locale::format_text(#table, #index, #values)),
        };
        let rest = match function.arity {
            0 => quote!((locale: #locale) -> &'static ::core::primitive::str {
                #private::locale::plain_text(#table, #index)
            }),
            _ => quote!((locale: #locale, #(#args: impl #bounds),*) -> #private::String { #body }),
        };
        // Clippy raises this lint even in expansions, for more than seven parameters.
        let allow = (function.arity >= 7).then(|| quote!(#[allow(clippy::too_many_arguments)]));
        // With `inline`, a debug build generates no code or text for a message that is never used.
        quote! {
            #[doc = #doc]
            #[inline]
            #[must_use]
            #allow
            pub fn #name #rest
        }
    }
}

/// Always a raw identifier. It is the same name as the plain one, and needs no list of keywords.
fn identifier(name: &str) -> Ident {
    Ident::new_raw(name, Span::call_site())
}

/// `text` as a Markdown code block. The fence is longer than any run of backticks in it, so the
/// text can't end the block and open a doctest.
fn fenced(text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}text\n{text}\n{fence}")
}
