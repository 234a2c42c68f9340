//! Why a place in a URL is guarded or refused.

use crate::escape::Reason;
use crate::interpolate::guard::{Candidate, rule};

/// Bits of [`URL_SEGMENT`]'s data: the value is the first, or the last, of its segment.
pub(super) const FIRST: u64 = 1;
pub(super) const LAST: u64 = 2;

rule!(URL_SEGMENT {
    joins: true,
    problem: "in a URL's segment that, left empty, would become `.`, `..` or a leading `/` or `//`",
    help: "pass a value that is not empty",
    check: not_all_empty,
});

/// The layer itself refuses `.` and `..`, so only empty values can make a dot segment.
fn not_all_empty(candidate: &mut Candidate<'_>) -> Result<(), usize> {
    let had_text = candidate.data & FIRST == 0 && candidate.carry.state != 0;
    let has_text = had_text || !candidate.value.is_empty();
    candidate.carry.state = has_text.into();
    if has_text || candidate.data & LAST == 0 { Ok(()) } else { Err(0) }
}

pub(super) const IN_SCHEME: Reason = Reason {
    problem: "in a URL's scheme",
    help: "write the scheme in the template; if this is a relative path, start it with `./`",
};
pub(super) const IN_HOST: Reason = Reason {
    problem: "in a URL's host or port",
    help: "end the host with a `/` before the placeholder; to choose the host, take it from a list that you trust, and insert it with `:raw`",
};
pub(super) const IN_CODE: Reason = Reason {
    problem: "in a URL whose text is decoded and then run or shown as a document",
    help: "build that text with a call of its own, escape all of it with `UrlComponent`, and insert it with `:raw`",
};
pub(super) const AFTER_PERCENT: Reason =
    Reason { problem: "inside a `%` escape", help: "write `%25` for a percent sign" };
pub(super) const NOT_A_URL: Reason = Reason {
    problem: "in a URL with white space or a backslash, which parsers read in different ways",
    help: "write `%20` for a space and `%5C` for a backslash, and keep text that is not the URL out of this template",
};
