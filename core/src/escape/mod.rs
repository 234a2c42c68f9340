//! What each layer does to a text, and escaping without an allocator.
//!
//! A *layer* is one interpreter's way of escaping (`layer`, `rules`), and a *stack* is the list of
//! layers that a text passes through (`stack`). A stack can run layer by layer (`step`): `stream`
//! does so at run time, and `constant` and `levels` in constant evaluation. `recipe` merges layers
//! for the runtime's tables.

mod byte_set;
mod constant;
mod error;
mod layer;
mod levels;
mod recipe;
mod rules;
mod sed_literal;
mod stack;
mod step;
mod stream;

pub use byte_set::ByteSet;
pub use constant::escape_constant_for;
pub use error::{
    EscapeDetail, EscapeError, EscapeErrorKind, Label, OUT_OF_MEMORY, Reason, Unit, WRITE_FAILED,
    in_argument,
};
pub use layer::{LAYERS, Layer, MAX_DEPTH, layer_name};
pub use levels::{
    BACKSLASHES, SPECIALS, backslashes, checked_levels, constant_levels, escape_constant, levels_of,
};
pub use recipe::{ByteRule, PADDING, Pool, PoolRange, Recipe, table_sizes};
pub use rules::{Action, Rules};
pub use sed_literal::{SedLiteral, SedPart};
pub use stack::{Stack, Stage};
pub use stream::Discard;
