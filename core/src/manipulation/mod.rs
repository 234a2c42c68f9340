//! Message manipulation: replaces some characters of a message with `_` and `#`.
//!
//! Which ones depends only on the message's length. `plan` works that out, and `apply` edits the
//! message.

mod apply;
mod plan;

pub use apply::{manipulate_bytes, manipulate_with};
pub use plan::ManipulationPlan;
