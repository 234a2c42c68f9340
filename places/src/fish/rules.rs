//! Why a place in a fish script is refused.

use slashfmt_core::escape::Reason;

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
