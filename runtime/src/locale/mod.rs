//! The locale of a running program. Tags, matching and plural rules are in `slashfmt-locale`.
//!
//! `current` holds the choice for the process, and `system` asks the operating system. `count` lists
//! the types that can choose a plural form.

mod count;
#[cfg(feature = "std")]
mod current;
#[cfg(feature = "system-locale")]
mod system;

pub use count::Count;
#[cfg(feature = "std")]
pub use current::{CurrentLocale, set_locale};
#[cfg(feature = "system-locale")]
pub use system::system_locale;
