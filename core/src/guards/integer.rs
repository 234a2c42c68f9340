//! The guard for a place in code where an integer may stand, as in `sed -n {line}p`.

use super::rule::{Candidate, rule};
use crate::escape::Reason;

rule!(INTEGER {
    joins: false,
    takes_lists: true,
    summary: "in code, where only the digits of an integer are data",
    help: "remove any spec that writes more than a `-` and decimal digits",
    check: check,
});

/// [`INTEGER`]'s data where a sign would start an option, though no `-` comes right before it.
pub const UNSIGNED: u64 = 1;

const AFTER_MINUS: Reason = Reason {
    summary: "where its sign would start an option, or join another `-`",
    help: "pass a number that is not negative",
};

/// Checks that `value` is an optional `-` and ASCII digits.
///
/// # Errors
///
/// The offset of the first byte that does not fit, or 0 if there is no digit.
pub fn integer_text(value: &str) -> Result<(), usize> {
    let digits = value.strip_prefix('-').unwrap_or(value);
    match digits.bytes().position(|byte| !byte.is_ascii_digit()) {
        Some(at) => Err(value.len() - digits.len() + at),
        None if digits.is_empty() => Err(0),
        None => Ok(()),
    }
}

fn check(candidate: &mut Candidate<'_>) -> Result<(), usize> {
    integer_text(candidate.value)?;
    // An interpreter removes quotes and backslashes, so they don't keep two signs apart.
    let before = candidate.before.trim_end_matches(['\'', '"', '\\']);
    if candidate.value.starts_with('-') && (before.ends_with('-') || candidate.data == UNSIGNED) {
        candidate.reason = &AFTER_MINUS;
        return Err(0);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::escape::{EscapeError, Stack};
    use crate::guards::{Carry, Guard};

    fn checked(before: &str, value: &str) -> Result<(), EscapeError> {
        let (guard, stack) = (Guard { rule: &INTEGER, data: 0 }, Stack::new(&[]).unwrap());
        guard.check(value, &stack, before, &mut Carry::default())
    }

    #[test]
    fn only_a_sign_and_digits_pass() {
        for value in ["0", "007", "-12"] {
            assert_eq!(checked("x ", value), Ok(()));
        }
        for (value, offset) in [("", 0), ("-", 0), ("+1", 0), ("--1", 1), ("1.5", 1), ("1٣", 1)] {
            assert_eq!(checked("x ", value), Err(EscapeError::guarded(&INTEGER.reason, offset)));
        }
    }

    #[test]
    fn a_sign_does_not_join_a_minus() {
        for before in ["head -", "'a-'", r#"a-'\'""#] {
            assert_eq!(checked(before, "1"), Ok(()));
            assert_eq!(checked(before, "-1"), Err(EscapeError::guarded(&AFTER_MINUS, 0)));
        }
    }
}
