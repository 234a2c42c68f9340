//! Templates with escaped arguments. This module stands above `template` and `escape`.

#[cfg(feature = "alloc")]
mod fill;
mod readers;
mod wrapper;

#[cfg(feature = "alloc")]
pub use fill::format_escaped;
pub use readers::{QuotedPlaceholders, assert_unquoted};
pub use wrapper::wrapper;
