//! The plain data that the stages pass to each other. Every file format is read into these types.
//!
//! A `catalog` has a `signature` for each of the source's messages, and a `message` tree for each
//! text. A `finding` points into a `document` with a `span`.

mod budget;
mod catalog;
mod document;
mod entry;
mod finding;
mod findings;
mod forms;
mod formula;
mod index;
mod message;
mod signature;
mod source;
mod span;

pub use catalog::{Catalog, FolderLocale, Trace, Translation};
pub use document::{Document, Tracer};
pub use entry::MessageEntry;
pub use finding::{Blame, Code, Finding, Level};
pub use findings::Findings;
pub(crate) use findings::thin;
pub use forms::CategoryCounts;
pub use formula::Formula;
pub(crate) use index::NameIndex;
pub use message::{ArgumentName, Arm, ArmKey, MessagePart, MessageTree, PrintedArgument, Selector};
pub use signature::{Parameter, Signature};
pub(crate) use source::SourceLocale;
pub use span::Span;
