//! Escaping one value. Nothing here knows of templates.
//!
//! A *layer* is one interpreter's way of escaping (`layer`, `rules`), and a *stack* is the list of
//! layers that a text passes through (`stack`). There are two ways to run a stack:
//!
//! - **With tables**, which is fast and needs an allocator. Neighbouring layers that only replace
//!   ASCII bytes are merged into one replacement for each byte (`recipe`, `table`). `apply` runs a
//!   table on this CPU's `kernel`. If a layer fits no table, a `pipeline` runs the parts in turn.
//! - **Layer by layer** (`step`), with no allocator: `stream` does so at run time, and `constant`
//!   in constant evaluation.
//!
//! The entry points are `escape_n`, `escaper`, and, for the macros, `levels` and `shared`.

#[cfg(feature = "alloc")]
mod apply;
mod byte_set;
mod constant;
mod error;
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
mod layer;
mod levels;
#[cfg(feature = "alloc")]
mod loan;
#[cfg(feature = "alloc")]
mod percent;
#[cfg(feature = "alloc")]
mod pipeline;
mod recipe;
#[cfg(feature = "alloc")]
mod room;
mod rules;
#[cfg(feature = "alloc")]
mod shared;
mod stack;
mod step;
mod stream;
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
pub use self::escape_n::{escape_n, escape_text, unescape_n};
pub use constant::escape_constant_for;
#[cfg(feature = "alloc")]
pub(crate) use error::OUT_OF_MEMORY;
pub(crate) use error::WRITE_FAILED;
pub use error::{EscapeError, EscapeErrorKind, Label, Reason, in_argument};
#[cfg(feature = "alloc")]
pub use escaper::{Escaper, escape_on};
#[cfg(not(feature = "alloc"))]
pub use heapless::{Escaper, Shared};
#[cfg(feature = "alloc")]
pub use kernel::Kernel;
pub use layer::{LAYERS, Layer, layer_name};
pub use levels::{checked_levels, constant_levels, escape_constant, levels_of};
pub use recipe::table_sizes;
#[cfg(feature = "alloc")]
pub use shared::Shared;
pub use stack::Stack;
pub(crate) use stream::Discard;
#[cfg(feature = "alloc")]
use table::EscapeTable;
