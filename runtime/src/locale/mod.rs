//! What `catalog!` needs to know of languages, at compile time and at run time.

mod cldr;
mod count;
#[cfg(feature = "std")]
mod current;
mod distance;
mod error;
mod locales;
mod plural;
mod request;
#[cfg(feature = "alloc")]
mod table;
mod tag;

pub use count::Count;
#[cfg(feature = "std")]
pub use current::{CurrentLocale, set_locale};
pub use distance::Distance;
pub use error::UnknownLocale;
pub use locales::Locales;
pub use plural::{Category, PluralRule};
#[cfg(feature = "alloc")]
pub use table::{Plurals, Templates, plain_text};
pub use tag::Tag;
