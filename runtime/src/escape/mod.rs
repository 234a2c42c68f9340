//! Escaping.
//!
//! `layer` has each interpreter's rules, and `stack` composes them into a `table`. `apply` sizes
//! the output and runs the table on a `kernel`. `levels` and `escaper` are the entry points.

#[cfg(feature = "alloc")]
mod apply;
mod byte_set;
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
mod stack;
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
#[cfg(feature = "alloc")]
pub(crate) use error::OUT_OF_MEMORY;
pub(crate) use error::WRITE_FAILED;
pub use error::{EscapeError, EscapeErrorKind, Label, Reason, in_argument};
#[cfg(feature = "alloc")]
pub use escaper::{Escaper, escape_on, static_escaper};
#[cfg(not(feature = "alloc"))]
pub use heapless::{Escaper, Table, static_escaper};
#[cfg(feature = "alloc")]
pub use kernel::Kernel;
pub use layer::{LAYERS, Layer};
pub use levels::{checked_levels, constant_levels, escape_constant, levels_of};
pub(crate) use stack::Discard;
pub use stack::Stack;
#[cfg(feature = "alloc")]
pub use table::Table;
