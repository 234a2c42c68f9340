//! The guard of a word in a command. Its data is a set of the tests below, since one value may have
//! several uses.

use super::rule::{Candidate, rule};
use crate::escape::Reason;

/// The tests, as bits of the guard's data.
pub mod test {
    /// No `-` at the start, except in a number or alone.
    pub const OPTION: u64 = 1;
    /// No `-` at the start.
    pub const DASH: u64 = 1 << 1;
    /// Not a lone `-`.
    pub const STREAM: u64 = 1 << 2;
    /// No `-` at the start of a line or of a path's segment.
    pub const SEGMENT: u64 = 1 << 3;
    /// Not empty, because a `-` follows.
    pub const FILLED: u64 = 1 << 4;
    /// `DASH` and `FILLED` apply only if the values before this one in its word were empty.
    pub const CONTINUES: u64 = 1 << 5;
    /// Not an option of `echo`.
    pub const ECHO: u64 = 1 << 6;
    /// An integer, or empty.
    pub const ARITHMETIC: u64 = 1 << 7;
    /// A decimal number, or empty.
    pub const NUMBER: u64 = 1 << 8;
    /// Letters, digits and `_`.
    pub const IDENTIFIER: u64 = 1 << 9;
    /// No `(` at the start.
    pub const ARRAY: u64 = 1 << 10;
    /// No backslash.
    pub const BACKSLASH: u64 = 1 << 11;
    /// No `=`.
    pub const EQUALS: u64 = 1 << 12;
    /// No name and `=` at the start.
    pub const ASSIGNMENT: u64 = 1 << 13;
    /// Not `!`, `(`, `)` or `,`.
    pub const OPERATOR: u64 = 1 << 14;
    /// Nothing that `find -exec` or `xargs -I` acts on.
    pub const REPLACED: u64 = 1 << 15;
    /// Nothing that tmux acts on.
    pub const TMUX: u64 = 1 << 16;
    /// No `+` at the start.
    pub const PLUS: u64 = 1 << 17;
    /// Not empty, because it is a whole pattern of sed.
    pub const PATTERN: u64 = 1 << 18;
    /// Not empty, because it is joined to an option's letter.
    pub const ATTACHED: u64 = 1 << 19;
    /// No `|` or `!` at the start.
    pub const PIPE: u64 = 1 << 20;
    /// No `@` at the start.
    pub const AT: u64 = 1 << 21;
    /// No en dash, em dash or horizontal bar at the start.
    pub const LONG_DASH: u64 = 1 << 22;
    /// No `@`, `<`, `(` or `"` at the start.
    pub const FORM: u64 = 1 << 23;
    /// Nothing that PowerShell expands in an argument without quotes.
    pub const WILDCARD: u64 = 1 << 24;
    /// Not PowerShell's `--%`.
    pub const STOP_PARSING: u64 = 1 << 25;
    /// No `;`, and no white space at either end.
    pub const FORM_TEXT: u64 = 1 << 26;
    /// Not `-`, no `@` or `<` at the start, and no `,`, `"`, backslash or line break. The text before
    /// it may have started a file's name or a header.
    pub const FORM_FILE: u64 = 1 << 27;
    /// No line break.
    pub const LINE: u64 = 1 << 28;
    /// No `,`, `"` or line break.
    pub const CSV: u64 = 1 << 29;
    /// No `=`, `:`, `/` or `@`.
    pub const CONNECTION: u64 = 1 << 30;
    /// No `/`, `,` or `"`.
    pub const TAG: u64 = 1 << 31;
    /// No `@` at the start, or after the last `/`.
    pub const NAME_AT: u64 = 1 << 32;
    /// No `{` or `[`.
    pub const RANGE: u64 = 1 << 33;
}

const WAYS_OUT: &str = "write `--` before the placeholder, or make it an option's value, as in `--name={1}`; if it is meant to be an option, write `{1:trusted}`";

