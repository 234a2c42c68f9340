//! Lenient, strict and named reading against the character-by-character models.
#![no_main]

#[path = "../../tests/model/template.rs"]
mod model;
#[path = "../../tests/model/named.rs"]
mod named;

libfuzzer_sys::fuzz_target!(|template: &str| {
    model::check(template, &["{2}", "名\\", ""]);
    named::check(template);
});
