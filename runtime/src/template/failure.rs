//! What happens when an argument fails to print.

/// Panics as `format!` does when a `Display` fails although its destination did not.
#[cold]
#[track_caller]
pub(crate) fn display_failed() -> ! {
    panic!("an argument's `Display` implementation returned an error")
}
