//! Template text, read into pieces. This module imports only `diagnostic`.
//!
//! `scanner` is the grammar, in one of several `dialect`s, and yields a `piece` at a time. For a
//! placeholder it reads what is `written`, and has `resolve` look up the arguments. A mistake is a
//! `fault`: `guess` works out what was meant, and `wording` explains it. `compiled` is what is kept
//! of a valid template.

mod compiled;
mod dialect;
mod fault;
mod guess;
mod lexer;
mod names;
mod piece;
mod resolve;
mod scanner;
mod spans;
mod style;
mod unused;
mod wording;
mod written;

pub use compiled::{Compiled, Field, Parts, Slot, SlotBuilder, StoredSlot, compile};
pub use dialect::Dialect;
pub use fault::{Fault, TemplateErrorKind};
pub(crate) use lexer::placeholder_at;
pub(crate) use names::has_shape_of_name;
pub use names::{is_name, name_fault};
pub use piece::{ArgumentMode, Piece, Placeholder, Reference, Spec};
pub use scanner::Scanner;
pub(crate) use spans::{placeholder_span, text_span};
pub use style::{Align, Notation, Style};
pub use unused::unused_argument;
