//! Text that has to come out exactly right, with mistakes caught by the compiler.
//!
//! ```
//! use slashfmt::{escape_n, fmt_placeholders, fmt_shell};
//!
//! assert_eq!(fmt_placeholders!("{2}的最后{1}次登录尝试", 20, "ana"), "ana的最后20次登录尝试");
//! assert_eq!(fmt_shell!("ls -- {1}", "my files")?.to_string(), "ls -- 'my files'");
//! assert_eq!(escape_n!(2, "/:-)"), r"/:-\\\)");
//! # Ok::<(), slashfmt::EscapeError>(())
//! ```
//!
//! | Job | Checked at compile time | At run time |
//! |---|---|---|
//! | Templates | [`fmt_placeholders!`], [`write_placeholders!`], [`placeholders!`], [`const_placeholders!`], [`template!`] | [`Template`], [`format()`], [`format_into`] |
//! | Shell commands | [`fmt_shell!`], which gives a [`Script`] | |
//! | Escaping for interpreters | [`fmt_escaped!`], [`write_escaped!`], [`escaper!`], [`escape_for!`] | [`Escaper`], [`Layer`] |
//! | HTML | [`fmt_html!`] and [`write_html!`], which make a [`Markup`] | |
//! | Levels of backslashes | [`escape_n!`] | [`escape_n()`], [`unescape_n`] |
//! | Message manipulation | [`manipulate!`] | [`manipulate()`], [`ManipulationPlan`] |
//! | Translation files | `catalog!` | `Bundle`, `Translator` |
//!
//! The feature `alloc` has everything that gives a `String`. The default feature `std` includes it,
//! and adds `io::Write` destinations and CPU detection. The rest needs only `core`.
//!
//! `catalog!` and `Bundle` need the feature `catalog`, and `Bundle::load` needs `catalog-load`.
//! `set_locale` needs `catalog` and `std`, and `system_locale` needs `system-locale`. `:json` in
//! HTML needs `serde`.
//!
//! The [`manual`] has a page for each job.
#![no_std]
#![warn(missing_docs)]

#[cfg(feature = "catalog")]
extern crate alloc;
#[cfg(feature = "catalog-load")]
extern crate std;

#[cfg(feature = "catalog")]
mod bundle;
#[cfg(feature = "catalog")]
mod catalog;
mod escaping;
#[cfg(feature = "alloc")]
mod html;
mod manipulation;
#[cfg(all(doc, not(doctest)))]
pub mod manual;
mod missing;
mod templates;

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;

#[cfg(feature = "catalog")]
pub use bundle::{Bundle, CatalogLocale, LookupError, LookupErrorKind, Translator};
#[cfg(feature = "catalog-load")]
pub use bundle::{Finding, LoadError};
#[cfg(feature = "catalog")]
pub use slashfmt_runtime::UnknownLocale;
#[cfg(all(feature = "catalog", feature = "std"))]
pub use slashfmt_runtime::set_locale;
#[cfg(feature = "system-locale")]
pub use slashfmt_runtime::system_locale;
pub use slashfmt_runtime::{
    Args, EscapeError, EscapeErrorKind, Layer, ManipulationPlan, TemplateErrorKind, format_into,
    manipulate_bytes,
};
#[cfg(feature = "alloc")]
pub use slashfmt_runtime::{
    Escaper, Markup, Script, Template, TemplateError, escape_n, format, manipulate, unescape_n,
};

/// The examples in the README and the manual run as tests. `tests/manual.rs` has the other pages.
#[cfg(doctest)]
mod manual_examples {
    #[cfg(all(feature = "catalog", feature = "std"))]
    #[doc = include_str!("../README.md")]
    mod readme {}
    #[cfg(all(feature = "catalog", feature = "std"))]
    #[doc = include_str!("../docs/catalogs.md")]
    mod catalogs {}
    #[doc = include_str!("../docs/catalog-files.md")]
    mod catalog_files {}
    #[doc = include_str!("../docs/escaping.md")]
    mod escaping {}
    #[cfg(feature = "serde")]
    #[doc = include_str!("../docs/html.md")]
    mod html {}
    #[doc = include_str!("../docs/layers.md")]
    mod layers {}
    #[cfg(feature = "system-locale")]
    #[doc = include_str!("../docs/locales.md")]
    mod locales {}
    #[doc = include_str!("../docs/manipulation.md")]
    mod manipulation {}
    #[doc = include_str!("../docs/templates.md")]
    mod templates {}
}
