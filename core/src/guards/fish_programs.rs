//! The commands that read an argument as more than text.

use super::script::Program;

#[derive(Clone, Copy)]
pub enum FishCommandKind {
    /// A command's name comes next, as at the start or after `and`.
    Start,
    Ordinary,
    /// A keyword that takes no command.
    Keyword,
    /// Runs a command that is somewhere among its arguments.
    Wrapper,
    /// Its first operand is a variable's name.
    Assigns,
    /// All its operands are names.
    Names,
    Math,
    Printf,
    Case,
    /// Keeps or runs its arguments as code.
    Code,
    /// Joins its operands into a script.
    Eval,
    /// Like `Eval`, after a host.
    Ssh,
    Interpreter(Program),
}

/// The kind of the command `name`, which is given without its folder.
pub const fn kind_of(mut name: &[u8]) -> FishCommandKind {
    // As in `python3.12`.
    while let [rest @ .., b'0'..=b'9' | b'.'] = name {
        name = rest;
    }
    match name {
        b"and" | b"or" | b"not" | b"!" | b"if" | b"else" | b"while" | b"begin" | b"time"
        | b"command" | b"builtin" | b"exec" => FishCommandKind::Start,
        b"end" | b"switch" | b"return" | b"break" | b"continue" | b"source" | b"" => {
            FishCommandKind::Keyword
        }
        b"env" | b"sudo" | b"doas" | b"nohup" | b"nice" | b"timeout" | b"xargs" | b"find"
        | b"ionice" | b"taskset" | b"chrt" | b"setsid" | b"stdbuf" | b"chroot" | b"busybox"
        | b"docker" | b"podman" | b"kubectl" => FishCommandKind::Wrapper,
        b"set" | b"for" => FishCommandKind::Assigns,
        b"read" => FishCommandKind::Names,
        b"math" => FishCommandKind::Math,
        b"printf" => FishCommandKind::Printf,
        b"case" => FishCommandKind::Case,
        b"alias" | b"abbr" | b"bind" | b"complete" | b"trap" | b"function" | b"argparse" => {
            FishCommandKind::Code
        }
        b"eval" | b"watch" => FishCommandKind::Eval,
        b"ssh" => FishCommandKind::Ssh,
        b"sed" | b"gsed" => FishCommandKind::Interpreter(Program::Sed),
        b"awk" | b"gawk" | b"mawk" | b"nawk" => FishCommandKind::Interpreter(Program::Awk),
        b"perl" => FishCommandKind::Interpreter(Program::Perl),
        b"fish" | b"sh" | b"bash" | b"dash" | b"zsh" | b"ksh" | b"ash" | b"csh" | b"tcsh"
        | b"su" | b"flock" | b"python" | b"ruby" | b"node" | b"php" | b"lua" | b"pwsh" => {
            FishCommandKind::Interpreter(Program::Other)
        }
        _ => FishCommandKind::Ordinary,
    }
}
