//! The step `sanitizer` adds this module to its copies of core and the runtime, to learn which
//! `unsafe` blocks the tests run. Their names are appended to the file `$REACHED`.

extern crate std;

use core::sync::atomic::{AtomicBool, Ordering};
use std::io::Write;

/// It may stand in a `const fn`. Constant evaluation does not count, as no sanitizer watches it.
macro_rules! report {
    ($block:literal) => {{
        const fn at_compile_time() {}
        fn at_run_time() {
            static IS_REPORTED: core::sync::atomic::AtomicBool =
                core::sync::atomic::AtomicBool::new(false);
            crate::reached::append_once(&IS_REPORTED, concat!($block, "\n"));
        }
        core::intrinsics::const_eval_select((), at_compile_time, at_run_time)
    }};
}
pub(crate) use report;

pub(crate) fn append_once(is_reported: &AtomicBool, line: &str) {
    if !is_reported.load(Ordering::Relaxed) {
        is_reported.store(true, Ordering::Relaxed);
        let path = std::env::var_os("REACHED").unwrap();
        let mut file = std::fs::File::options().append(true).open(path).unwrap();
        file.write_all(line.as_bytes()).unwrap();
    }
}
