//! One fish command, word by word: what each argument means to the program that gets it.

use slashfmt_core::escape::Reason;
use slashfmt_core::guards;
use slashfmt_core::guards::fish_programs::{FishCommandKind, kind_of};
use slashfmt_core::guards::{Program, Rule};

use super::rules;
use crate::neighbours::WordEnd;

/// A word, as far as it has been read, without its quotes.
#[derive(Clone, Copy)]
pub(super) struct FishWord {
    pub(super) start: usize,
    /// What follows its last `/`.
    name: WordEnd,
    /// The first and the latest byte of the template's own text.
    first: Option<u8>,
    last: u8,
    pub(super) has_slash: bool,
    has_equals: bool,
    /// Whether it holds a value or an expansion.
    pub(super) has_unknown: bool,
}

impl FishWord {
    pub(super) const fn new(start: usize) -> Self {
        let (name, first) = (WordEnd::EMPTY, None);
        Self {
            start,
            name,
            first,
            last: 0,
            has_slash: false,
            has_equals: false,
            has_unknown: false,
        }
    }

    pub(super) const fn push(&mut self, byte: u8) {
        if self.first.is_none() {
            self.first = Some(byte);
        }
        self.last = byte;
        self.has_equals |= byte == b'=' && !self.has_slash && !self.has_unknown;
        self.has_slash |= byte == b'/';
        if byte == b'/' { self.name = WordEnd::EMPTY } else { self.name.push(byte) }
    }

    /// Whether a value here would be the user of `~user`.
    pub(super) const fn names_home(&self) -> bool {
        matches!(self.first, Some(b'~')) && !self.has_slash
    }

    /// Whether it is the `2` of `2>`.
    pub(super) const fn is_descriptor(&self) -> bool {
        matches!(self.name.get(), [b'0'..=b'9']) && !self.has_slash && !self.has_unknown
    }

    const fn is_empty(&self) -> bool {
        self.first.is_none() && !self.has_unknown
    }

    const fn is_option(&self) -> bool {
        matches!(self.first, Some(b'-'))
    }
}

/// What the next word is, given the option before it.
#[derive(Clone, Copy)]
enum Expected {
    Operand,
    Script,
    /// An option's value that the program may take apart.
    Setting,
    Text,
}

