//! Why a place in a sed script takes only an integer, or nothing.

use slashfmt_core::escape::Reason;

const HALVES: &str = "pass an integer, or write this part in the template and keep values to the two halves of `s/…/…/`";

pub(super) const OPERAND: Reason =
    Reason { summary: "in a line number or among the flags of a sed command", help: HALVES };
pub(super) const VERBATIM: Reason = Reason {
    summary: "in a file's name, a label, a comment or an operand of `y` in a sed script",
    help: HALVES,
};
pub(super) const COMMAND: Reason = Reason { summary: "where sed expects a command", help: HALVES };
pub(super) const EXECUTED: Reason = Reason {
    summary: "in text that sed's `e` may run as a command",
    help: "remove the `e`, and build the command with a `fmt_shell!` of its own",
};
pub(super) const UNREADABLE: Reason = Reason {
    summary: "in a sed script with a command that is unfinished or unknown",
    help: "write each command in full, as in `s/a/{1}/`, with a delimiter other than `[`",
};
pub(super) const SLASH: Reason = Reason {
    summary: "in a sed script, as the template's `/` shows, but in no pattern or replacement of a whole command",
    help: "in a piece of a pattern or replacement, write `\\/` for `/`; in a script, write the command in the template, as in `/x/s/a/{1}/`",
};
pub(super) const DELIMITER: Reason = Reason {
    summary: "in a sed command whose delimiter can't be escaped, or could be part of a number",
    help: "use `/` as the delimiter",
};
pub(super) const BASIC: Reason = Reason {
    summary: "in a pattern of sed, and is not escaped for it",
    help: "use `fmt_shell!`, which escapes it, or give the argument the layer `SedPattern`",
};
pub(super) const EXTENDED: Reason = Reason {
    summary: "in a pattern of `sed -E`, and is not escaped for it",
    help: "use `fmt_shell!`, which escapes it, or give the argument the layer `ExtendedRegex`",
};
pub(super) const REPLACEMENT: Reason = Reason {
    summary: "in text that sed inserts, and is not escaped for it",
    help: "use `fmt_shell!`, which escapes it, or give the argument the layer `SedReplacement`",
};
