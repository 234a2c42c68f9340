//! The grammar of one command: which usage each of its words has.

use core::ops::Range;

use super::condition::Condition;
use super::findings::Findings;
use super::printf::Format;
use super::programs::Role;
use super::usage::Usage;
use super::variables::{self, EMPTY, Key, SOME_ARGUMENT, extend};
use super::word::Word;

/// What the word after a redirection is.
#[derive(Clone, Copy)]
pub(super) enum Redirect {
    File,
    /// After `<&`.
    Input,
    /// After `>&`, where bash expands a word twice.
    Output,
    HereString,
    Delimiter {
        strips_tabs: bool,
    },
}

#[derive(Clone, Copy)]
pub(super) struct Command {
    pub(super) role: Role,
    pub(super) word: Word,
    pub(super) redirect: Option<Redirect>,
    /// Where the command's name, or the operator that decides about the next word, stands.
    pub(super) cause: [usize; 2],
    /// Where the last redirection or subscript starts.
    pub(super) operator: usize,
    /// The key of its name, or of the function whose arguments it sets.
    pub(super) name: Key,
    pub(super) operands: usize,
    /// A bit for each option letter that has come.
    pub(super) letters: u64,
    pub(super) has_ended_options: bool,
    /// Whether the options or the number of operands are not known.
    pub(super) is_vague: bool,
    /// The usage of the next word, if an option takes it.
    pub(super) option_value: Option<Usage>,
    /// Whether the word before was an option that may take the next word.
    pub(super) follows_option: bool,
    /// Whether a wrapper's own operand, such as the duration of `timeout`, is still to come.
    pub(super) awaits_operand: bool,
    /// The usage of the variables that it sets.
    pub(super) target: Usage,
    /// The usage of its output.
    pub(super) output: Usage,
    pub(super) format: Format,
    pub(super) condition: Condition,
}

pub(super) const fn bit(letter: u8) -> u64 {
    if letter >= b'A' && letter <= b'z' { 1 << (letter - b'A') } else { 0 }
}

impl Command {
    pub(super) const fn new(role: Role, output: Usage) -> Self {
        Self {
            role,
            word: Word::NONE,
            redirect: None,
            cause: [0; 2],
            operator: 0,
            name: EMPTY,
            operands: 0,
            letters: 0,
            has_ended_options: false,
            is_vague: false,
            option_value: None,
            follows_option: false,
            awaits_operand: false,
            target: Usage::Data,
            output,
            format: Format::START,
            condition: Condition::START,
        }
    }

    /// Whether one of these options has come.
    pub(super) const fn has(&self, mut letters: &[u8]) -> bool {
        while let [letter, rest @ ..] = letters {
            if self.letters & bit(*letter) != 0 {
                return true;
            }
            letters = rest;
        }
        false
    }

    /// The construct behind the usage of the current word.
    pub(super) const fn cause(&self) -> Range<usize> {
        self.cause[0]..self.cause[1]
    }

    /// Whether its words are joined into one script.
    pub(super) const fn joins_words(&self) -> bool {
        matches!(self.role, Role::Eval | Role::Remote)
    }

    pub(super) const fn takes_options(&self) -> bool {
        let permutes = matches!(self.role, Role::Interpreter(program) if program.permutes);
        self.role.has_options()
            && !self.has_ended_options
            && self.option_value.is_none()
            && self.redirect.is_none()
            && (self.operands == 0
                || permutes
                || matches!(self.role, Role::Remote) && self.operands == 1)
    }

    pub(super) const fn is_option(&self) -> bool {
        let has_plus = matches!(self.role, Role::Shell | Role::Set | Role::Declare { .. });
        (self.word.first == b'-' || self.word.first == b'+' && has_plus) && self.takes_options()
    }

    /// The usage of what it reads from a here-document or a here-string.
    pub(super) const fn input(&self) -> Usage {
        match self.role {
            Role::Shell if self.operands == 0 || self.has(b"s") => Usage::Script,
            Role::Remote | Role::Interpreter(_) if self.reads_script() => Usage::Plain,
            _ => self.target.and(self.output),
        }
    }

    const fn reads_script(&self) -> bool {
        match self.role {
            Role::Interpreter(program) => program.operand.is_data() && !self.has(b"ceEpr"),
            _ => true,
        }
    }