const FORM_WAYS_OUT: &str = "for text, write `--form-string name={1}`; for a file, write `-F 'name=@-;filename=upload' < {1}`, with any `;type=…` after the name";

rule!(COMMAND_WORD {
    joins: false,
    takes_lists: true,
    plain_start: test::OPTION
        | test::DASH
        | test::STREAM
        | test::FILLED
        | test::PATTERN
        | test::ATTACHED
        | test::ECHO
        | test::STOP_PARSING,
    summary: "at the start of an argument, where a `-` would make it an option",
    help: WAYS_OUT,
    check: check,
});

rule!(JOINED_COMMAND_WORD {
    joins: true,
    summary: "at the start of an argument, where a `-` would make it an option",
    help: WAYS_OUT,
    check: check,
});

/// A test's bit, the offset at which a value fails it, and the reason.
type Test = (u64, fn(&str) -> Option<usize>, Reason);

static TESTS: [Test; 32] = [
    (test::OPTION, |value| at_start(is_option(value)), COMMAND_WORD.reason),
    (test::DASH, |value| at_start(value.starts_with('-')), COMMAND_WORD.reason),
    (
        test::STREAM,
        |value| at_start(value == "-"),
        Reason {
            summary: "for a path, where a lone `-` would mean standard input or output",
            help: "pass `./-` for a file of that name; to allow standard input, remove the `:path`",
        },
    ),
    (
        test::SEGMENT,
        dash_in_segment,
        Reason {
            summary: "in text of which a line or a file name becomes an argument, where a `-` would make it an option",
            help: "write `--` before that argument",
        },
    ),
    (
        test::FILLED,
        |value| at_start(value.is_empty()),
        Reason {
            summary: "before a `-`, which would start an option if the value is empty",
            help: "write `--` before the argument, or pass a value that is not empty",
        },
    ),
    (
        test::ATTACHED,
        |value| at_start(value.is_empty()),
        Reason {
            summary: "right after an option's letter, which would take the next word if the value is empty",
            help: "write a space between the option and the placeholder",
        },
    ),
    (
        test::ECHO,
        |value| at_start(is_echo_option(value)),
        Reason {
            summary: "where `echo` would take it for one of its options",
            help: "write `printf '%s\\\\n' {1}`, which prints any text",
        },
    ),
    (
        test::ARITHMETIC,
        |value| outside_number(value, false),
        Reason {
            summary: "where a shell evaluates it as arithmetic, which can run commands",
            help: "pass an integer",
        },
    ),
    (
        test::NUMBER,
        |value| outside_number(value, true),
        Reason {
            summary: "where a shell evaluates it as a number, which can run commands",
            help: "pass a decimal number; for `printf`, `%s` takes any text",
        },
    ),
    (
        test::IDENTIFIER,
        |value| value.find(|c| !is_in_name(c)),
        Reason {
            summary: "for a variable's name, in which a shell would run a subscript",
            help: "pass only letters, digits and `_`",
        },
    ),
    (
        test::ARRAY,
        |value| at_start(value.starts_with('(')),
        Reason {
            summary: "in the declaration of an array, where a `(` would start a list that is expanded",
            help: "write the parentheses in the template, as in `declare -a list=({1})`",
        },
    ),
    (
        test::BACKSLASH,
        |value| value.find('\\'),
        Reason {
            summary: "where a program reads a backslash as the start of an escape",
            help: "print it with `printf %s {1}` and read it with `read -r`; for awk, write `name={1} awk …` and read `ENVIRON[\"name\"]`",
        },
    ),
    (
        test::EQUALS,
        |value| value.find('='),
        Reason {
            summary: "in an argument that a `=` would make an assignment",
            help: "pass a value without `=`; for a file of awk, write `< {1}`",
        },
    ),
    (
        test::ASSIGNMENT,
        assignment_sign,
        Reason {
            summary: "for a file of awk, which would take `name=` for an assignment",
            help: "write `< {1}`",
        },
    ),
    (
        test::OPERATOR,
        |value| at_start(matches!(value, "!" | "(" | ")" | ",")),
        Reason {
            summary: "where `find` or `test` would take it for an operator",
            help: "start a path with `./`; give `test` one condition at a time, with `&&` between them",
        },
    ),
    (
        test::REPLACED,
        replaced_text,
        Reason {
            summary: "in a command of `find` or `xargs`, which act on `{}`, `;` and `+`",
            help: "pass it in the environment, as in `to={1} find . -exec sh -c 'cp -- \"$1\" \"$to\"' sh \\{\\} ';'`",
        },
    ),
    (
        test::TMUX,
        |value| value.find('#').or(value.strip_suffix(';').map(str::len)),
        Reason {
            summary: "in an argument of tmux, which expands `#` and ends a command at a final `;`",
            help: "pass a value without those",
        },
    ),
    (
        test::PIPE,
        |value| at_start(value.starts_with(['|', '!'])),
        Reason {
            summary: "for a file whose name this program would run if it starts with `|` or `!`",
            help: "start the path with `./`",
        },
    ),
    (
        test::AT,
        |value| at_start(value.starts_with('@')),
        Reason {
            summary: "where a `@` at its start would make the program read a file of that name",
            help: "for curl, write `--data-raw {1}`; start a path with `./`",
        },
    ),
    (
        test::FORM,
        |value| at_start(value.starts_with(['@', '<', '(', '"'])),
        Reason {
            summary: "in a field of a form, where curl acts on a leading `@`, `<`, `(` or `\"`, and may send a file",
            help: "write `--form-string name={1}`",
        },
    ),
    (
        test::FORM_TEXT,
        |value| value.find(';').or(at_start(value.trim().len() < value.len())),
        Reason {
            summary: "in a field of a form, where curl reads options after a `;` and drops spaces at the ends",
            help: FORM_WAYS_OUT,
        },
    ),
    (
        test::FORM_FILE,
        |value| {
            value
                .find([',', '"', '\\', '\r', '\n'])
                .or(at_start(value == "-" || value.starts_with(['@', '<'])))
        },
        Reason {
            summary: "after other text in a field of a form, where curl may act on `,`, `\"`, a backslash, a line break, a leading `@` or `<`, or a lone `-`",
            help: FORM_WAYS_OUT,
        },
    ),
    (
        test::LINE,
        |value| value.find(['\r', '\n']),
        Reason {
            summary: "in a line of a request, where curl would send a line break as it is, and so start another header",
            help: "pass a value without line breaks; trim one that was read from a file",
        },
    ),
    (
        test::CSV,
        |value| value.find([',', '"', '\r', '\n']),
        Reason {
            summary: "in a list of settings, where a `,`, a `\"` or a line break would add or drop some",
            help: "pass a name or a path without those; a link can stand in for a path that has one",
        },
    ),
    (
        test::CONNECTION,
        |value| value.find(['=', ':', '/', '@']),
        Reason {
            summary: "for a database's name, which PostgreSQL's programs may take for a connection string that names another server",
            help: "pass only the name; for a connection string that you trust, write `{1:trusted}`",
        },
    ),
    (
        test::TAG,
        |value| value.find(['/', ',', '"']),
        Reason {
            summary: "for an image's tag, where a `/` or a `,` would name another image",
            help: "pass only a tag or a digest",
        },
    ),
    (
        test::NAME_AT,
        at_sign_before_name,
        Reason {
            summary: "for a file of a C compiler, which would read options from a name that starts with `@`",
            help: "give the file another name",
        },
    ),
    (
        test::RANGE,
        |value| value.find(['{', '[']),
        Reason {
            summary: "where curl would expand braces or brackets into several names",
            help: "add the option `-g`, with which curl takes each name as it stands",
        },
    ),
    (
        test::WILDCARD,
        |value| value.find(['*', '?', '[']).or(at_start(value.starts_with('~'))),
        Reason {
            summary: "in an argument without quotes, in which PowerShell expands wildcards and `~`",
            help: "assign it to a variable, and put that in double quotes, as in `$v = {1}; tool \"--name=$v\"`",
        },
    ),
    (
        test::STOP_PARSING,
        |value| at_start(value == "--%"),
        Reason {
            summary: "in an argument for a program, where PowerShell drops a `--%`",
            help: "join it to other text, as in `('./' + {1})`",
        },
    ),
    (
        test::LONG_DASH,
        |value| at_start(value.starts_with(['–', '—', '―'])),
        Reason {
            summary: "at the start of an argument for PowerShell, where a long dash would make it a parameter",
            help: "pass it in the environment, as in `name={1} pwsh -File x.ps1`",
        },
    ),
    (
        test::PLUS,
        |value| at_start(value.starts_with('+')),
        Reason {
            summary: "at the start of an argument, where a `+` would make it an option",
            help: "write `--` before the placeholder",
        },
    ),
];

