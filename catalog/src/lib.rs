//! Reads and checks translation files for slashfmt.
//!
//! This crate is a part of slashfmt, and has no stable interface, so its items are hidden. It
//! serves `catalog!`, the `slashfmt` program and `Bundle::load`, so all three report the same
//! findings.
//!
//! A catalog is a folder with texts in several locales. One locale is the *source*, which decides
//! the messages and their arguments, and the others are *translations*. A *finding* is either a
//! *fault*, which would print wrong text, or a *notice*, which is only worth a look.
//!
//! 1. `folder` finds the files, and `containers` turns each into keys and texts, with their spans.
//! 2. `syntaxes` turns a text into a message of the `model`.
//! 3. `check` compares each translation with the source, and yields findings as data.
//! 4. `pack` encodes the messages as tables for the runtime, and `report` words the findings.
//!
//! `read` runs the first three stages, through a `reception` for each locale,
//! and `compile` runs all four.

#![forbid(unsafe_code)]
#![warn(missing_docs)]
#![expect(clippy::result_large_err, reason = "a finding is kept by value, so a box would not last")]

mod check;
mod compile;
mod containers;
mod fallback;
mod folder;
mod functions;
mod limits;
mod literal;
mod lock;
mod meaning;
#[doc(hidden)]
pub mod model;
mod options;
mod overlay;
mod pack;
mod pseudo;
mod read;
mod reception;
mod report;
mod scan;
mod suggest;
mod syntaxes;
mod words;

#[doc(hidden)]
pub use check::samples;
#[doc(hidden)]
pub use compile::compile;
#[doc(hidden)]
pub use containers::{
    COUNT, FileEntry, FileValue, FluentName, PoEntry, fluent_names, i18next_prefix, parser,
    po_entries, tags,
};
#[doc(hidden)]
pub use folder::{Disk, EmbeddedFolder, FileFormat, Folder, FolderEntry, shown_path};
#[doc(hidden)]
pub use functions::{Function, Member, Module, functions, rust_name};
#[doc(hidden)]
pub use literal::literal;
#[doc(hidden)]
pub use lock::{LOCK_FILE, Lock, MAX_LOCK_BYTES, Origins, lock_key, recorded_text};
#[doc(hidden)]
pub use model::Blame;
#[doc(hidden)]
pub use options::{Audience, Options, Syntax};
#[doc(hidden)]
pub use overlay::overlay;
#[doc(hidden)]
pub use pack::{Keyed, Packed, key_list, memo, tables};
#[doc(hidden)]
pub use pseudo::{add_pseudo, is_pseudo};
#[doc(hidden)]
pub use read::{CheckedFolder, read};
#[doc(hidden)]
pub use report::{Error, render};
#[doc(hidden)]
pub use suggest::Suggester;
#[doc(hidden)]
pub use words::{ADD_MACRO_NAME, counted, is_unprintable, label, list_briefly, printable, quoted};
