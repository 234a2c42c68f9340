//! Lenient and strict reading against the character-by-character model.
#![no_main]

#[path = "../../tests/model/template.rs"]
mod model;

libfuzzer_sys::fuzz_target!(|template: &str| model::check(template, &["{2}", "名\\", ""]));
