//! Guards a file name that sed, awk or Perl would take as an option that runs code. In `sed p {1}`,
//! the value `-eCODE` adds a script.

use super::rule::{Candidate, rule};
use super::script::Program;

/// A flag in the guard's data, which otherwise holds the `Program`: this value continues the same
/// word as the previous value, as in `{1}{2}`.
pub const JOINED: u64 = 1 << 8;

/// What the word is after the values so far. It is kept in the carry's first byte.
const EMPTY: u8 = 0;
const OPTION: u8 = 1;
const OPERAND: u8 = 2;

rule!(SHELL_SCRIPT_OPTION {
    joins: true,
    problem: "where sed, awk or Perl would take it as an option that runs code",
    help: "write `--` before the placeholder; give `perl -n` and `perl -p` their file with `< {1}`",
    check: check,
});

fn check(candidate: &mut Candidate<'_>) -> Result<(), usize> {
    let (value, program) = (candidate.value, candidate.data & !JOINED);
    let state = &mut candidate.carry.bytes[0];
    let letters = match (if candidate.data & JOINED == 0 { EMPTY } else { *state }, value) {
        (OPERAND, _) => return Ok(()),
        (OPTION, _) if is_long(program, value) => return Err(0),
        (OPTION, _) => Some(value),
        _ => value.strip_prefix('-'),
    };
    *state = match letters {
        Some(_) => OPTION,
        None if value.is_empty() => EMPTY,
        None => OPERAND,
    };
    let brings_code = letters.is_some_and(|letters| {
        if program == Program::Perl as u64 {
            // Perl reads on after a space, as it does in a `#!` line.
            is_short(program, letters)
                || letters.split(" -").skip(1).any(|letters| is_short(program, letters))
        } else {
            is_short(program, letters)
                || letters.strip_prefix('-').is_some_and(|name| is_long(program, name))
        }
    });
    if brings_code { Err(0) } else { Ok(()) }
}

/// Whether `letters`, a group of short options, reaches one that takes code. Only options without a
/// value can come first: `-ne` does, and `-ie` does not, since there `e` is the value of `-i`.
fn is_short(program: u64, letters: &str) -> bool {
    let (flags, with_code) = match program {
        _ if program == Program::Sed as u64 => ("bEnrsuz", "ef"),
        _ if program == Program::Awk as u64 => ("bcCgIkMnNOPrsSt", "eEfilW"),
        // `:` and `=` are for Perl's `-d:Module` and `-d=Module`.
        _ => ("0123456789acdfglnpsStTuUwWX", "eEFmM:="),
    };
    letters.trim_start_matches(|c| flags.contains(c)).starts_with(|c| with_code.contains(c))
}

/// Whether `option` is a long option that takes code. GNU's programs accept any prefix of its name.
fn is_long(program: u64, option: &str) -> bool {
    let names: &[&str] = match program {
        _ if program == Program::Sed as u64 => &["expression", "file"],
        _ if program == Program::Awk as u64 => &["source", "file", "exec", "include", "load"],
        _ => &[],
    };
    let given = option.split_once('=').map_or(option, |(name, _)| name);
    !given.is_empty() && names.iter().any(|name| name.starts_with(given))
}
