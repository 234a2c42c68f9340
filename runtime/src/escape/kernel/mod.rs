//! The loops that run a table. A *kernel* is the set of them for one kind of CPU.
//!
//! `loops` lists what a kernel provides, and `dispatch` picks the best that this CPU can run.
//! `portable` is safe code that runs anywhere. The other kernels share one algorithm, in `vector`,
//! and each adds only its CPU's instructions.
#![allow(unsafe_code)]

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx2;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx512;
mod dispatch;
#[cfg(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
    all(target_arch = "wasm32", target_feature = "simd128"),
))]
mod inline;
mod loops;
#[cfg(test)]
mod model;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod ssse3;
#[cfg(test)]
mod tests;
#[cfg(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
    all(target_arch = "wasm32", target_feature = "simd128"),
))]
mod vector;

pub use dispatch::Kernel;
pub(super) use loops::{SHORT, SLACK, ShortOutput};