/// What a value is to the command.
pub(super) enum FishRole {
    Data,
    /// Data if it is one value, and not a list.
    Single,
    /// A part of a script, which [`FishCommand::program`] reads.
    Script,
    Guarded(&'static Rule),
    Refused(&'static Reason),
}

#[derive(Clone, Copy)]
pub(super) struct FishCommand {
    kind: FishCommandKind,
    expected: Expected,
    has_operand: bool,
    has_script: bool,
    options_ended: bool,
    /// The start and end of its name.
    pub(super) cause: [usize; 2],
}

impl FishCommand {
    pub(super) const START: Self = Self {
        kind: FishCommandKind::Start,
        expected: Expected::Operand,
        has_operand: false,
        has_script: false,
        options_ended: false,
        cause: [0; 2],
    };

    /// Whether the present word may be a command's name.
    pub(super) const fn awaits_name(&self) -> bool {
        matches!(self.kind, FishCommandKind::Start | FishCommandKind::Wrapper)
    }

    /// Handles `:raw`. Where a command's name is due, it may be that name, or a prefix such as
    /// `sudo`.
    pub(super) const fn raw(&mut self) {
        if matches!(self.kind, FishCommandKind::Start) {
            self.kind = FishCommandKind::Wrapper;
        }
    }

    /// The language of the next word.
    pub(super) const fn program(&self) -> Program {
        match self.kind {
            FishCommandKind::Interpreter(program) if self.is_at_script() => program,
            _ => Program::Other,
        }
    }

    const fn is_at_script(&self) -> bool {
        match (self.expected, self.kind) {
            (Expected::Script, _) => true,
            (Expected::Operand, FishCommandKind::Interpreter(Program::Sed | Program::Awk)) => {
                !self.has_script
            }
            _ => false,
        }
    }

    pub(super) const fn end_word(&mut self, word: &FishWord, end: usize) {
        let (name, is_option) = (word.name.get(), word.is_option() && !self.options_ended);
        let named = if word.has_unknown && !word.has_slash {
            FishCommandKind::Ordinary
        } else {
            kind_of(name)
        };
        match (self.kind, named) {
            (FishCommandKind::Start, _) if is_option || word.has_equals => {}
            (FishCommandKind::Start, _)
            | (
                FishCommandKind::Wrapper,
                FishCommandKind::Interpreter(_) | FishCommandKind::Ssh | FishCommandKind::Eval,
            ) => *self = Self { kind: named, cause: [word.start, end], ..Self::START },
            _ if is_option && matches!(name, b"--") => self.options_ended = true,
            _ if is_option => self.read_option(word),
            _ => {
                let is_script = self.is_at_script();
                if matches!(self.expected, Expected::Operand) && !is_script {
                    // That was the host. `ssh` joins the remaining words into a script.
                    if matches!(self.kind, FishCommandKind::Ssh) {
                        self.kind = FishCommandKind::Eval;
                    } else {
                        self.has_operand = true;
                    }
                }
                (self.has_script, self.expected) =
                    (self.has_script || is_script, Expected::Operand);
            }
        }
    }

    const fn read_option(&mut self, word: &FishWord) {
        let name = word.name.get();
        let letter = if matches!(name, [_, b'-', ..]) { 0 } else { word.last };
        self.expected = match (self.kind, letter, name) {
            (FishCommandKind::Assigns, ..) if self.has_operand => Expected::Operand,
            (FishCommandKind::Assigns, b'e' | b'q' | b'S', _)
            | (
                FishCommandKind::Assigns,
                _,
                b"--erase" | b"--query" | b"--show" | [_, b'e' | b'q', ..],
            ) => {
                self.kind = FishCommandKind::Names;
                Expected::Operand
            }
            (FishCommandKind::Eval, ..) => {
                self.has_operand = true;
                Expected::Operand
            }
            (FishCommandKind::Names | FishCommandKind::Code, b'd', _)
            | (FishCommandKind::Names, b'P', _)
            | (
                FishCommandKind::Names | FishCommandKind::Code,
                _,
                b"--description" | b"--prompt-str",
            ) => Expected::Text,
            // What follows `-i` is the suffix for a backup file.
            (FishCommandKind::Interpreter(Program::Sed), 1.., [_, b'i', ..] | [_, _, b'i', ..]) => {
                Expected::Operand
            }
            (
                FishCommandKind::Ssh,
                b'b' | b'c' | b'e' | b'i' | b'l' | b'm' | b'o' | b'p' | b'w',
                _,
            )
            | (
                FishCommandKind::Ssh,
                b'B' | b'D'..=b'F' | b'I' | b'J' | b'L' | b'O'..=b'S' | b'W',
                _,
            )
            | (FishCommandKind::Interpreter(Program::Awk), b'F' | b'v', [_, _])
            | (FishCommandKind::Interpreter(Program::Sed), b'l', _)
            | (FishCommandKind::Interpreter(Program::Other), b'o' | b'O', _) => Expected::Setting,
            (FishCommandKind::Interpreter(Program::Sed | Program::Awk), b'f', _) => {
                self.has_script = true;
                Expected::Text
            }
            (FishCommandKind::Interpreter(Program::Sed), b'E' | b'r', _) => Expected::Operand,
            (
                FishCommandKind::Interpreter(Program::Perl | Program::Other),
                b'c' | b'C' | b'E' | b'p' | b'r',
                _,
            )
            | (FishCommandKind::Interpreter(_), b'e', _)
            | (
                FishCommandKind::Interpreter(_),
                _,
                b"--command"
                | b"--init-command"
                | b"--expression"
                | b"--eval"
                | b"--print"
                | b"-command"
                | [_, b'c', _],
            )
            | (FishCommandKind::Wrapper, b'S', _) => Expected::Script,
            // As in `sh -c -x script`.
            (_, _, _) if matches!(self.expected, Expected::Script) => Expected::Script,
            _ => Expected::Operand,
        };
    }

    /// The role of a value that continues `word`. `is_last` says that the word ends with the value.
    pub(super) const fn role(&self, word: &FishWord, is_last: bool) -> FishRole {
        let is_start = word.is_empty();
        let may_be_option = word.first.is_none() && !self.options_ended;
        match (self.kind, self.expected) {
            (FishCommandKind::Start, _) if word.has_equals || word.has_slash => FishRole::Single,
            (FishCommandKind::Start, _) if is_start && is_last => {
                FishRole::Guarded(&guards::FISH_COMMAND)
            }
            (FishCommandKind::Start, _) => FishRole::Refused(&rules::IN_COMMAND),
            (_, Expected::Text) => FishRole::Single,
            (FishCommandKind::Interpreter(_) | FishCommandKind::Ssh, _)
                if word.is_option() && !self.has_operand =>
            {
                FishRole::Refused(&rules::IN_SCRIPT)
            }
            _ if !matches!(self.program(), Program::Other) => FishRole::Script,
            (_, Expected::Script | Expected::Setting) | (FishCommandKind::Eval, _) => {
                let is_later = matches!(self.kind, FishCommandKind::Eval) && self.has_operand;
                if is_start && !is_later {
                    FishRole::Single
                } else {
                    FishRole::Refused(&rules::IN_SCRIPT)
                }
            }
            // sed takes options after its operands, too.
            (FishCommandKind::Interpreter(Program::Sed), _) if may_be_option => {
                FishRole::Guarded(&guards::FISH_OPERAND)
            }
            (FishCommandKind::Interpreter(_) | FishCommandKind::Ssh, _)
                if may_be_option && !self.has_operand =>
            {
                FishRole::Guarded(&guards::FISH_OPERAND)
            }
            (FishCommandKind::Assigns, _) if !self.has_operand => {
                FishRole::Guarded(&guards::FISH_NAME)
            }
            (FishCommandKind::Names, _) => FishRole::Guarded(&guards::FISH_NAME),
            (FishCommandKind::Math, _) => FishRole::Guarded(&guards::FISH_NUMBER),
            (FishCommandKind::Printf, _) if !self.has_operand => {
                FishRole::Guarded(&guards::FISH_WORD)
            }
            (FishCommandKind::Code | FishCommandKind::Case, _) => {
                FishRole::Guarded(&guards::FISH_WORD)
            }
            _ => FishRole::Data,
        }
    }
}
