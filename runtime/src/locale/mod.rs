//! What catalogs need to know about languages, at compile time and at run time. The data comes from
//! Unicode's CLDR, in `cldr`.
//!
//! - Choosing a locale: `request` splits what the user asks for into `tag`s, each becomes a
//!   `profile`, and `negotiation` picks the catalog's locale at the least `distance`. `current`
//!   holds the choice for the process, and `system` asks the operating system.
//! - Plurals: `plural` gives the `category` of a number, from its `operands`.
//! - Printing: `number` writes a `decimal` as the locale does, and `names` gives a locale's name.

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
