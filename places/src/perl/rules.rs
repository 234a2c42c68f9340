//! The refusals of Perl source.

use slashfmt_core::escape::Reason;
use slashfmt_core::guards::ASSIGN;

const fn assign(problem: &'static str) -> Reason {
    Reason { problem, help: ASSIGN }
}

pub(super) const IN_QUOTES: Reason = Reason {
    problem: "inside the template's own quotes",
    help: "the argument brings its own quotes; close the template's, and join with `.`; for a shell command, escape the value for `PosixShell` first",
};
pub(super) const IN_COMMENT: Reason = Reason {
    problem: "in a comment or POD",
    help: "remove the placeholder, or move it to a line of code",
};
pub(super) const IN_QUOTE_LIKE: Reason = assign("in a pattern or a quote-like operator");
pub(super) const IN_HERE_DOCUMENT: Reason = assign("in a here-document");
pub(super) const AFTER_SIGIL: Reason =
    assign("right after a sigil or a backslash, which would act on its opening quote");
pub(super) const AFTER_UNKNOWN: Reason =
    assign("after code that Perl may read in more than one way, or that is not code");
