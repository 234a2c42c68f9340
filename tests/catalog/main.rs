//! What `catalog!` defines. Each folder beside this file is a catalog.

mod by_key;
mod counts;
mod fallback;
mod fluent;
mod functions;
mod locale;
mod locked;
mod messages;
mod misnamed;
mod names;
mod numbers;
mod options;
mod pseudo;
mod translator;

mod shop {
    slashfmt::catalog!("catalog/shop", source = "en");
}
