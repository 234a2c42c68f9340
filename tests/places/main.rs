//! The readers: the verdict that each place gets, and that real programs agree with it.
//!
//! `SLASHFMT_TEMPLATES=20000 cargo test -p slashfmt-tests --test places -- --nocapture` generates
//! that many templates for each language.

mod html;
mod html_generated;
#[path = "../model/any_reader.rs"]
mod any_reader;
mod cases;
#[path = "../support/programs.rs"]
mod programs;
#[path = "../support/random.rs"]
mod random;
mod support;
