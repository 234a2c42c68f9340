//! The check for placeholders in unsafe places against a plain count of quotes. It runs no shell.
#![no_main]

#[path = "../../tests/model/quoting.rs"]
mod model;

use slashfmt::Layer;

libfuzzer_sys::fuzz_target!(|code: &str| {
    // One byte is easier for the fuzzer to place than the two of `§`.
    let code = code.replace('~', "§");
    for layer in [Layer::PosixShell, Layer::PerlString, Layer::JsonString] {
        model::check(layer, &code);
    }
});
