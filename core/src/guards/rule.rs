//! What a guard is. For example, the shell evaluates the value in `exit {1}`, so the guard of that
//! place accepts only an integer.

use crate::escape::{EscapeError, Reason, Stack};

/// One kind of guard. Each is a constant in `guards`, which macro expansions refer to by name, so a
/// program links only the rules that it uses.
#[derive(Debug)]
pub struct Rule {
    /// The name of its constant.
    pub name: &'static str,
    /// Whether the rule looks at earlier values, through the [`Carry`]. If so, the macro can't
    /// check a literal argument that follows a value known only at run time.
    pub joins: bool,
    /// Whether a list may stand in its place. Each item is then checked.
    pub takes_lists: bool,
    /// The bits of a guard's data that any value passes if it has a first byte other than `-`.
    pub(super) plain_start: u64,
    /// Its `summary` completes the sentence "the value is refused, because it stands …".
    pub reason: Reason,
    /// Checks a value. The error is the offset of the first refused byte.
    pub(super) check: fn(&mut Candidate<'_>) -> Result<(), usize>,
}

/// Defines a [`Rule`] that knows its own name. `takes_lists` and `plain_start` may be left out.
macro_rules! rule {
    ($name:ident { joins: $joins:expr, $(takes_lists: $takes_lists:expr,)? $(plain_start: $plain_start:expr,)? summary: $summary:expr, help: $help:expr, check: $check:expr $(,)? }) => {
        #[doc = $summary]
        pub const $name: $crate::guards::Rule = $crate::guards::Rule {
            name: stringify!($name),
            joins: $joins,
            takes_lists: $($takes_lists ||)? false,
            plain_start: $($plain_start |)? 0,
            reason: $crate::escape::Reason { summary: $summary, help: $help },
            check: $check,
        };
    };
}
pub(super) use rule;

/// A rule, with a parameter that the reader chose for one place.
#[derive(Clone, Copy, Debug)]
pub struct Guard {
    /// The rule.
    pub rule: &'static Rule,
    /// The parameter. Each rule gives it a meaning of its own, such as flags or a delimiter.
    pub data: u64,
}

/// What a rule is given to check: a value, and its surroundings.
pub(super) struct Candidate<'a> {
    /// The value as printed, before escaping.
    pub(super) value: &'a str,
    pub(super) data: u64,
    /// The layers that will escape it.
    pub(super) stack: &'a Stack,
    /// The template's text from the previous placeholder up to this one.
    pub(super) before: &'a str,
    pub(super) carry: &'a mut Carry,
    /// Why the value is refused, if it is. It starts as the rule's, and a check may replace it.
    pub(super) reason: &'static Reason,
}

/// State that one guard passes to the next while a template is filled. It is needed where several
/// values join into one word: in `ls {1}{2}`, the second may start with `-` if the first is not empty.
///
/// It starts as zeros, and a guard's `data` tells its rule when to reset it.
#[derive(Clone, Debug, Default)]
pub struct Carry {
    pub(super) state: u64,
}

impl Guard {
    /// Whether `value` passes at a glance, as most do in a command. If not, `check` must decide.
    #[inline(always)]
    pub fn passes_plainly(&self, value: &str) -> bool {
        self.data != 0
            && self.data & !self.rule.plain_start == 0
            && value.as_bytes().first().is_some_and(|&byte| byte != b'-')
    }

    /// Checks `value`, which follows the template's text `before`.
    pub fn check(
        &self,
        value: &str,
        stack: &Stack,
        before: &str,
        carry: &mut Carry,
    ) -> Result<(), EscapeError> {
        let (data, reason) = (self.data, &self.rule.reason);
        let mut candidate = Candidate { value, data, stack, before, carry, reason };
        (self.rule.check)(&mut candidate)
            .map_err(|offset| EscapeError::guarded(candidate.reason, offset))
    }
}
