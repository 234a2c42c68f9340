//! Parses template text into pieces: text, placeholders and faults. It imports only `diagnostic`.
//!
//! - `scanner` is the grammar, and yields one `piece` at a time. A `dialect` says which forms it
//!   accepts.
//! - `written` parses one placeholder, such as `{size:>8.1}`, and `resolve` finds the arguments
//!   that it refers to. Its spec is packed into a `style`.
//! - `fault` lists the faults. `guess` works out what the author meant, and `wording` writes the
//!   error.
//! - `compiled` is what is kept of a valid template, and `spans` maps that back to the source.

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

pub use compiled::{Compiled, Field, Parts, Slot, SlotBuilder, compile};
pub use dialect::Dialect;
pub use fault::{Fault, TemplateErrorKind};
pub use lexer::placeholder_at;
pub use names::{has_shape_of_name, is_name, name_fault};
pub use piece::{ArgumentMode, Piece, Placeholder, Reference};
pub use scanner::Scanner;
pub use spans::{placeholder_span, text_span};
pub use style::{Align, Notation, Style};
pub use unused::unused_argument;
