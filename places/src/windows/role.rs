//! What each word of a command line is to the program that the line starts.

use slashfmt_core::escape::Reason;

use super::reasons;
use crate::outline::{Form, Hole};
use crate::text::{UNKNOWN, is_one_of};

/// The programs whose first operand is a script or the name of one.
const INTERPRETERS: &str = "sh bash dash zsh fish perl python pythonw py node ruby php sed awk gawk \
                            cscript wscript mshta rundll";
/// The options that, for some interpreter, take the next word, which is then not the script.
const SETTINGS: &str = "-d -F -I -o -r -v -W -X --import --require";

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
    /// The value of an interpreter's option, as in `python -W ignore`.
    Setting,
    /// The host of `ssh`, or an option before it.
    Host,
    /// The port, user or key for `ssh`.
    Login,
    /// A word that `ssh` may hand to a POSIX shell.
    Remote,
    /// An option of `wsl`, or the start of its command.
    Wsl,
    /// The distribution, user or folder for `wsl`.
    WslSetting,
    /// A later word of that command. A POSIX shell reads it with its Windows quotes still on.
    WslCommand,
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
    /// The role of the word after `written`, which has no quotes.
    pub(super) fn after(self, written: &[u8]) -> Self {
        let word = &written.to_ascii_lowercase()[..];
        match self {
            Self::Program => Self::first_argument(word),
            Self::Host if is_one_of(written, "-i -l -p -P") => Self::Login,
            Self::Host if is_one_of(written, "-- -4 -6 -A -n -q -t -T -v") => Self::Host,
            Self::Host => Self::Remote,
            Self::Login => Self::Host,
            Self::Wsl if is_one_of(written, "-e --exec") => Self::Program,
            Self::Wsl if is_one_of(written, "-d -u --cd --distribution --user") => Self::WslSetting,
            Self::Wsl => Self::WslCommand,
            Self::WslSetting => Self::Wsl,
            Self::Interpreted if is_one_of(written, SETTINGS) => Self::Setting,
            Self::Interpreted if !word.starts_with(b"-") && !word.starts_with(b"//") => {
                Self::DataForInterpreter
            }
            Self::Setting => Self::Interpreted,
            Self::Data | Self::DataForInterpreter if word == b"--" => Self::Operand,
            // An unknown program may start a known one, as `docker exec box sh -c …` does.
            Self::Data | Self::Operand => match Self::first_argument(word) {
                Self::Cmd | Self::Option(_) | Self::Interpreted => Self::DataForInterpreter,
                role @ (Self::Host | Self::Wsl) => role,
                // Other words may be a command of their own, as in `tool -- git fetch`.
                _ if word.iter().any(|&byte| byte < UNKNOWN) => Self::Data,
                _ => self,
            },
            Self::File => Self::Data,
            Self::DataForInterpreter if is_one_of(word, "/c /k /r") => Self::Cmd,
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

    /// The role of the word after the program's `path`, which is in lower case.
    fn first_argument(path: &[u8]) -> Self {
        // Windows ignores dots and spaces at the end of a file's name.
        let name = path.rsplit(|byte| b"\\/:".contains(byte)).next().unwrap_or(path);
        let name = trim_end(name, b". ");
        // A version may follow the name, as in `python3.13.exe`.
        match trim_end(name.strip_suffix(b".exe").unwrap_or(name), b".0123456789") {
            _ if name.ends_with(b".bat") || name.ends_with(b".cmd") => Self::Cmd,
            b"cmd" | b"%comspec%" => Self::Cmd,
            b"pwsh" | b"powershell" => Self::Option(false),
            b"ssh" | b"plink" => Self::Host,
            b"wsl" => Self::Wsl,
            program if is_one_of(program, INTERPRETERS) => Self::Interpreted,
            program if program.iter().any(|&byte| byte >= UNKNOWN) => Self::DataForInterpreter,
            _ => Self::Data,
        }
    }

    /// Why `hole` can't be a whole word with this role.
    pub(super) fn refusal(self, hole: Hole) -> Option<&'static Reason> {
        match self {
            Self::Data | Self::Operand | Self::DataForInterpreter => None,
            Self::Host | Self::Login | Self::WslSetting => None,
            Self::Wsl | Self::WslCommand => Some(&reasons::IN_WSL),
            Self::Cmd => Some(&reasons::IN_CMD),
            Self::Option(_) | Self::InScript => Some(&reasons::IN_SCRIPT),
            _ if hole.is_trusted => None,
            Self::Interpreted | Self::Setting => Some(&reasons::INTERPRETED),
            Self::Remote => Some(&reasons::REMOTE),
            Self::Program | Self::File => Some(&reasons::PROGRAM),
            Self::Script if hole.form == Form::Value => Some(&reasons::SCRIPT),
            Self::Script => Some(&reasons::IN_SCRIPT),
        }
    }
}

fn trim_end<'a>(text: &'a [u8], bytes: &[u8]) -> &'a [u8] {
    &text[..text.iter().rposition(|byte| !bytes.contains(byte)).map_or(0, |at| at + 1)]
}
