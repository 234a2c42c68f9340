//! Why a place in a PowerShell script is refused.

use slashfmt_core::escape::Reason;

pub(super) const IN_STRING: Reason = Reason {
    problem: "inside a PowerShell string",
    help: "the value brings its own quotes; remove the template's, or join in parentheses, as in `('Hello, ' + {1})`",
};
pub(super) const IN_COMMENT: Reason =
    Reason { problem: "in a PowerShell comment", help: "remove the placeholder from the comment" };
pub(super) const JOINED: Reason = Reason {
    problem: "against other text, which would change what its quotes mean",
    help: "put spaces around the placeholder, or join in parentheses, as in `('--name=' + {1})`",
};
pub(super) const CALLED: Reason = Reason {
    problem: "after `&` or `.`, which would run the command or script that it names",
    help: "write the command's name in the template, and pass the value as its argument",
};
pub(super) const VERBATIM: Reason = Reason {
    problem: "after `--%`, which turns off PowerShell's quoting",
    help: "remove the `--%`, and quote the arguments that need it",
};
pub(super) const UNKNOWN: Reason = Reason {
    problem: "after PowerShell that is hard to follow",
    help: "assign the value to a variable at the start, as in `$value = {1};`, and use that here",
};
