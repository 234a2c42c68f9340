//! What stands for an escaper without `alloc`, where only `write_escaped!` needs one.

use slashfmt_core::escape::Stack;

/// Only the layers: without an allocator, text is escaped layer by layer, with no table.
pub struct Escaper(Stack);

impl Escaper {
    pub(crate) const fn stack(&self) -> &Stack {
        &self.0
    }
}

/// The escaper of the stack with this [code](Stack::code). It has no tables, so it ignores their sizes.
pub struct Shared<const CODE: u64, const POOL: usize, const TABLES: usize = 1>;

impl<const CODE: u64, const POOL: usize, const TABLES: usize> Shared<CODE, POOL, TABLES> {
    /// What a template's argument is escaped with.
    pub const ESCAPER: &'static Escaper = &Escaper(Stack::from_code(CODE));
}
