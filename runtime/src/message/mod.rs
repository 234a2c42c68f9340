//! A catalog's messages at run time.

pub mod layout;
#[cfg(feature = "alloc")]
mod table;

#[cfg(feature = "alloc")]
pub use table::{Plurals, Templates, plain_text};
