//! Why a place in a Windows command line is refused.

use slashfmt_core::escape::Reason;

pub(super) const IN_QUOTES: Reason = Reason {
    summary: "inside the template's own quotes",
    help: "the argument brings its own quotes; remove the template's, and pass the whole word as the argument",
};
pub(super) const JOINED: Reason = Reason {
    summary: "against other text, which would change what its quotes mean",
    help: "put spaces around the placeholder; for an option that must be one word, pass `format!(\"/out:{file}\")`, marked `:trusted`",
};
pub(super) const AMBIGUOUS: Reason = Reason {
    summary: "after a quote that Windows programs read in different ways",
    help: "start with the program's name, in one pair of quotes or none, and write `\\\"` for a quote in an argument",
};
pub(super) const PROGRAM: Reason = Reason {
    summary: "as the program or script file that runs",
    help: "write its name in the template; if the value is a program that you trust, mark it `:trusted`",
};
pub(super) const IN_CMD: Reason = Reason {
    summary: "in a command for cmd or a batch file, which read `%`, `&` and quotes in their own way",
    help: "start the program itself, without cmd",
};
pub(super) const IN_WSL: Reason = Reason {
    summary: "in a command that `wsl` hands to a POSIX shell, which reads quotes in its own way",
    help: "write `--exec` before the program, so that no shell reads the command",
};
pub(super) const SCRIPT: Reason = Reason {
    summary: "as a whole script, which is code",
    help: "build the script with a call of its own, such as `fmt_escaped!([PowerShell], …)`, and mark it `:trusted` here",
};
pub(super) const IN_SCRIPT: Reason = Reason {
    summary: "in an option or a part of a script that an interpreter will read again",
    help: "put the script in a file, and pass the value after its name, as in `pwsh -File script.ps1 {1}`",
};
pub(super) const INTERPRETED: Reason = Reason {
    summary: "where an interpreter expects its options or its script",
    help: "write the script or its file's name in the template, and pass the value as an argument after it",
};
pub(super) const REMOTE: Reason = Reason {
    summary: "in a command that a POSIX shell will read again",
    help: "build the whole command with `fmt_shell!`, and pass it as the last argument, marked `:trusted`",
};
