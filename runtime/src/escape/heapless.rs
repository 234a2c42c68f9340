//! What stands for an escaper without `alloc`, where only `write_escaped!` needs one.

use super::{Layer, Stack};

/// A stack.
pub struct Table(Stack);

impl Table {
    /// What expansions call.
    #[must_use]
    pub const fn new(layers: &[Layer], _: &'static [u8]) -> Self {
        match Stack::new(layers) {
            Ok(stack) => Self(stack),
            Err(_) => panic!("the macro has checked the stack"),
        }
    }
}

/// A stack.
pub struct Escaper(&'static Table);

impl Escaper {
    pub(crate) const fn stack(&self) -> &Stack {
        &self.0.0
    }
}

/// What expansions call.
#[must_use]
pub const fn static_escaper(table: &'static Table) -> Escaper {
    Escaper(table)
}
