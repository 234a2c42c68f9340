//! The guards for a script in any language.

use super::rule::rule;

rule!(SCRIPT_PLAIN {
    joins: false,
    problem: "in code whose quoting is not known, where only letters, digits and `_` are data",
    help: "pass the value to the program as an argument of its own, after `--`",
    check: |candidate| {
        let other = candidate.value.bytes().position(|b| !b.is_ascii_alphanumeric() && b != b'_');
        other.map_or(Ok(()), Err)
    },
});

/// The program that reads the word.
#[derive(Clone, Copy, Debug)]
pub enum Program {
    Sed,
    Perl,
    Awk,
    Other,
}
