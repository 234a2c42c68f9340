//! Messages, signatures and findings, as plain data. Every format is read into these.

mod catalog;
mod document;
mod entry;
mod finding;
mod findings;
mod index;
mod message;
mod signature;
mod span;

pub use catalog::{Catalog, Item, Locale, Namespace, Translation};
pub use document::{Document, Tracer};
pub use entry::Entry;
pub use finding::{Blame, Code, Finding, Level};
pub use findings::Findings;
pub(crate) use findings::thin;
pub(crate) use index::Index;
pub use message::{Argument, Arm, ArmKey, Message, Name, NumberFormat, Part, Selector};
pub use signature::{Parameter, Signature};
pub use span::Span;
