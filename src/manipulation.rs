//! The manipulation macro.

/// Marks a string literal as [`manipulate`](fn@crate::manipulate) does, and gives a literal.
///
/// ```
/// const MARKED: &str = slashfmt::manipulate!("aabbcc");
/// assert_eq!(MARKED, "aa#bc_");
/// ```
#[macro_export]
macro_rules! manipulate {
    ($message:expr $(,)?) => {
        $crate::__private::macros::manipulate!([$crate][$message])
    };
    ($($other:tt)*) => {
        $crate::__private::compile_error!(
            "expected one message\nhelp: write `manipulate!(\"message\")`"
        )
    };
}
