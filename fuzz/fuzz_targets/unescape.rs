//! `unescape_n` and `escape_n` against the level-by-level model.
#![no_main]

#[path = "../../tests/model/levels.rs"]
mod model;

libfuzzer_sys::fuzz_target!(|input: (u8, &str)| model::check(u32::from(input.0 % 9), input.1));
