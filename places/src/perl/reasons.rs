//! Why a place in Perl source is refused.

use slashfmt_core::escape::Reason;

const fn assign(summary: &'static str) -> Reason {
    let help = "assign the value to a variable at the start, escaped for `PerlString`, and use that: `$v` as text, `\\Q$v\\E` in a pattern";
    Reason { summary, help }
}

pub(super) const IN_QUOTES: Reason = Reason {
    summary: "inside the template's own quotes",
    help: "the argument brings its own quotes; close the template's, and join with `.`",
};
pub(super) const IN_COMMENT: Reason = Reason {
    summary: "in a comment, in POD or after `__END__`",
    help: "remove the placeholder, or move it to a line of code",
};
pub(super) const IN_QUOTE_LIKE: Reason = assign("in a pattern or a quote-like operator");
pub(super) const IN_HERE_DOCUMENT: Reason = assign("in a here-document");
pub(super) const IN_ATTRIBUTE: Reason =
    assign("in an attribute's argument or a prototype, which a parenthesis ends even in quotes");
pub(super) const AFTER_SIGIL: Reason =
    assign("right after a sigil or a backslash, which would act on its opening quote");
pub(super) const NO_STRING: Reason = assign("in Perl code, where its layer makes no string");
pub(super) const AS_PATTERN: Reason = Reason {
    summary: "where Perl takes a string for a regular expression",
    help: "give the argument the layer `Regex`, as in `text => [Regex]`",
};
pub(super) const LIST: Reason = Reason {
    summary: "as a list before an operator that, if the list is empty, would start a term",
    help: "put the list in parentheses",
};
pub(super) const UNREADABLE: Reason = Reason {
    summary: "in a script with code that Perl may read in more than one way",
    help: "write that code so that it has one reading, such as `total() / 2` for `total / 2`",
};
pub(super) const RUNS_TEXT: Reason = Reason {
    summary: "in a Perl script that runs or loads text, which the value may reach",
    help: "build a command with `fmt_shell!`, and make that `Script` the whole argument of `system`; leave other values out of the script, and read them from `%ENV`",
};
pub(super) const OPENS: Reason = Reason {
    summary: "in a Perl script that opens a name which may be a command, as `ls|` is",
    help: "for a file, write `open(my $f, '<', {1})`, and `<<>>` for `<>`; for a command, make a `Script` from `fmt_shell!` the whole argument of `system`",
};
pub(super) const COMMAND: Reason = Reason {
    summary: "as the command that Perl's `system` or `exec` runs",
    help: "build the command with `fmt_shell!`, and pass that `Script`; if the value is a command that you trust, mark it `:trusted`",
};
pub(super) const CODE: Reason = Reason {
    summary: "as the code, file or class that Perl runs",
    help: "write the code in the template; if the value is code that you trust, mark it `:trusted`",
};
