//! A catalog's messages as a value: found by a key at run time, and overlaid with a folder.
//!
//! `texts` holds the tables, and a `translator` is one user's view of them. `handle`
//! is the public `Bundle`, and `load` builds one from a folder.

#[cfg(feature = "catalog-load")]
mod finding;
mod handle;

#[cfg(feature = "catalog-load")]
mod load;
mod locale;
mod lookup_error;
mod texts;
mod translator;

#[cfg(feature = "catalog-load")]
pub use finding::Finding;
pub use handle::Bundle;
#[cfg(feature = "catalog-load")]
pub use load::LoadError;
pub use locale::CatalogLocale;
pub use lookup_error::{LookupError, LookupErrorKind};
pub use translator::{Translator, translator};
