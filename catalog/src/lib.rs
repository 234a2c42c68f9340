//! Reads and checks translation files for slashfmt.
//!
//! This crate is a part of slashfmt, and has no stable interface of its own.
//!
//! `formats` turns each file into keys and texts with their places, and `syntaxes` turns a text
//! into a message of the `model`. `check` compares each translation with the source, and yields
//! findings, which are data. `read` runs those stages. Then `pack` makes tables of the messages,
//! and `report` makes text of the findings.

#![forbid(unsafe_code)]
#![warn(missing_docs)]
#![expect(clippy::result_large_err, reason = "a finding is kept by value, so a box would not last")]

mod check;
mod compile;
mod fallback;
mod formats;
pub mod model;
mod options;
mod overlay;
mod pack;
mod read;
mod report;
mod suggest;
mod syntaxes;
mod words;

pub use check::{rust_name, samples};
pub use compile::compile;
pub use formats::{Disk, EmbeddedFolder, Folder, tags};
pub use model::Blame;
pub use options::{Audience, Options, Syntax};
pub use overlay::overlay;
pub use pack::{Function, Keyed, Member, Module, Packed, tables};
pub use read::{CheckedFolder, read};
pub use report::{Error, render};
pub use suggest::Suggester;
pub use words::{ADD_MACRO_NAME, counted, is_unprintable, list_briefly, printable, quoted};
