//! The guards of sed scripts.

use super::pattern::without;
use super::rule::rule;

rule!(SED_DELIMITER {
    joins: false,
    summary: "between sed's delimiters, where it must not hold one, nor be an empty pattern",
    help: "use `fmt_shell!`; or, for sed without `-E`, use `/` as the delimiter with the layers `SedPattern` and `SedReplacement`",
    // `SedPattern` writes a line feed as `\n`, which with the delimiter `n` is that letter.
    check: |candidate| without(candidate, |c| c == '\n' && candidate.data as u8 == b'n'),
});
rule!(SED_EMPTY {
    joins: false,
    summary: "as a whole pattern of sed, which takes an empty one for the last pattern used",
    help: "handle empty text first",
    check: |candidate| if candidate.value.is_empty() { Err(0) } else { Ok(()) },
});

/// [`SED_TEXT`]'s data if a backslash marks where the text starts. Without one, sed skips blanks.
pub const MARKED: u64 = 1;
/// The same if the text starts on the next line, as `fmt_shell!` makes it.
pub const ON_NEXT_LINE: u64 = 2;

// On the command's own line, sed pairs an escape's backslash with the mark, or takes it for the mark.
rule!(SED_TEXT {
    joins: false,
    summary: "at the start of the text of sed's `a`, `i` or `c`, where it must not be empty or be skipped",
    help: "end the command's line with a backslash, and put the text on the next line",
    check: |candidate| match candidate.value.as_bytes() {
        [] => Err(0),
        [b'\n' | b'\\', ..] if candidate.data != ON_NEXT_LINE => Err(0),
        [b' ' | b'\t'..=b'\r', ..] if candidate.data == 0 => Err(0),
        _ => Ok(()),
    },
});
