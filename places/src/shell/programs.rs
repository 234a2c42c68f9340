//! The builtins and programs that do more with an argument than take it as data.

use slashfmt_core::guards::Program;

use super::usage::WordUsage;

/// Where in the grammar the next words stand, which mostly depends on the command's name.
#[derive(Clone, Copy)]
pub(super) enum ShellRole {
    /// Assignments, reserved words, and then the command's name.
    Start,
    /// As `Start`, after `env`, `sudo` and their like, which may have options first.
    Wrapper,
    /// Arguments of a program or of a function.
    Ordinary,
    /// Each word has this usage.
    Each(WordUsage),
    Builtin(&'static Builtin),
    Declare {
        is_export: bool,
    },
    /// A command that prints its arguments, or parts of them.
    Echo,
    Printf,
    Test,
    /// Between `[[` and `]]`.
    Conditional,
    Alias,
    Eval,
    Set,
    Shell,
    /// `ssh`, which joins the words after the host into a script.
    Remote,
    Interpreter(&'static Interpreter),
    Repeat,
    FunctionName,
    LoopName,
    /// The words of a `for` list or of an array, with their variable's usage.
    Elements(WordUsage),
    CaseSubject,
    CaseIn,
    CasePattern,
}

/// The options that take a value, each group with that value's usage.
type ValueOptions = &'static [(&'static [u8], WordUsage)];

pub(super) struct Builtin {
    options: ValueOptions,
    /// The usage of each operand; the last also stands for all later ones.
    pub(super) operands: &'static [WordUsage],
    /// Whether one of its options evaluates something, as `print -v` does. A value must then not be
    /// able to become an option.
    pub(super) has_risky_option: bool,
}

pub(super) struct Interpreter {
    options: ValueOptions,
    /// The options that supply the script, such as sed's `-e`. After one, no operand is a script.
    pub(super) script_options: &'static [u8],
    /// The usage of the first operand, if there was no such option.
    pub(super) operand: WordUsage,
    /// The options whose value, if they have one, is the rest of their word, as in `-i.bak`.
    attached: &'static [u8],
    /// Whether options may follow operands.
    pub(super) permutes: bool,
}

const fn builtin(
    options: ValueOptions,
    operands: &'static [WordUsage],
    has_risky_option: bool,
) -> Builtin {
    Builtin { options, operands, has_risky_option }
}

const fn interpreter(options: ValueOptions, permutes: bool) -> Interpreter {
    Interpreter { options, script_options: b"", operand: WordUsage::Data, attached: b"", permutes }
}

use WordUsage::{Data, Decimal, Expanded, Foreign, Integer, Name, Plain, Reference, Script};

const SED: WordUsage = WordUsage::Embedded(Program::Sed);
const AWK: WordUsage = WordUsage::Embedded(Program::Awk);
const PERL: WordUsage = WordUsage::Embedded(Program::Perl);

