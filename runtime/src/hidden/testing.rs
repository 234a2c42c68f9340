//! Hooks for tests, fuzz targets and benchmarks. None of it is public API.

#[cfg(feature = "alloc")]
pub use crate::escape::{Kernel, escape_on};
