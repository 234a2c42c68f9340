//! Runs the examples on those pages of the manual that need other crates.

#[cfg(doctest)]
#[doc = include_str!("../docs/catalog-numbers.md")]
mod catalog_numbers {}
