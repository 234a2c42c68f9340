//! What the judge of HTML shares with the code that fills a page, and with the guards: the contexts,
//! and which values each of them keeps.

mod context;
pub mod url;
pub mod words;

pub use context::{HtmlContext, HtmlSlot};
