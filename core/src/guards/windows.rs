//! The guard of a Windows command line.

use super::rule::rule;

rule!(WINDOWS_PROGRAM {
    joins: false,
    problem: "as the first word of a command line, where a quote or a final backslash can't be escaped",
    help: "start the template with the program's name",
    check: |candidate| match candidate.value.find('"') {
        Some(offset) => Err(offset),
        None if candidate.value.ends_with('\\') => Err(candidate.value.len() - 1),
        None => Ok(()),
    },
});
