//! The reader for a Windows command line, as `CommandLineToArgvW` and the C runtime split it.

use alloc::vec::Vec;

use slashfmt_core::escape::{Layer, Reason};
use slashfmt_core::guards::WINDOWS_PROGRAM;

use crate::outline::{Form, Hole, Outline};
use crate::place::Place;
use crate::text::{HOLE, Text, UNKNOWN, is_one_of, run_len, store};

const IN_QUOTES: Reason = Reason {
    problem: "inside the template's own quotes",
    help: "the argument brings its own quotes; remove the template's, and pass the whole word as the argument",
};
const JOINED: Reason = Reason {
    problem: "against other text, which would change what its quotes mean",
    help: "put spaces around the placeholder, and pass the whole word as the argument",
};
const AMBIGUOUS: Reason = Reason {
    problem: "after a quote that Windows programs read in different ways",
    help: "start with the program's name, in one pair of quotes or none, and write `\\\"` for a quote in an argument",
};
const PROGRAM: Reason = Reason {
    problem: "as the program or script file that runs",
    help: "write its name in the template; if the value is a program that you trust, mark it `:trusted`",
};
const IN_CMD: Reason = Reason {
    problem: "in a command for cmd or a batch file, which read `%`, `&` and quotes in their own way",
    help: "start the program itself, without cmd",
};
const SCRIPT: Reason = Reason {
    problem: "as a whole script, which is code",
    help: "build the script with a call of its own, such as `fmt_escaped!([PowerShell], …)`, and mark it `:trusted` here",
};
const IN_SCRIPT: Reason = Reason {
    problem: "in an option or a part of a script that PowerShell will read again",
    help: "put the script in a file, and pass the value as an argument after `-File script.ps1`",
};

/// What the command line's next word is to the program that it starts.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Program,
    Data,
    /// Data for a program that the template does not name, and that may be an interpreter.
    DataForUnknown,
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
    fn after(self, word: &[u8]) -> Self {
        // Windows ignores dots and spaces at the end of a file's name.
        let name = word.rsplit(|byte| b"\\/:".contains(byte)).next().unwrap_or(word);
        let name = &name[..name.iter().rposition(|b| !b". ".contains(b)).map_or(0, |at| at + 1)];
        let program = name.strip_suffix(b".exe").unwrap_or(name);
        match self {
            Self::Program if is_one_of(program, "cmd %comspec%") => Self::Cmd,
            Self::Program if name.ends_with(b".bat") || name.ends_with(b".cmd") => Self::Cmd,
            Self::Program if is_one_of(program, "pwsh powershell") => Self::Option(false),
            Self::Program if name.iter().any(|&byte| byte >= UNKNOWN) => Self::DataForUnknown,
            Self::Program | Self::File => Self::Data,
            Self::DataForUnknown if word == b"/c" => Self::Cmd,
            Self::DataForUnknown if is_one_of(word, "-c -e -command") => Self::Script,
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
    fn refusal(self, hole: Hole) -> Option<&'static Reason> {
        match self {
            Self::Data | Self::DataForUnknown => None,
            Self::Program | Self::File | Self::Script if hole.is_trusted => None,
            Self::Program | Self::File => Some(&PROGRAM),
            Self::Script if hole.form == Form::Value => Some(&SCRIPT),
            Self::Cmd => Some(&IN_CMD),
            Self::Option(_) | Self::Script | Self::InScript => Some(&IN_SCRIPT),
        }
    }
}

pub(crate) fn read(outline: &Outline<'_>, places: &mut [Place]) {
    let (text, mut verdicts) = (Text::of(outline), Vec::new());
    let (mut at, mut role, mut program, mut ambiguous) = (0, Role::Program, 0..0, None);
    loop {
        at += run_len(&text.bytes[at..], |byte| matches!(byte, b' ' | b'\t'));
        let (start, mut quote, mut is_escaped) = (at, None, false);
        // The word without its quotes, and each hole with the quote that it is in.
        let (mut word, mut holes) = (Vec::new(), Vec::new());
        while let Some(&byte) =
            text.bytes.get(at).filter(|b| quote.is_some() || !b" \t".contains(b))
        {
            // The program's name has no escapes, and `CommandLineToArgvW` honours a quote only at
            // its start. The parsers disagree on these cases, and on `""` inside quotes.
            ambiguous = ambiguous.or(match (byte, quote, role) {
                (b'"', _, Role::Program) if is_escaped => Some(at),
                (b' ' | b'\t', Some(open), Role::Program) if open != start => quote,
                (b'"', Some(_), _) if !is_escaped && text.bytes.get(at + 1) == Some(&b'"') => {
                    Some(at)
                }
                _ => None,
            });
            match byte {
                b'"' if !is_escaped => quote = quote.xor(Some(at)),
                _ => word.push(byte.to_ascii_lowercase()),
            }
            holes.extend(text.slot(at).map(|slot| (slot, ambiguous, quote)));
            (at, is_escaped) = (at + 1, byte == b'\\' && !is_escaped);
        }
        if at == start {
            return store(verdicts, &[Layer::WindowsArg], outline, places);
        }
        let is_whole = text.bytes[start..at].iter().filter(|&&byte| byte != UNKNOWN).eq(&[HOLE]);
        for (slot, ambiguous, quote) in holes {
            let (reason, cause) = match (ambiguous, quote, role.refusal(outline.hole(slot))) {
                (Some(quote), ..) => (&AMBIGUOUS, quote..quote + 1),
                (_, Some(quote), _) => (&IN_QUOTES, quote..quote + 1),
                _ if !is_whole => (&JOINED, start..at),
                (.., Some(reason)) => (reason, program.clone()),
                _ if role == Role::Program => {
                    verdicts.push((slot, Place::guarded(&WINDOWS_PROGRAM, 0, 0..0)));
                    continue;
                }
                _ => continue,
            };
            verdicts.push((slot, Place::refused(reason, text.cause(cause))));
        }
        program = if role == Role::Program { start..at } else { program };
        role = role.after(&word);
    }
}
