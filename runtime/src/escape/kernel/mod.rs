//! The loops that run a table, one set for each kind of CPU, and the choice between them.
//!
//! `portable` is safe code, and the reference. `vector` is the one algorithm behind the others.
#![allow(unsafe_code)]

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx2;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx512;
mod dispatch;
mod loops;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
mod portable;
#[cfg(test)]
mod tests;
#[cfg(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
))]
mod vector;

pub use dispatch::Kernel;
pub(super) use loops::{SHORT, SLACK};
