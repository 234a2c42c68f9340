//! Escapes 64 KiB texts at level 1, on either kernel. `time.mjs` calls it, and holds the clock.

#[path = "../../src/texts.rs"]
mod texts;

use std::hint::black_box;
use std::sync::LazyLock;

use slashfmt_runtime::__testing::{Kernel, escape_on};
use slashfmt_runtime::Escaper;

static TEXTS: LazyLock<[Vec<String>; 3]> =
    LazyLock::new(|| [0, 1, 2].map(|column| texts::texts(texts::LONG, column, texts::LEVELS)));

fn escaped(kernel: &str, column: usize) -> impl Iterator<Item = Vec<u8>> {
    let kernel = Kernel::available().find(|known| known.name() == kernel).unwrap();
    let level = Escaper::levels(1).unwrap();
    let escape = move |text: &String| {
        escape_on(kernel, &level, black_box(text.as_bytes())).unwrap().into_owned()
    };
    TEXTS[column].iter().map(escape)
}

#[unsafe(no_mangle)]
pub extern "C" fn kernels_agree(column: usize) -> bool {
    escaped("simd128", column).eq(escaped("portable", column))
}

#[unsafe(no_mangle)]
pub extern "C" fn escape_all(with_simd: bool, column: usize) {
    for text in escaped(if with_simd { "simd128" } else { "portable" }, column) {
        black_box(&text);
    }
}
