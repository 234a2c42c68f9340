//! Why a place in a fish script is guarded or refused.

use super::programs::{FishCommandKind, kind_of};
use crate::escape::Reason;
use crate::interpolate::guard::rule;

fn only(value: &str, is_allowed: impl Fn(usize, char) -> bool) -> Result<(), usize> {
    value.char_indices().find(|&(at, c)| !is_allowed(at, c)).map_or(Ok(()), |(at, _)| Err(at))
}

fn not_empty(value: &str) -> Result<&str, usize> {
    if value.is_empty() { Err(0) } else { Ok(value) }
}

rule!(FISH_COMMAND {
    joins: false,
    problem: "as a command's name, where fish takes a keyword or an interpreter for one even in quotes",
    help: "write that command in the template, and pass the value as its argument",
    check: |candidate| {
        let value = not_empty(candidate.value)?;
        let name = value.rsplit('/').next().unwrap_or(value);
        let is_ordinary = matches!(kind_of(name.as_bytes()), FishCommandKind::Ordinary);
        if is_ordinary && !value.starts_with('-') { Ok(()) } else { Err(0) }
    },
});

rule!(FISH_NAME {
    joins: false,
    problem: "as a variable's name, where only letters, digits and `_` are data",
    help: "write the name in the template, and pass the variable's value, as in `set name {1}`",
    check: |candidate| only(not_empty(candidate.value)?, |_, c| c.is_alphanumeric() || c == '_'),
});

rule!(FISH_NUMBER {
    joins: false,
    problem: "in an expression for `math`, where only a number is data",
    help: "parse the value as a number in Rust, and pass that",
    check: |candidate| {
        let is_allowed = |at, c: char| c.is_ascii_digit() || c == '.' || (at, c) == (0, '-');
        only(not_empty(candidate.value)?, is_allowed)
    },
});

rule!(FISH_WORD {
    joins: false,
    problem: "where a builtin reads code, a format or a pattern, so only a plain word is data",
    help: "assign the value with `set value {1}`, and use `$value` where it is plain text, as in `printf %s $value`",
    check: |candidate| only(candidate.value, |at, c| {
        c.is_alphanumeric() || matches!(c, '_' | '.' | '/' | ':' | '+' | '@') || c == '-' && at > 0
    }),
});

rule!(FISH_OPERAND {
    joins: false,
    problem: "where an interpreter would take a leading `-` for an option that runs code",
    help: "write `--` before the placeholder",
    check: |candidate| if candidate.value.starts_with('-') { Err(0) } else { Ok(()) },
});

pub(super) const IN_QUOTES: Reason = Reason {
    problem: "inside the template's own quotes",
    help: "the argument brings its own quotes; remove the template's, or close them before the placeholder; in a script for another program, use `$argv` or `$1` instead",
};
pub(super) const IN_COMMENT: Reason =
    Reason { problem: "in a comment", help: "remove the placeholder from the comment" };
pub(super) const IN_BRACKETS: Reason = Reason {
    problem: "in an index or in braces",
    help: "put the brackets in quotes if they are text; for an index, pass an integer with `:raw`",
};
pub(super) const BEHIND: Reason = Reason {
    problem: "after a `\\`, `$`, `~` or `>&`, which would act on it",
    help: "remove that character, or put it in single quotes of its own",
};
pub(super) const IN_COMMAND: Reason = Reason {
    problem: "in a part of a command's name",
    help: "pass the whole name as the argument, or start it with a folder, as in `./{1}`",
};
pub(super) const IN_SCRIPT: Reason = Reason {
    problem: "in a part of a script or option that another interpreter will read",
    help: "build the script with a call of its own, and pass all of it as one argument, as in `fish -c {1}`",
};
pub(super) const LIST: Reason = Reason {
    problem: "as a list that is not a whole word among a command's arguments",
    help: "put it after the command's name, with spaces around it",
};
pub(super) const UNKNOWN: Reason = Reason {
    problem: "after fish code that is malformed or hard to follow",
    help: "assign the value at the start, as in `set value {1};`, and use `$value` here",
};
