//! What each word of a command line is to the program that the line starts.

use slashfmt_core::escape::Reason;

use super::reasons;
use crate::outline::{Form, Hole};
use crate::text::{UNKNOWN, is_one_of};

/// The programs whose first operand is a script or the name of one.
const INTERPRETERS: &str =
    "sh bash dash zsh fish perl python python3 py node ruby php sed awk gawk cscript wscript";

/// What the command line's next word is to the program that it starts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Program,
    Data,
    /// Data after `--`, which may start as an option does.
    Operand,
    /// Data for a program that is, or may be, an interpreter: a `-c` here is followed by a script.
    DataForInterpreter,
    /// An interpreter's option, its script or its script's file.
    Interpreted,
    /// The word right after `ssh`.
    Host,
    /// A word that `ssh` or `wsl` may hand to a POSIX shell.
    Remote,
    Cmd,
    /// An option of PowerShell. `true` if it may be the value of the option before it.
    Option(bool),
    /// The file after PowerShell's `-File`.
    File,
    /// The start of a script.
    Script,
    /// A later word of the script, which PowerShell joins to its start.
    InScript,
}

impl Role {
    /// The role of the word after `word`, which is in lower case and has no quotes.
    pub(super) fn after(self, word: &[u8]) -> Self {
        // Windows ignores dots and spaces at the end of a file's name.
        let name = word.rsplit(|byte| b"\\/:".contains(byte)).next().unwrap_or(word);
        let name = &name[..name.iter().rposition(|b| !b". ".contains(b)).map_or(0, |at| at + 1)];
        let program = name.strip_suffix(b".exe").unwrap_or(name);
        match self {
            Self::Program if is_one_of(program, "cmd %comspec%") => Self::Cmd,
            Self::Program if name.ends_with(b".bat") || name.ends_with(b".cmd") => Self::Cmd,
            Self::Program if is_one_of(program, "pwsh powershell") => Self::Option(false),
            Self::Program if is_one_of(program, INTERPRETERS) => Self::Interpreted,
            Self::Program if is_one_of(program, "ssh plink") => Self::Host,
            Self::Program if program == b"wsl" => Self::Remote,
            Self::Host => Self::Remote,
            Self::Interpreted if !word.starts_with(b"-") && !word.starts_with(b"//") => {
                Self::DataForInterpreter
            }
            Self::Data | Self::DataForInterpreter if word == b"--" => Self::Operand,
            Self::Program if name.iter().any(|&byte| byte >= UNKNOWN) => Self::DataForInterpreter,
            Self::Program | Self::File => Self::Data,
            Self::DataForInterpreter if word == b"/c" => Self::Cmd,
            Self::DataForInterpreter if is_one_of(word, "-c -e -command") => Self::Script,
            Self::Option(_) if is_one_of(word, "-c -command -e -ec -encodedcommand") => {
                Self::Script
            }
            Self::Option(_) if is_one_of(word, "-f -file") => Self::File,
            // Other spellings of `-Command`, such as `-com`, also start the script.
            Self::Option(_) if b"-command".starts_with(word) => Self::InScript,
            Self::Option(_) if word.starts_with(b"-") || word == [UNKNOWN] => Self::Option(true),
            Self::Option(true) => Self::Option(false),
            Self::Option(false) | Self::Script => Self::InScript,
            _ => self,
        }
    }

    /// Why `hole` can't be a whole word with this role.
    pub(super) fn refusal(self, hole: Hole) -> Option<&'static Reason> {
        match self {
            Self::Data | Self::Operand | Self::DataForInterpreter | Self::Host => None,
            Self::Cmd => Some(&reasons::IN_CMD),
            Self::Option(_) | Self::InScript => Some(&reasons::IN_SCRIPT),
            _ if hole.is_trusted => None,
            Self::Interpreted => Some(&reasons::INTERPRETED),
            Self::Remote => Some(&reasons::REMOTE),
            Self::Program | Self::File => Some(&reasons::PROGRAM),
            Self::Script if hole.form == Form::Value => Some(&reasons::SCRIPT),
            Self::Script => Some(&reasons::IN_SCRIPT),
        }
    }
}
