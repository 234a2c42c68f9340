//! The manual: a page for each job.
//!
//! Start with [`setup`], and then [`templates`], [`escaping`], [`html`] or [`catalogs`].

macro_rules! pages {
    ($($page:ident)*) => {$(
        #[doc = slashfmt_macros::manual_page!($page)]
        pub mod $page {}
    )*};
}

pages! {
    setup templates manipulation performance
    escaping html promise layers shell_places places
    catalogs catalog_files catalog_numbers locales loading program translating
    coming_from_fluent coming_from_gettext coming_from_i18next coming_from_icu coming_from_rust_i18n
}
