//! Guards: allow-lists for the value in a place where only some values are data.

use crate::escape::{EscapeError, Reason, Stack};

/// One kind of guard. Each is a constant in `guards`, where expansions find it by its name, so a
/// program links only those that it needs.
#[derive(Debug)]
pub struct Rule {
    /// The name of its constant.
    pub name: &'static str,
    /// Whether it uses the [`Carry`], and so can't judge a literal after a value that is not known.
    pub joins: bool,
    /// Goes on from "the value is refused, because it stands".
    pub(super) reason: Reason,
    /// The error is the offset, in the value, of what is refused.
    pub(super) check: fn(&mut Candidate<'_>) -> Result<(), usize>,
}

/// Defines a [`Rule`] that knows its own name.
macro_rules! rule {
    ($name:ident { joins: $joins:expr, problem: $problem:expr, help: $help:expr, check: $check:expr $(,)? }) => {
        #[doc = $problem]
        pub const $name: $crate::interpolate::guard::Rule = $crate::interpolate::guard::Rule {
            name: stringify!($name),
            joins: $joins,
            reason: $crate::escape::Reason { problem: $problem, help: $help },
            check: $check,
        };
    };
}
pub(super) use rule;

/// A rule, and what the reader has to tell it about the place.
#[derive(Clone, Copy, Debug)]
pub struct Guard {
    /// The rule.
    pub rule: &'static Rule,
    /// Its meaning is the rule's own.
    pub data: u64,
}

/// A value that asks to pass a guard.
pub(super) struct Candidate<'a> {
    /// Printed, and not yet escaped.
    pub(super) value: &'a str,
    pub(super) data: u64,
    /// The layers that will escape it.
    pub(super) stack: &'a Stack,
    /// The template's text back to the previous placeholder, and on to the next.
    pub(super) before: &'a str,
    pub(super) after: &'a str,
    pub(super) carry: &'a mut Carry,
}

/// What a guard leaves for the next one in the same output, where several values join into one name
/// or word. It starts out as zeros; a rule's `data` says when to start afresh.
#[derive(Clone, Debug, Default)]
pub struct Carry {
    pub(super) state: u64,
    pub(super) bytes: [u8; 32],
}

impl Guard {
    /// Checks `value`, which stands between the two texts of `around`.
    pub fn check(
        &self,
        value: &str,
        stack: &Stack,
        around: [&str; 2],
        carry: &mut Carry,
    ) -> Result<(), EscapeError> {
        let [before, after] = around;
        (self.rule.check)(&mut Candidate { value, data: self.data, stack, before, after, carry })
            .map_err(|offset| EscapeError::guarded(&self.rule.reason, offset))
    }
}
