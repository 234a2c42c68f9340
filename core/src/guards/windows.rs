//! The guards of a Windows command line.

use super::integer::integer_text;
use super::rule::rule;

rule!(WINDOWS_PROGRAM {
    joins: false,
    summary: "as the first word of a command line, where a quote or a final backslash can't be escaped",
    help: "start the template with the program's name",
    check: |candidate| match candidate.value.find('"') {
        Some(offset) => Err(offset),
        None if candidate.value.ends_with('\\') => Err(candidate.value.len() - 1),
        None => Ok(()),
    },
});
rule!(WINDOWS_OPTION {
    joins: false,
    takes_lists: true,
    summary: "at the start of an argument, where a leading `-` or `/` would make it an option",
    help: "write `--` before it if the program takes that, or start a path with `.\\`; if it is meant as an option, mark it `:trusted`",
    check: |candidate| {
        let value = candidate.value;
        let is_number = || value.splitn(2, '.').all(|digits| integer_text(digits).is_ok());
        // PowerShell takes the three long dashes for a `-`.
        let is_marked = value.starts_with(['-', '/', '–', '—', '―']);
        let is_option = is_marked && value.chars().nth(1).is_some() && !is_number();
        if is_option { Err(0) } else { Ok(()) }
    },
});
