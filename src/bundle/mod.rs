//! A catalog's messages as a value: found by a key at run time, and overlaid with a folder.
//!
//! `texts` holds the tables and the `key_index`, and a `translator` is one locale of them. `handle`
//! is the public `Bundle`, and `load` builds one from a folder.

#[cfg(feature = "catalog-load")]
mod finding;
mod handle;
mod key_index;
#[cfg(feature = "catalog-load")]
mod load;
mod lookup_error;
mod texts;
mod translator;

#[cfg(feature = "catalog-load")]
pub use finding::Finding;
pub use handle::{Bundle, CatalogLocale};
#[cfg(feature = "catalog-load")]
pub use load::LoadError;
pub use lookup_error::{LookupError, LookupErrorKind};
pub use translator::Translator;
