//! The builtins of the shells. The constants are for those that the reader has code for too.

use slashfmt_core::guards::command::test;

use super::line;
use crate::commands::role::Role::{
    Arithmetic, Attached, Code, Command, Flag, Loaded, Own, Subcommand, Tested, Text, Typed,
    Unknown, Variable, Wildcard,
};
use crate::commands::role::{
    BUILTIN, NO_OPTIONS, ORDERED, PLUS, Program, RUNS_INPUT, Role, STRICT,
};

const OWN: u16 = BUILTIN | ORDERED;

const fn own(operands: &'static [Role], options: &'static [(Role, &'static str)]) -> Program {
    Program { traits: OWN, operands, options }
}

pub(in crate::commands) const CD: Program = own(&[Text], &[]);
#[rustfmt::skip]
pub(in crate::commands) const READ: Program = own(&[Variable], &[(Flag, "AekqrsE"), (Variable, "a"), (Arithmetic, "nNu"), (Tested(test::NUMBER), "t"), (Text, "dip")]);
#[rustfmt::skip]
pub(in crate::commands) const FISH_READ: Program = own(&[Variable], &[(Flag, "afglLstuUxz"), (Text, "cdnP --delimiter --prompt-str"), (Code, "pR --prompt --right-prompt")]);
#[rustfmt::skip]
pub(in crate::commands) const MAPFILE: Program = own(&[Variable], &[(Flag, "t"), (Arithmetic, "nOsuc"), (Text, "d"), (Code, "C")]);
pub(in crate::commands) const SET: Program =
    Program { traits: OWN | PLUS, ..own(&[Text], &[(Variable, "A"), (Role::Program, "o")]) };
pub(in crate::commands) const FISH_SET: Program =
    own(&[Variable, Text], &[(Role::Then(&[Variable]), "eqS --erase --query --show")]);
pub(in crate::commands) const UNSET: Program = own(&[Tested(test::IDENTIFIER)], &[]);
pub(in crate::commands) const PRINT: Program = own(&[Text], &[(Arithmetic, "uCxX")]);
pub(in crate::commands) const PRINTF: Program = own(&[Text, Text], &[(Variable, "v")]);
/// `Typed` marks the text to replace, and `Loaded` the file of items.
#[rustfmt::skip]
pub(in crate::commands) const XARGS: Program = Program { traits: ORDERED | STRICT, operands: &[Command], options: &[(Flag, "0oprtx --null --no-run-if-empty --verbose"), (Text, "dELnPs --delimiter --max-args --max-procs"), (Attached(&Text), "el"), (Typed, "IJ"), (Attached(&Typed), "i --replace"), (Loaded, "a --arg-file")] };

#[rustfmt::skip]
pub(super) fn find(name: &str) -> Option<Program> {
    match name {
        ":" | "true" | "false" | "count" => line(OWN | NO_OPTIONS, &[Text], &[]),
        "contains" => line(OWN, &[Text], &[]),
        // In fish, these and `complete` take options after their operands too.
        "umask" | "fg" | "bg" | "disown" => line(BUILTIN, &[Text], &[]),
        "wait" => line(BUILTIN, &[Text], &[(Variable, "p")]),
        "jobs" => line(BUILTIN, &[Text], &[(Role::Then(&[Command]), "x")]),
        "exit" | "return" | "break" | "continue" | "logout" | "bye" | "let" => line(OWN | NO_OPTIONS, &[Arithmetic], &[]),
        "ulimit" => line(BUILTIN, &[Arithmetic], &[]),
        "." | "source" => line(OWN | RUNS_INPUT, &[Loaded, Unknown], &[]),
        "trap" => line(OWN, &[Own, Text], &[]),
        "hash" | "enable" | "autoload" | "zmodload" | "functions" => line(OWN, &[Role::Program], &[(Role::Program, "pf")]),
        "emulate" => line(BUILTIN, &[Role::Program], &[(Own, "c")]),
        // A letter with a test has a value in fish, and none in bash.
        "compgen" | "complete" => line(BUILTIN, &[Text], &[(Role::Evaluated, "WCan --arguments --condition"), (Role::Program, "F"), (Variable, "V"), (Text, "oAGXPS --description"), (Tested(test::OPTION), "cdsl")]),
        // These take names, numbers or code in many positions.
        "bind" | "fc" | "r" | "sched" | "zparseopts" | "zformat" | "zregexparse" | "zstyle" | "strftime"
        | "sysread" | "syswrite" | "sysopen" | "sysseek" | "syserror" | "zsystem" | "zselect" | "zstat" | "zpty" | "compset"
        | "compctl" | "compquote" | "compadd" | "_arguments" | "_alternative" | "argparse" | "commandline" | "math" => line(OWN | NO_OPTIONS, &[Role::Evaluated], &[]),
        "string" => line(OWN, &[Subcommand("string")], &[]),
        "case" => line(OWN | NO_OPTIONS, &[Wildcard], &[]),
        _ => None,
    }
}
