//! Why a place is refused. Where the help moves a value to a variable, the reader follows that
//! variable, and guards the assignment if the script evaluates it.

use slashfmt_core::escape::Reason;

pub(super) const QUOTES: Reason = Reason {
    problem: "inside the template's own quotes",
    help: "the argument brings its own quotes; remove the template's, or close them before the placeholder",
};

pub(super) const QUOTED_SHELL_SCRIPT: Reason = Reason {
    problem: "inside the template's own quotes, in a script for a second shell",
    help: "pass the value to the script as an argument, as in `sh -c 'cat \"$1\"' sh {1}`",
};

pub(super) const QUOTED_OWN_SCRIPT: Reason = Reason {
    problem: "inside the template's own quotes, in a script that the shell reads again",
    help: "assign the value to a variable, and name that in single quotes, as in `file={1}; trap 'rm \"$file\"' EXIT`",
};

pub(super) const COMMENT: Reason = Reason {
    problem: "in a comment",
    help: "remove the placeholder, or make it an argument of the command that does nothing, as in `: see {1}`",
};

pub(super) const HERE_DOCUMENT: Reason = Reason {
    problem: "in a here-document",
    help: "assign the value to a variable first, as in `name={1}`, and write `$name` in a here-document whose delimiter has no quotes",
};

pub(super) const DELIMITER: Reason = Reason {
    problem: "in the delimiter of a here-document",
    help: "write the delimiter in the template, as in `<<END`",
};

pub(super) const BACKTICKS: Reason =
    Reason { problem: "between backticks", help: "write `$(…)` instead of the backticks" };

pub(super) const ARITHMETIC: Reason = Reason {
    problem: "in arithmetic that is evaluated even in quotes",
    help: "do the arithmetic in Rust, or write `n={1}; echo $((n + 1))`, which accepts only an integer",
};

pub(super) const SUBSCRIPT: Reason = Reason {
    problem: "in a subscript or an offset",
    help: "assign the value to a variable first, as in `i={1}; list[$i]=x`; an index then accepts only an integer",
};

pub(super) const PARAMETER: Reason = Reason {
    problem: "in `${…}`",
    help: "assign the value to a variable first, and name that in double quotes",
};

pub(super) const DUPLICATION: Reason =
    Reason { problem: "after `>&`", help: "to send both outputs to a file, write `>{1} 2>&1`" };

const SEPARATE: &str = "that character would act on the argument's opening quote; remove it, or put it in quotes of its own";

pub(super) const AFTER_BACKSLASH: Reason = Reason { problem: "right after `\\`", help: SEPARATE };

pub(super) const AFTER_DOLLAR: Reason = Reason { problem: "right after `$`", help: SEPARATE };

pub(super) const LOST: Reason = Reason {
    problem: "after a construct that is unknown, unbalanced, nested too deeply, or read differently by dash, bash and zsh",
    help: "write the marked construct in a simpler way, or move it after the last placeholder",
};

pub(super) const JOINED_LIST: Reason = Reason {
    problem: "as a list that is only a part of a word",
    help: "add the neighbouring text to each item in Rust, and remove it from the template",
};

pub(super) const MISPLACED_LIST: Reason = Reason {
    problem: "as a list in a place for one word",
    help: "a list may be empty or several words, so it belongs among a command's arguments; here, remove the `...` and pass one value",
};