    /// The usage of a word that starts here.
    pub(super) const fn next_usage(&self, findings: &mut Findings<'_>) -> Usage {
        match (self.redirect, self.option_value) {
            (Some(Redirect::HereString), _) => return self.input(),
            (Some(Redirect::Input), _) => return Usage::Plain,
            (Some(Redirect::Output), _) => return Usage::Expanded,
            (Some(_), _) => return Usage::Data,
            (None, Some(usage)) => return usage,
            (None, None) => {}
        }
        let is_first = self.operands == 0;
        match self.role {
            Role::Each(usage) | Role::Elements(usage) => usage,
            Role::Ordinary => self.argument(self.operands + 1, findings),
            Role::Builtin(_) if self.has(b"f") => Usage::Expanded,
            Role::Builtin(builtin) if builtin.has_risky_option => {
                if self.has(b"P") || self.is_vague {
                    Usage::Expanded
                } else if self.takes_options() {
                    Usage::NotOption
                } else {
                    self.output.and(self.target.for_output())
                }
            }
            Role::Builtin(builtin) => {
                let last = builtin.operands.len() - 1;
                match builtin.operands[if self.operands < last { self.operands } else { last }] {
                    // What `getopts` goes through.
                    Usage::Data => self.target.for_output(),
                    usage => usage,
                }
            }
            Role::Declare { .. } if self.has(b"f") => Usage::Expanded,
            Role::Declare { .. } if self.is_vague || self.has(b"iEFnaA") => Usage::Name,
            Role::Declare { .. } => Usage::Declaration,
            Role::Echo => self.output,
            Role::Printf if is_first => Usage::Format,
            Role::Printf => match self.format.argument(self.operands - 1) {
                Usage::Data if self.is_vague => Usage::Expanded,
                usage => usage.and(self.target.for_output()).and(self.output),
            },
            Role::Test | Role::Conditional => self.condition.next,
            Role::Alias => Usage::Plain,
            Role::Eval => Usage::Script,
            Role::Set if self.takes_options() => {
                Usage::Expanded.and(self.argument(1, findings)).and(self.target)
            }
            Role::Set => self.argument(self.operands + 1, findings).and(self.target),
            Role::Shell if self.has(b"c") && is_first => Usage::Script,
            Role::Shell if self.has(b"c") => self.argument(self.operands - 1, findings),
            Role::Remote if !is_first => Usage::Script,
            Role::Interpreter(program) if is_first && !self.has(program.script_options) => {
                program.operand
            }
            Role::Repeat => Usage::Integer,
            Role::LoopName => Usage::Name,
            _ => Usage::Data,
        }
    }

    /// The usage of `$number` in the function or script that is called.
    const fn argument(&self, number: usize, findings: &mut Findings<'_>) -> Usage {
        let any = findings.variables.usage(extend(self.name, SOME_ARGUMENT));
        if any.is_data() || self.is_vague {
            return any;
        }
        let unnumbered = match findings.variables.usage(variables::argument(self.name, usize::MAX))
        {
            // `eval "$@"` joins the arguments, so a later one starts no command.
            Usage::Script if number > 1 => Usage::Words { several: true },
            usage => usage,
        };
        findings.variables.usage(variables::argument(self.name, number)).and(unnumbered)
    }

    /// Whether any number of words may stand here, and each is data.
    pub(super) const fn takes_list(&self, findings: &mut Findings<'_>) -> bool {
        let has_arguments = match self.role {
            Role::Ordinary | Role::Set => true,
            Role::Shell => self.operands > 0 || !self.has(b"c"),
            Role::Interpreter(program) => {
                program.operand.is_data() || self.operands > 0 || self.has(program.script_options)
            }
            Role::Printf => self.operands > 0 && self.format.is_textual(),
            Role::Builtin(builtin) => builtin.has_risky_option || self.operands > 1,
            Role::Echo | Role::Elements(_) | Role::Wrapper => true,
            _ => false,
        };
        has_arguments
            && self.redirect.is_none()
            && self.option_value.is_none()
            && findings.variables.usage(extend(self.name, SOME_ARGUMENT)).is_data()
    }

    /// Whether the word so far could be the left side of an assignment.
    pub(super) const fn may_assign(&self) -> bool {
        !self.word.in_value
            && self.redirect.is_none()
            && matches!(self.role, Role::Start | Role::Wrapper | Role::Declare { .. } | Role::Alias)
    }

    /// Takes a byte that is about to join the word. Returns whether a value starts after it.
    pub(super) const fn starts_value(&mut self, byte: u8, findings: &mut Findings<'_>) -> bool {
        if self.word.in_value || self.word.is_empty() {
            return false;
        }
        if matches!(self.word.first, b'-' | b'+') && self.is_option() {
            let letter = match self.word.text() {
                [b'-', b'-', ..] if byte == b'=' => self.role.long_option(self.word.text()),
                [b'-', b'-', ..] | [] => 0,
                letters if self.role.takes_rest_of_word(letters) => 0,
                _ => byte,
            };
            self.letters |= bit(letter);
            let Some(usage) = self.role.option(letter) else {
                self.word.usage = self.option_usage();
                return false;
            };
            self.word.start_value(usage);
            return true;
        }
        byte == b'=' && self.assign(findings)
    }

    /// The usage of a placeholder that is part of an option's name.
    pub(super) const fn option_usage(&self) -> Usage {
        match self.role {
            _ if !self.is_option() => self.word.usage,
            Role::Builtin(_) | Role::Declare { .. } | Role::Set => Usage::Reference,
            Role::Printf => Usage::Plain,
            _ => Usage::Data,
        }
    }
}
