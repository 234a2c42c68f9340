//! Emits a catalog's `Locale` enum.

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::quote;
use slashfmt_catalog::{Packed, memo};

/// `additions` are more items for the enum, which may name the constant `LOCALES`.
pub(super) fn expand(
    catalog: &Packed,
    additions: &TokenStream,
    private: &TokenStream,
) -> TokenStream {
    let locales = &catalog.locales;
    let variants: Vec<Ident> =
        locales.iter().map(|locale| Ident::new(&locale.variant, Span::call_site())).collect();
    let real = variants.iter().zip(locales).filter(|(_, it)| !it.is_made_up).map(|it| it.0);
    let docs = locales.iter().map(|locale| format!("`{}`", locale.tag));
    let tags = locales.iter().map(|locale| locale.tag.to_string());
    let canonical = locales.iter().map(|locale| locale.meaning.to_string());
    let names = locales.iter().map(|locale| locale.native_name());
    let directions = locales.iter().map(|locale| locale.meaning.is_rtl());
    let (source_place, source) = (catalog.source, &variants[catalog.source]);
    let (empty, memo) =
        (&catalog.empty, Literal::byte_string(&memo(locales, source_place, &catalog.empty)));
    let (str, usize) = (quote!(::core::primitive::str), quote!(::core::primitive::usize));

    quote! {
        /// A locale that the catalog has a file for. The default is the source locale.
        #[derive(
            ::core::clone::Clone,
            ::core::marker::Copy,
            ::core::fmt::Debug,
            ::core::cmp::PartialEq,
            ::core::cmp::Eq,
            ::core::hash::Hash,
        )]
        pub enum Locale {
            #(#[doc = #docs] #variants,)*
        }

        const _: () = {
            const LOCALES: #private::locale::Locales = #private::locale::Locales {
                tags: &[#(#tags),*],
                canonical: &[#(#canonical),*],
                source: #source_place,
                empty: &[#(#empty),*],
                memo: #memo,
            };
            const VARIANTS: &[Locale] = &[#(Locale::#variants),*];
            const NAMES: &[&#str] = &[#(#names),*];

            impl Locale {
                /// Every locale, in the order of their tags, without those of `pseudo = true`.
                pub const ALL: &'static [Self] = &[#(Self::#real),*];

                /// The language tag, such as `en-US`.
                #[must_use]
                pub const fn tag(self) -> &'static #str {
                    LOCALES.tags[self as #usize]
                }

                /// Whether the locale is written from right to left.
                #[must_use]
                pub const fn is_rtl(self) -> ::core::primitive::bool {
                    [#(#directions),*][self as #usize]
                }

                /// The locale that best serves an `Accept-Language` value, a tag, or a `LANG`
                /// value such as `de_DE.UTF-8`. Where none does, it is the source locale.
                #[must_use]
                pub fn negotiate(request: &#str) -> Self {
                    VARIANTS[LOCALES.negotiate(request)]
                }
            }

            impl ::core::default::Default for Locale {
                fn default() -> Self {
                    Self::#source
                }
            }

            impl ::core::fmt::Display for Locale {
                fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                    f.pad(self.tag())
                }
            }

            impl ::core::str::FromStr for Locale {
                type Err = #private::locale::UnknownLocale;

                fn from_str(text: &#str) -> ::core::result::Result<Self, #private::locale::UnknownLocale> {
                    LOCALES.find(text).map(|index| VARIANTS[index])
                }
            }

            impl Locale {
                /// The locale's name in its own language, such as `Deutsch`, or else its tag.
                #[must_use]
                pub const fn native_name(self) -> &'static #str {
                    NAMES[self as #usize]
                }
            }

            impl ::core::cmp::Ord for Locale {
                fn cmp(&self, other: &Self) -> ::core::cmp::Ordering {
                    ::core::cmp::Ord::cmp(&(*self as #usize), &(*other as #usize))
                }
            }

            impl ::core::cmp::PartialOrd for Locale {
                fn partial_cmp(&self, other: &Self) -> ::core::option::Option<::core::cmp::Ordering> {
                    ::core::option::Option::Some(::core::cmp::Ord::cmp(self, other))
                }
            }

            #private::__if_std! {
                static CURRENT: #private::locale::CurrentLocale = #private::locale::CurrentLocale::new();

                impl #private::locale::HasCurrent for Locale {
                    #[inline]
                    fn __slashfmt_current() -> &'static #private::locale::CurrentLocale {
                        &CURRENT
                    }
                }

                impl Locale {
                    /// The locale that best serves the request given to `set_locale`. Until that is
                    /// called, it is the source locale.
                    #[must_use]
                    #[inline]
                    pub fn current() -> Self {
                        VARIANTS[CURRENT.get(&LOCALES)]
                    }
                }
            }

            #additions
        };
    }
}
