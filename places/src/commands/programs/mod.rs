//! The table of programs: what each does with its words. All three shells share it.
//!
//! A program that is not here is judged with the most care that needs no knowledge of it. So a line
//! is worth adding if the program runs one of its words, or if it spares a guard or a refusal.

pub(super) mod builtins;
mod interpreters;
mod tools;
mod wrappers;

use super::role::{Program, Role};

/// The settings of git, ssh and PHP that are only text, in lower case.
pub(super) const PLAIN_SETTINGS: &str = "user.name user.email user.signingkey author.name author.email \
    committer.name committer.email init.defaultbranch safe.directory http.extraheader http.proxy \
    color.ui core.autocrlf core.quotepath commit.gpgsign pull.rebase push.default advice.detachedhead \
    user port hostname hostkeyalias identityfile identitiesonly certificatefile userknownhostsfile \
    stricthostkeychecking batchmode connecttimeout connectionattempts serveraliveinterval \
    serveralivecountmax loglevel controlpath controlpersist memory_limit date.timezone";

/// The operands of a program that joins them into code.
const ALL_CODE: &[Role] = &[Role::Joined(&Role::Code)];

const fn line(
    traits: u16,
    operands: &'static [Role],
    options: &'static [(Role, &'static str)],
) -> Option<Program> {
    Some(Program { traits, operands, options })
}

/// The program of this name. A version at its end is ignored, as in `python3.12`.
pub(super) fn find(name: &[u8]) -> Option<Program> {
    let name = core::str::from_utf8(name).ok()?;
    if name.ends_with(".bat") || name.ends_with(".cmd") {
        return line(0, ALL_CODE, &[]);
    }
    let name = name.strip_suffix(".exe").unwrap_or(name);
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    // `ed25519` is not a version of ed.
    let is_version = name[stem.len()..].split('.').all(|number| number.len() < 4);
    let name = if stem.is_empty() || !is_version { name } else { stem };
    wrappers::find(name)
        .or_else(|| interpreters::find(name))
        .or_else(|| tools::find(name))
        .or_else(|| builtins::find(name))
}

/// The command `name` of the program `parent`.
pub(super) fn subcommand(parent: &str, name: &[u8]) -> Option<Program> {
    let name = core::str::from_utf8(name).ok()?;
    wrappers::subcommand(parent, name).or_else(|| tools::subcommand(parent, name))
}
