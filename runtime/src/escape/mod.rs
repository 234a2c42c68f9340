//! Escaping.
//!
//! `layer` has each interpreter's `rules`, and a `stack` of layers falls into stages. Neighbouring
//! layers that only map ASCII bytes fuse into a `recipe`, which is indexed as a `table`; `apply`
//! sizes the output and runs the table on a `kernel`. Any other layer is safe code that goes `step`
//! by step, and a `pipeline` runs stages of both kinds. `stream` and `constant` take the steps of a
//! whole stack, with no allocator. `levels`, `escaper` and `shared` are the entry points.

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
mod kernel;
mod layer;
mod levels;
#[cfg(feature = "alloc")]
mod percent;
#[cfg(feature = "alloc")]
mod pipeline;
mod recipe;
mod rules;
#[cfg(feature = "alloc")]
mod shared;
mod stack;
mod step;
mod stream;
#[cfg(feature = "alloc")]
#[cfg_attr(
    not(any(target_feature = "sse2", target_feature = "neon")),
    allow(dead_code, reason = "only the vector kernels read some of it")
)]
mod table;
#[cfg(feature = "alloc")]
mod utf8;
#[cfg(feature = "alloc")]
mod word;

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
use table::Table;
