//! The guards of regular expressions, globs and `LIKE`.

use crate::guards::limits::check;
use crate::guards::rule::rule;

const MOVE: &str =
    "move the placeholder out of that construct, to where the pattern has plain text";

rule!(PATTERN_SET {
    joins: false,
    problem: "inside `[…]`, where it must not be empty, make a range, or negate or end the set",
    help: MOVE,
    check: check,
});
rule!(PATTERN_NAME {
    joins: false,
    problem: "where the pattern expects a name, a number or flags",
    help: MOVE,
    check: check,
});
rule!(PATTERN_QUOTED {
    joins: false,
    problem: "inside `\\Q…\\E`, where an escape is read as text",
    help: MOVE,
    check: check,
});
rule!(PATTERN_BACKSLASH {
    joins: false,
    problem: "right after a backslash, which acts on its first character",
    help: "remove the backslash, or double it to mean a backslash",
    check: check,
});
rule!(PATTERN_DIGIT {
    joins: false,
    problem: "right after a back-reference or a numeric escape, which a digit would join",
    help: "write a numeric escape with all its digits, and put `(?:)` after a back-reference",
    check: check,
});
