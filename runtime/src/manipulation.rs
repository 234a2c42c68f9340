//! Message manipulation into a new `String`.

use alloc::string::String;

use slashfmt_core::manipulation::manipulate_with;

/// Replaces some characters of `message` with `_` and `#`: those at which the shortest walk from
/// its end to its start makes a jump.
///
/// Positions are `char`s. [`ManipulationPlan`](crate::ManipulationPlan) has the rules. The marked characters are lost, and
/// the rest stay readable: this is neither encryption nor redaction.
///
/// ```
/// # use slashfmt_runtime as slashfmt;
/// assert_eq!(slashfmt::manipulate("abcdefghijk"), "ab#defgh#jk");
/// assert_eq!(slashfmt::manipulate("一二三四"), "一二#四");
/// ```
#[must_use]
pub fn manipulate(message: &str) -> String {
    let mut marked = String::with_capacity(message.len());
    manipulate_with(message, &mut |piece| marked.push_str(piece));
    marked
}
