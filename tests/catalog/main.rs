//! What `catalog!` defines. Each folder beside this file is a catalog.
#![cfg(feature = "catalog")]

mod fallback;
mod locale;
mod messages;
mod names;
mod options;

mod shop {
    slashfmt::catalog!("tests/catalog/shop", source = "en");
}
