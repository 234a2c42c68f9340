//! What the reader of HTML shares with the code that fills a page, and with the guards.

mod context;
mod name;
mod url;
pub mod vocabulary;

pub use context::HtmlContext;
pub use name::HtmlName;
pub use url::{is_ignored, runs};
