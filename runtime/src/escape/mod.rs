//! Escaping one value with tables, which is fast and needs an allocator. Nothing here knows of
//! templates. The layers themselves, and escaping without an allocator, are in `slashfmt-core`.
//!
//! Neighbouring layers that only replace ASCII bytes are merged into one replacement for each byte
//! (`table`). `apply` runs a table on this CPU's `kernel`. If a layer fits no table, a `pipeline`
//! runs the parts in turn. `rare` handles the few characters beyond ASCII that `Regex` replaces.
//!
//! The entry points are `escape_n`, `escaper`, and, for the macros, `shared`.

#[cfg(feature = "alloc")]
mod apply;
#[cfg(feature = "alloc")]
mod escape_n;
#[cfg(feature = "alloc")]
mod escaper;
#[cfg(not(feature = "alloc"))]
mod heapless;
#[cfg(feature = "alloc")]
#[cfg_attr(
    not(any(
        all(target_arch = "x86_64", target_feature = "sse2"),
        all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
        all(target_arch = "wasm32", target_feature = "simd128"),
    )),
    allow(dead_code, reason = "only the vector kernels use some of it")
)]
mod kernel;
#[cfg(feature = "alloc")]
mod loan;
#[cfg(feature = "alloc")]
mod percent;
#[cfg(feature = "alloc")]
mod pipeline;
#[cfg(feature = "alloc")]
mod rare;
#[cfg(feature = "alloc")]
mod room;
#[cfg(feature = "alloc")]
mod shared;
#[cfg(feature = "alloc")]
#[cfg_attr(
    not(any(
        all(target_arch = "x86_64", target_feature = "sse2"),
        all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
        all(target_arch = "wasm32", target_feature = "simd128"),
    )),
    allow(dead_code, reason = "only the vector kernels read some of it")
)]
mod table;
#[cfg(feature = "alloc")]
mod utf8;
#[cfg(feature = "alloc")]
mod word;
#[cfg(feature = "std")]
mod write_to;

#[cfg(feature = "alloc")]
pub use escaper::{Escaper, escape_on};
#[cfg(not(feature = "alloc"))]
pub use heapless::{Escaper, Shared};
#[cfg(feature = "alloc")]
pub use kernel::Kernel;
#[cfg(feature = "alloc")]
pub use shared::Shared;
#[cfg(feature = "alloc")]
use table::EscapeTable;

#[cfg(feature = "alloc")]
pub use self::escape_n::{escape_n, escape_text, unescape_n};
