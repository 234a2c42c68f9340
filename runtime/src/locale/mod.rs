//! What `catalog!` needs to know of languages, at compile time and at run time.

mod category;
mod cldr;
mod count;
#[cfg(feature = "std")]
mod current;
mod decimal;
mod distance;
mod error;
mod locales;
mod names;
mod negotiation;
mod number;
mod operands;
mod plural;
mod profile;
mod request;
#[cfg(feature = "system-locale")]
mod system;
mod tag;

pub use category::Category;
pub use count::Count;
#[cfg(feature = "std")]
pub use current::{CurrentLocale, set_locale};
pub use distance::Distance;
pub use error::UnknownLocale;
pub use locales::Locales;
pub use names::native_name;
pub use negotiation::Offer;
pub use number::NumberSymbols;
pub use operands::Operands;
pub use plural::PluralRule;
pub use profile::Profile;
#[cfg(feature = "system-locale")]
pub use system::system_locale;
pub use tag::Tag;
