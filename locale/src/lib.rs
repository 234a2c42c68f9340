//! What catalogs need to know about languages, at compile time and at run time. The data comes from
//! Unicode's CLDR, in `cldr`. Depend on `slashfmt`, not on this crate.
//!
//! - Choosing a locale: `request` splits what the user asks for into `tag`s, each becomes a
//!   `profile`, and the catalog's `offer` has a locale at the least `distance`. `memo` knows the
//!   common answers. `negotiation` ranks them into a `preference`, with the `user_symbols` of each.
//! - Plurals: `plural` gives the `category` of a number, from its `operands`.
//! - Printing: `number` writes a `decimal` in a `format` as the locale does, and `names` gives a locale's name.
//! - `packed` is the form in which a program holds its messages.
#![no_std]

#[cfg(test)]
extern crate std;

mod category;
mod cldr;
mod decimal;
mod distance;
mod error;
mod format;
mod locales;
mod memo;
mod names;
mod negotiation;
mod number;
mod offer;
mod operands;
pub mod packed;
mod plural;
mod preference;
mod profile;
mod request;
mod tag;
mod user_symbols;

pub use category::Category;
pub use distance::Distance;
pub use error::UnknownLocale;
pub use format::NumberFormat;
pub use locales::Locales;
pub use names::native_name;
pub use number::NumberSymbols;
pub use offer::Offer;
pub use operands::Operands;
pub use plural::PluralRule;
pub use preference::{Choice, Preference};
pub use profile::Profile;
pub use tag::Tag;
pub use user_symbols::UserSymbols;
