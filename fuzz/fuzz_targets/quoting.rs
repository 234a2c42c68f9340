//! Every reader of templates that escape, on a template and a value. It runs no interpreter.
#![no_main]

#[path = "../../tests/model/any_reader.rs"]
mod model;

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (code, value) = input.split_once('\0').unwrap_or((input, "a'"));
    // One byte is easier for the fuzzer to place than the two of `§`.
    model::check(&code.replace('~', "§"), value);
});