fn check(candidate: &mut Candidate<'_>) -> Result<(), usize> {
    let (value, mut tests) = (candidate.value, candidate.data);
    let is_started = tests & test::CONTINUES != 0 && candidate.carry.state != 0;
    candidate.carry.state = u64::from(is_started || !value.is_empty());
    if is_started {
        tests &= !(test::DASH | test::FILLED);
    }
    if tests & test::PATTERN != 0 && value.is_empty() {
        candidate.reason = &super::SED_EMPTY.reason;
        return Err(0);
    }
    for (_, failure, reason) in TESTS.iter().filter(|(bit, ..)| tests & bit != 0) {
        if let Some(offset) = failure(value) {
            candidate.reason = reason;
            return Err(offset);
        }
    }
    Ok(())
}

fn at_start(is_refused: bool) -> Option<usize> {
    is_refused.then_some(0)
}

fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

fn is_option(value: &str) -> bool {
    value.starts_with('-') && value != "-" && outside_number(value, true).is_some()
}

/// zsh's `echo` drops a lone `-`, and the program of that name has two long options.
fn is_echo_option(value: &str) -> bool {
    let is_letters = |letters: &str| letters.bytes().all(|letter| b"neE".contains(&letter));
    matches!(value, "--help" | "--version") || value.strip_prefix('-').is_some_and(is_letters)
}