/// The role of the words after a command's name.
#[rustfmt::skip]
pub(super) const fn role(name: &[u8]) -> ShellRole {
    match name {
        b"env" | b"command" | b"exec" | b"sudo" | b"doas" | b"builtin" | b"noglob" | b"nocorrect"
        | b"nohup" | b"nice" | b"ionice" | b"timeout" | b"time" | b"xargs" | b"stdbuf" | b"setsid"
        | b"busybox" | b"jobs" | b"chroot" | b"taskset" | b"chrt" => ShellRole::Wrapper,
        b"exit" | b"return" | b"shift" | b"break" | b"continue" | b"logout" | b"bye" | b"let" => ShellRole::Each(Integer),
        b"declare" | b"typeset" | b"local" | b"private" | b"readonly" | b"integer" | b"float" => ShellRole::Declare { is_export: false },
        b"export" => ShellRole::Declare { is_export: true },
        b"echo" | b"basename" | b"dirname" | b"realpath" | b"readlink" => ShellRole::Echo,
        b"printf" => ShellRole::Printf,
        b"test" | b"[" => ShellRole::Test,
        b"alias" => ShellRole::Alias,
        b"eval" | b"watch" => ShellRole::Eval,
        b"set" => ShellRole::Set,
        b"ssh" => ShellRole::Remote,
        b"read" => ShellRole::Builtin(const { &builtin(&[(b"a", Name), (b"nNu", Integer), (b"t", Decimal), (b"di", Data), (b"p", Expanded)], &[Name], false) }),
        b"mapfile" | b"readarray" => ShellRole::Builtin(const { &builtin(&[(b"nOsuc", Integer), (b"C", Script), (b"d", Data)], &[Name], false) }),
        b"getln" | b"vared" => ShellRole::Each(Name),
        b"getopts" => ShellRole::Builtin(const { &builtin(&[], &[Data, Name, Data], false) }),
        b"unset" => ShellRole::Builtin(const { &builtin(&[(b"f", Expanded)], &[Reference], false) }),
        b"trap" => ShellRole::Builtin(const { &builtin(&[], &[Script, Plain], false) }),
        b"wait" => ShellRole::Builtin(const { &builtin(&[(b"p", Name)], &[Data], true) }),
        b"compgen" | b"complete" => ShellRole::Builtin(const { &builtin(&[(b"W", Expanded), (b"C", Script), (b"F", Plain), (b"V", Name), (b"oAGXPS", Data)], &[Data], true) }),
        b"print" => ShellRole::Builtin(const { &builtin(&[(b"v", Name), (b"uCxX", Integer), (b"f", Plain)], &[Data], true) }),
        b"bind" => ShellRole::Builtin(const { &builtin(&[(b"x", Plain), (b"mfqur", Data)], &[Data], true) }),
        b"fc" | b"r" | b"sched" => ShellRole::Each(Plain),
        // Builtins of zsh and its modules that take names, numbers or code in many positions.
        b"zparseopts" | b"zformat" | b"zregexparse" | b"zstyle" | b"strftime" | b"sysread" | b"syswrite"
        | b"sysopen" | b"sysseek" | b"syserror" | b"zsystem" | b"zselect" | b"zstat" | b"zpty"
        | b"compset" | b"compctl" | b"compquote" | b"_arguments" | b"_alternative" => ShellRole::Each(Expanded),
        b"compadd" => ShellRole::Builtin(const { &builtin(&[(b"akdFOAD", Expanded), (b"PSpsiIWJVXxrRME", Data)], &[Data], true) }),
        b"emulate" => ShellRole::Interpreter(const { &interpreter(&[(b"c", Script)], true) }),
        b"sed" | b"gsed" => ShellRole::Interpreter(&Interpreter { options: &[(b"e", SED), (b"fl", Data)], script_options: b"ef", operand: SED, attached: b"i", permutes: true }),
        b"awk" | b"gawk" | b"mawk" | b"nawk" => ShellRole::Interpreter(&Interpreter { options: &[(b"e", AWK), (b"fvFEilW", Data)], script_options: b"efE", operand: AWK, attached: b"dDLop", permutes: false }),
        b"jq" => ShellRole::Interpreter(&Interpreter { options: &[(b"fL", Data)], script_options: b"f", operand: Foreign, attached: b"", permutes: true }),
        _ => shell_or_interpreter(name),
    }
}

