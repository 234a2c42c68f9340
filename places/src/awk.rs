//! Finds out whether an awk program runs text. There is no layer for awk, so such a program is
//! always a word of a shell command.

use alloc::vec::Vec;

use crate::pattern::set_len;
use crate::text::{Text, UNKNOWN, Unit, find_unescaped, is_one_of, is_word, len_through, run_len};

/// Whether the program runs or loads text, or can't be read: `system`, a pipe, gawk's `@include`,
/// `@load` and `@name(…)`, or unknown code.
pub(crate) fn runs_text(text: &[Unit]) -> bool {
    let text = Text::new(text.iter().copied());
    // Whether a `/` here would divide, and not open a pattern. It is `None` where awks differ.
    let mut divides = Some(false);
    // For each open `(`, whether a statement follows its `)`, as after `if`.
    let mut parentheses = Vec::new();
    let (mut at, mut previous): (usize, &[u8]) = (0, b"");
    while at < text.bytes.len() {
        let rest = &text.bytes[at..];
        let word = &rest[..run_len(rest, is_word)];
        let (len, next) = match rest {
            [b' ' | b'\t', ..] => {
                at += 1;
                continue;
            }
            [b'|', b'|', ..] => (Some(2), Some(false)),
            _ if word == b"system" || matches!(rest[0], b'|' | b'@' | UNKNOWN) => return true,
            _ if is_one_of(word, "print printf return else") => (Some(word.len()), Some(false)),
            _ if is_one_of(word, "length case exit do getline") => (Some(word.len()), None),
            // In `1system("ls")`, a number ends where the name starts.
            [b'0'..=b'9', ..] if word.ends_with(b"system") => (None, None),
            _ if !word.is_empty() => (Some(word.len()), Some(true)),
            [b'"', body @ ..] => (find_unescaped(body, b'"').map(|end| end + 2), Some(true)),
            [b'/', ..] if divides.is_none() => (None, None),
            [b'/', body @ ..] if divides == Some(false) => (pattern_len(body), Some(true)),
            [b'#', ..] => (Some(len_through(rest, b"\n")), Some(false)),
            [b'(', ..] => {
                parentheses.push(is_one_of(previous, "if for while"));
                (Some(1), Some(false))
            }
            [b')', ..] => (Some(1), (parentheses.pop() != Some(true)).then_some(true)),
            [b'+', b'+', ..] | [b'-', b'-', ..] | [b'\\', b'\n', ..] => (Some(2), None),
            [byte, ..] => (Some(1), Some(matches!(byte, b']' | b'.' | UNKNOWN..))),
            [] => break,
        };
        let Some(len) = len else {
            // The rest can't be split into tokens, so any of it may be code.
            return rest.iter().any(|byte| matches!(*byte, b'|' | b'@' | UNKNOWN))
                || rest.windows(6).any(|part| part == b"system");
        };
        (at, previous, divides) = (at + len, word, next);
    }
    false
}

/// The length of a pattern with both its slashes, given the text after the first. Some awks end a
/// pattern at a `/` inside `[…]`, and some don't.
fn pattern_len(body: &[u8]) -> Option<usize> {
    let (end, mut at) = (find_unescaped(body, b'/')?, 0);
    while at < end {
        at += match body[at] {
            b'\\' => 2,
            // To gawk, `\]` does not close a set.
            b'[' => Some(set_len(&body[at..])).filter(|len| body[at + len - 2] != b'\\')?,
            _ => 1,
        };
    }
    (at == end).then_some(end + 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `§` is a placeholder.
    fn runs(program: &str) -> bool {
        let unit = |(at, c): (usize, char)| match c {
            '§' => Unit::Hole(0),
            _ => Unit::Byte(c as u8, at),
        };
        runs_text(&program.char_indices().map(unit).collect::<Vec<_>>())
    }

    #[test]
    fn commands_pipes_and_indirect_calls_run_text() {
        for program in [
            "{ system($1) }",
            "{ print | cmd }",
            "{ cmd |& getline }",
            "{ @f(§) }",
            "{ x = a / 2; system(x); y = b / 2 }",
            "/\"/ { system(x) }",
            "{ x = 1system(y) }",
            "{ x = a++ / 2; system(x) }",
            "/[/]\"/ { system(x) }",
        ] {
            assert!(runs(program), "{program}");
        }
    }

    #[test]
    fn strings_patterns_and_comments_run_nothing() {
        for program in [
            "a || b { print \"x|y @ system\", § }",
            "/a|b/ && $1 ~ /[|]\\/|c/ { n = NR / 2 }",
            "# system(x) |\n{ filesystem = 1 }",
            "{ x = a++ / 2 }",
        ] {
            assert!(!runs(program), "{program}");
        }
    }
}
