//! The guards of fish scripts.

use super::fish_programs::{FishCommandKind, kind_of};
use super::rule::rule;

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