/// The programs that are also recognised among the arguments of any other, as in
/// `docker run x sh -c`. That does not affect `apt install perl {1}`, since a word only becomes
/// their script after an option such as `-e`.
#[rustfmt::skip]
pub(super) const fn shell_or_interpreter(name: &[u8]) -> ShellRole {
    match name {
        b"sh" | b"dash" | b"bash" | b"zsh" | b"ksh" | b"mksh" | b"ash" | b"yash" | b"rbash" => ShellRole::Shell,
        b"-exec" | b"-execdir" | b"-ok" | b"-okdir" => ShellRole::Wrapper,
        b"su" | b"runuser" | b"flock" | b"script" | b"sg" => ShellRole::Interpreter(const { &interpreter(&[(b"c", Script)], true) }),
        [b'p', b'e', b'r', b'l'] | [b'p', b'e', b'r', b'l', b'5', ..] => ShellRole::Interpreter(const { &Interpreter { attached: b"iCDx", ..interpreter(&[(b"eE", PERL), (b"MmF", Plain), (b"I", Data)], false) } }),
        [b'p', b'y', b't', b'h', b'o', b'n', ..] => ShellRole::Interpreter(const { &interpreter(&[(b"c", Foreign), (b"WX", Data)], false) }),
        b"node" | b"nodejs" | b"bun" => ShellRole::Interpreter(const { &interpreter(&[(b"ep", Foreign), (b"r", Data)], false) }),
        b"lua" | b"osascript" | b"Rscript" => ShellRole::Interpreter(const { &interpreter(&[(b"e", Foreign), (b"rIl", Data)], false) }),
        b"ruby" => ShellRole::Interpreter(const { &Interpreter { attached: b"iFx", ..interpreter(&[(b"e", Foreign), (b"rICE", Data)], false) } }),
        b"php" => ShellRole::Interpreter(const { &interpreter(&[(b"r", Foreign), (b"d", Data)], false) }),
        b"fish" | b"csh" | b"tcsh" | b"nu" | b"pwsh" | b"expect" => ShellRole::Interpreter(const { &interpreter(&[(b"cC", Foreign)], false) }),
        b"psql" => ShellRole::Interpreter(const { &interpreter(&[(b"c", Foreign), (b"dhpUfov", Data)], true) }),
        b"mysql" => ShellRole::Interpreter(const { &interpreter(&[(b"e", Foreign), (b"uhPD", Data)], true) }),
        _ => ShellRole::Ordinary,
    }
}

pub(super) const fn contains(mut letters: &[u8], letter: u8) -> bool {
    while let [first, rest @ ..] = letters {
        if *first == letter {
            return true;
        }
        letters = rest;
    }
    false
}

impl ShellRole {
    pub(super) const fn has_options(self) -> bool {
        matches!(
            self,
            Self::Builtin(_)
                | Self::Declare { .. }
                | Self::Printf
                | Self::Set
                | Self::Shell
                | Self::Remote
                | Self::Wrapper
                | Self::Interpreter(_)
        )
    }

    /// The usage of the value of `-letter`, if it takes one.
    pub(super) const fn option(self, letter: u8) -> Option<WordUsage> {
        let mut options: ValueOptions = match self {
            Self::Builtin(builtin) => builtin.options,
            Self::Interpreter(interpreter) => interpreter.options,
            Self::Printf => &[(b"v", Name)],
            Self::Set => &[(b"A", Name), (b"o", Data)],
            Self::Shell => &[(b"oO", Data)],
            Self::Remote => &[(b"BbcDEeFIiJLlmOopQRSWw", Data)],
            _ => &[],
        };
        while let [(letters, usage), rest @ ..] = options {
            if contains(letters, letter) {
                return Some(*usage);
            }
            options = rest;
        }
        None
    }

    /// Whether one of these options takes the rest of its word as its value, as `-i.bak` does.
    pub(super) const fn takes_rest_of_word(self, mut letters: &[u8]) -> bool {
        while let (Self::Interpreter(program), [letter, rest @ ..]) = (self, letters) {
            if contains(program.attached, *letter) {
                return true;
            }
            letters = rest;
        }
        false
    }

    /// The letter that a long option stands for.
    pub(super) const fn long_option(self, text: &[u8]) -> u8 {
        match (self, text) {
            (Self::Shell, b"--rcfile" | b"--init-file" | b"--emulate") => b'o',
            // GNU sed accepts any prefix of `--expression`.
            (
                Self::Interpreter(Interpreter {
                    operand: WordUsage::Embedded(Program::Sed), ..
                }),
                [b'-', b'-', b'e', ..],
            ) => b'e',
            (_, b"--expression" | b"--source" | b"--eval" | b"--execute") => b'e',
            (_, b"--command" | b"--session-command") => b'c',
            (_, b"--print") => b'p',
            (_, b"--file" | b"--from-file") => b'f',
            (_, b"--line-length") => b'l',
            (_, b"--assign" | b"--field-separator") => b'v',
            _ => 0,
        }
    }
}