fn outside_number(value: &str, has_fraction: bool) -> Option<usize> {
    let digits = value.strip_prefix(['-', '+']).unwrap_or(value);
    let point = digits.find('.').filter(|_| has_fraction && digits.len() > 1);
    let other =
        digits.bytes().enumerate().position(|(at, b)| !b.is_ascii_digit() && Some(at) != point);
    other
        .map(|at| value.len() - digits.len() + at)
        .or(at_start(digits.is_empty() && !value.is_empty()))
}

fn dash_in_segment(value: &str) -> Option<usize> {
    let mut is_start = true;
    value.bytes().position(|byte| {
        let is_refused = is_start && byte == b'-';
        is_start = matches!(byte, b'/' | b'\n') || (is_start && matches!(byte, b' ' | b'\t'));
        is_refused
    })
}

/// gcc hands a file's name on without its folder.
fn at_sign_before_name(value: &str) -> Option<usize> {
    let name = value.rfind('/').map_or(0, |slash| slash + 1);
    [0, name].into_iter().find(|&at| value[at..].starts_with('@'))
}

fn assignment_sign(value: &str) -> Option<usize> {
    value.find(|c| !is_in_name(c)).filter(|&at| at > 0 && value[at..].starts_with('='))
}

fn replaced_text(value: &str) -> Option<usize> {
    let brace = value.find("{}").or(value.strip_suffix('{').map(str::len));
    brace.or(at_start(matches!(value, ";" | "+") || value.starts_with('}')))
}
