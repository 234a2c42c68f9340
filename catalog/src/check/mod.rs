//! Checks each message of the `source`, and each `translation` against it, whatever its container.
//!
//! `checker` holds a locale's state. `plural` checks a message's forms, `placeholders` checks each
//! of its `paths` against the source, `additions` looks for what only it has, and `html`, `links`
//! and `tags` check its markup.

mod additions;
mod checker;
mod html;
mod links;
mod paths;
mod placeholders;
mod plural;
mod samples;
mod source;
mod tags;
mod translation;

pub use checker::Checker;
pub use samples::samples;
pub use translation::Progress;
