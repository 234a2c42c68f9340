//! The expansion needs no prelude and no `std`, and raises no warning under the strictest lints.
#![no_std]
#![no_implicit_prelude]
#![forbid(unsafe_code, dead_code, missing_docs, non_snake_case, unused_qualifications)]
#![deny(warnings, unreachable_pub, missing_debug_implementations, rust_2018_idioms)]
#![deny(clippy::all, clippy::pedantic, clippy::nursery)]

/// Public, so that the lints about an interface apply.
pub mod public {
    ::slashfmt::catalog!("catalog/names", source = "en");
}

/// Private and never used.
mod unused {
    ::slashfmt::catalog!("catalog/names", source = "en");
}

/// The macro style, public.
pub mod keyed {
    ::slashfmt::catalog!("catalog/keyed", source = "en", macro_name = "t");
}

/// The macro style, private and never used.
mod unused_keyed {
    ::slashfmt::catalog!("catalog/keyed", source = "en", macro_name = "t");
}

/// All variants share a prefix, and a namespace repeats the name of the module.
mod menu {
    ::slashfmt::catalog!("catalog/english", source = "en-US");
}

/// As another crate's macro would pass them, the arguments arrive in invisible groups.
macro_rules! wrapped {
    ($folder:expr, $name:ident, $value:literal) => {
        ::slashfmt::catalog!($folder, $name = $value,);
    };
}

mod shop {
    wrapped!("catalog/shop", source, "en");
}

#[test]
fn the_functions_work() {
    ::core::assert_eq!(shop::files(shop::Locale::En, 2, "/"), "2 files in /");
}

/// No other test of this program reads the current locale.
#[test]
fn set_locale_holds_for_every_catalog() {
    mod other {
        ::slashfmt::catalog!("catalog/shop", source = "en", macro_name = "tr");
    }
    ::core::assert_eq!(keyed::t!("cancel"), "Cancel");
    ::slashfmt::set_locale("fr, de;q=0.5");
    ::core::assert_eq!(keyed::t!("moved", 1, 2), "Nach 2 verschoben: 1");
    ::core::assert_eq!(other::tr!("files", 2, "/"), "2 fichiers dans /");
    ::core::assert_eq!(keyed::Locale::current(), keyed::Locale::De);
}
