//! Why a place in a pattern is refused.

use slashfmt_core::escape::Reason;

pub(super) const REPEATED: Reason = Reason {
    summary: "before a quantifier, which would repeat only the value's last character",
    help: "put the placeholder in a group: `(?:{1})+` for `Regex`, `({1})+` for an extended regex, `\\({1}\\)*` for a basic one",
};
pub(super) const RANGE: Reason = Reason {
    summary: "next to a `-` in `[…]`, which would make a range",
    help: "move the `-` to the end of the set, as in `[{1}z-]`, or write both ends of the range in the template",
};
pub(super) const BRACKET: Reason = Reason {
    summary: "after a `[` that some engines take for text, and others for the start of a set",
    help: "write `\\[` for a bracket that is text, outside any set",
};
pub(super) const BACKSLASH: Reason = Reason {
    summary: "right after a backslash, which would act on its first character",
    help: "remove the backslash, or double it to mean a backslash",
};
pub(super) const ESCAPE: Reason = Reason {
    summary: "right after a back-reference or an unfinished escape, which the value would continue",
    help: "write an escape with all its digits, and put `(?:)` after a back-reference",
};
pub(super) const NAME: Reason = Reason {
    summary: "where the pattern expects a name, flags or code, and not text",
    help: "write that part in the template, or take it from a fixed list and insert it with `:raw`",
};
pub(super) const QUOTED: Reason = Reason {
    summary: "inside `\\Q…\\E`, where its escapes would be read as text",
    help: "remove the `\\Q` and `\\E`; the layer already makes the value literal",
};
pub(super) const COMMENT: Reason = Reason {
    summary: "in a comment of the pattern",
    help: "remove the placeholder from the comment, or write `\\#` for a `#` that is text",
};
pub(super) const COUNT: Reason = Reason {
    summary: "in a pattern's count of repetitions",
    help: "pass an integer, or escape the brace if it is text",
};
