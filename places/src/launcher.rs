//! The programs on Windows that read their arguments a second time, as code.

use slashfmt_core::escape::Reason;

const IN_CMD: Reason = Reason {
    problem: "in a command for cmd or a batch file, which read `%`, `&` and quotes in their own way",
    help: "start the program itself, without cmd",
};
const IN_SCRIPT: Reason = Reason {
    problem: "in a part of a script that PowerShell will read again",
    help: "build the script with a call of its own for `[PowerShell]`, and pass all of it as the one argument after `-Command` or `Invoke-Expression`",
};

/// How the program that is started will treat its next argument.
#[derive(Clone, Copy)]
pub(super) enum Launcher {
    /// It is data.
    None,
    Cmd,
    /// It is an option of PowerShell, or a part of its script.
    PowerShell,
    /// It is the start of a script. That is allowed, so that the result of one `fmt_escaped!` can
    /// be the script in another.
    Script,
}

impl Launcher {
    /// `program` is in lower case, without its folder.
    pub(super) const fn of(program: &[u8]) -> Self {
        match program {
            b"cmd" | b"cmd.exe" | b"%comspec%" => Self::Cmd,
            [.., b'.', b'b', b'a', b't'] | [.., b'.', b'c', b'm', b'd'] => Self::Cmd,
            b"pwsh" | b"pwsh.exe" | b"powershell" | b"powershell.exe" => Self::PowerShell,
            b"iex" | b"invoke-expression" => Self::Script,
            _ => Self::None,
        }
    }

    /// The state after the argument `word`, which is in lower case.
    pub(super) const fn after(self, word: &[u8]) -> Self {
        match (self, word) {
            (Self::PowerShell | Self::Script, b"-command" | b"-c") => Self::Script,
            (Self::PowerShell, b"-file") => Self::None,
            (Self::Script, _) => Self::PowerShell,
            _ => self,
        }
    }

    /// Why the next argument is refused, if it is.
    pub(super) const fn refusal(self, is_list: bool) -> Option<&'static Reason> {
        match (self, is_list) {
            (Self::None, _) | (Self::Script, false) => None,
            (Self::Cmd, _) => Some(&IN_CMD),
            (Self::PowerShell | Self::Script, _) => Some(&IN_SCRIPT),
        }
    }
}
