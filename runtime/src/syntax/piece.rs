//! What a template is made of.

use core::ops::Range;

use super::fault::Fault;

/// One piece of a strictly read template.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    /// These bytes of the template are copied.
    Text(Range<usize>),
    /// An argument is inserted.
    Placeholder {
        /// Which one, counting from 0.
        argument: u16,
        /// Where the placeholder stands, with its braces.
        span: Range<usize>,
    },
    /// A mistake. Scanning can go on after it.
    Fault(Fault),
}
