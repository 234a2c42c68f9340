//! Template text, read into pieces. This module imports only `diagnostic`.
//!
//! `scanner` is the grammar, and yields a `piece` at a time. A mistake is a `fault`: `guess` works
//! out what was meant, and `wording` explains it. `compiled` is what is kept of a valid template.

mod compiled;
mod fault;
mod guess;
mod lexer;
mod piece;
mod scanner;
mod style;
mod wording;

pub use compiled::{Compiled, Parts, Slot, SlotBuilder, StoredSlot, compile};
pub use fault::{Fault, TemplateErrorKind};
pub(crate) use lexer::placeholder_at;
pub use piece::Piece;
pub use scanner::Scanner;
pub(crate) use scanner::placeholder_span;
pub use style::{Align, Notation, Style};
pub use wording::unused_argument;
