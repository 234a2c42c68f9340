//! Message manipulation: `plan` finds the walk, and `apply` marks it in a message.

mod apply;
mod plan;

#[cfg(feature = "alloc")]
pub use apply::manipulate;
pub use apply::{manipulate_bytes, manipulate_with};
pub use plan::ManipulationPlan;
