//! Why a place in a URL is refused.

use slashfmt_core::escape::Reason;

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
