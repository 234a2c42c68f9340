//! Reads and checks translation files for slashfmt's `catalog!`.
//!
//! This crate is a part of that macro, and has no stable interface of its own.
//!
//! A folder passes through three stages: `read` turns each file into a tree of keys, `check`
//! compares the trees with the source locale's, and `build` packs the sound texts into tables.
//! Each sends its faults to `report`.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod build;
mod check;
mod compile;
mod options;
mod read;
mod report;
mod template;

pub use build::{Catalog, Function, Locale, Member, Module, Table, Templates};
pub use compile::compile;
pub use options::{Options, Syntax};
pub use read::{Disk, Folder};
pub use report::{Blame, Error};
