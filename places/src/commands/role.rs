//! The terms in which the table describes a program.

use super::tree::Shell;

/// What a program does with an operand, or with the value of an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// An option without a value.
    Flag,
    /// An option without a value, after which the operands have these roles.
    Then(&'static [Role]),
    /// An option whose value, if it has one, is the rest of its word, as in `-i.bak`.
    Attached(&'static Role),
    /// An option with two values, a name and its text.
    Named,

    /// Data, such as a message or the name of a file.
    Text,
    /// Data, unless it is a sentence, which might be run.
    Word,
    /// The name of a file that gets the output.
    Saved,
    /// `Saved` if it is the last operand, and otherwise `Text`.
    Copied,
    /// Data that must pass these tests of the guard.
    Tested(u64),
    /// An expression that a shell evaluates.
    Arithmetic,
    /// A wildcard pattern.
    Wildcard,
    /// A regular expression.
    Regex,
    /// Text that a builtin may expand or evaluate.
    Evaluated,
    /// A target of make, or an assignment.
    Target,
    /// `name=value`, where the value must pass these tests.
    Field(u64),
    /// A file of awk, or an assignment.
    AwkOperand,
    /// The name of a PostgreSQL database, or a connection string.
    Database,
    /// A name in which curl expands braces and brackets, unless it has `-g`.
    Ranged,
    /// A `Word` that names a folder to build, or `-` for a Dockerfile in the input.
    BuildContext,

    /// The name of a variable that gets the input or the other arguments.
    Variable,
    /// `NAME=value`, for the environment.
    Environment,
    /// `key=value`, where most keys hold code.
    Setting,

    /// It chooses code to run or to load.
    Program,
    /// A container's image. Its name chooses the program, and its tag only a version of that.
    Image,
    /// `container=image`, or else a name.
    NewImage,
    /// A format or a list of options, in which any text may be acted on.
    Directives,
    /// A file of code. It, and the next six, are the script of an interpreter.
    Loaded,
    /// Code in a language that the reader does not parse.
    Code,
    Sed,
    Awk,
    Perl,
    /// A script for a new shell, which gets the operands as `$1` and so on.
    Script(Shell),
    /// A script for the shell that runs this builtin.
    Own,
    /// A command that a program splits or quotes in a way of its own.
    Split,
    /// Text that a program edits or types, and a shell then reads.
    Typed,

    /// The rest of the words are for code that the table does not know.
    Unknown,
    /// The rest are a command.
    Command,
    /// The rest are assignments, and then a command.
    EnvCommand,
    /// The rest are joined with spaces, and then have this role.
    Joined(&'static Role),
    /// The rest are the operands of this shell.
    Inline(Shell),
    /// The rest are a key and its value.
    Pair,
    /// The rest are a command of this program, which the table has under both names.
    Subcommand(&'static str),
}

impl Role {
    /// Whether it takes all the remaining words, options too.
    pub(super) fn takes_rest(self) -> bool {
        use Role::{Command, EnvCommand, Inline, Joined, Subcommand, Unknown};
        matches!(self, Unknown | Command | EnvCommand | Joined(_) | Inline(_) | Subcommand(_))
    }

    pub(super) fn is_script(self) -> bool {
        use Role::{Awk, Code, Loaded, Own, Perl, Script, Sed};
        matches!(self, Loaded | Code | Sed | Awk | Perl | Script(_) | Own)
    }
}

/// Options must come before the first operand.
pub(super) const ORDERED: u16 = 1;
/// It matters which word is which operand, so an option that the table lacks leaves that in doubt.
pub(super) const STRICT: u16 = 1 << 1;
/// An option may give the script, and the first operand is then not one.
pub(super) const INTERPRETER: u16 = 1 << 2;
/// Without a script or a command among its arguments, it runs its input.
pub(super) const RUNS_INPUT: u16 = 1 << 3;
/// Options end after the one that gives the script.
pub(super) const STOPS: u16 = 1 << 4;
/// An option may start with `+`.
pub(super) const PLUS: u16 = 1 << 5;
/// It prints a segment of its operands, or all of one.
pub(super) const PRINTS: u16 = 1 << 6;
/// It prints its input and its files.
pub(super) const COPIES: u16 = 1 << 7;
/// It prints parts of its input and of its files.
pub(super) const FILTERS: u16 = 1 << 8;
/// Only a shell can run it.
pub(super) const BUILTIN: u16 = 1 << 9;
/// It is a command of tmux.
pub(super) const TMUX: u16 = 1 << 10;
/// It has no options.
pub(super) const NO_OPTIONS: u16 = 1 << 11;
/// Its first word is options, even without a `-`.
pub(super) const BUNDLES: u16 = 1 << 12;

#[derive(Clone, Copy, Debug)]
pub(super) struct Program {
    pub(super) traits: u16,
    /// The role of each operand. The last also stands for all later ones.
    pub(super) operands: &'static [Role],
    /// Options with spaces between them. One that does not start with `-` is a run of letters, each
    /// of which is an option.
    pub(super) options: &'static [(Role, &'static str)],
}

impl Program {
    pub(super) fn has(&self, traits: u16) -> bool {
        self.traits & traits != 0
    }

    /// The role of the option `name`, which is a letter or starts with `-`.
    pub(super) fn option(&self, name: &[u8]) -> Option<Role> {
        let find = |matches: &dyn Fn(&[u8]) -> bool| {
            let has =
                |names: &str| names.split_ascii_whitespace().any(|known| matches(known.as_bytes()));
            self.options.iter().find(|(_, names)| has(names)).map(|&(role, _)| role)
        };
        match *name {
            [letter] if letter != b'-' => {
                find(&|known| known[0] != b'-' && known.contains(&letter))
            }
            // GNU's programs accept the start of a long option. Whether it has a value is a guess
            // then, so only code is taken for it.
            [b'-', b'-', _, ..] => find(&|known| known == name).or_else(|| {
                find(&|known| known.starts_with(name))
                    .filter(|role| role.is_script() || *role == Role::Program)
            }),
            _ => find(&|known| known == name),
        }
    }
}
