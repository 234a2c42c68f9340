//! The grammar of one simple command, which decides the usage of each of its words.

use core::ops::Range;

use slashfmt_core::guards::printf::PrintfFormat;

use super::condition::Condition;
use super::findings::ShellFindings;
use super::printf;
use super::programs::ShellRole;
use super::usage::WordUsage;
use super::variables::{self, EMPTY, SOME_ARGUMENT, VariableKey, extend};
use super::word::ShellWord;

/// What the word after a redirection is.
#[derive(Clone, Copy)]
pub(super) enum ShellRedirect {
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

/// What is known of the simple command that is being read.
#[derive(Clone, Copy)]
pub(super) struct ShellCommand {
    pub(super) role: ShellRole,
    pub(super) word: ShellWord,
    pub(super) redirect: Option<ShellRedirect>,
    /// The byte range of what decides the next word's usage: the command's name, or an operator.
    pub(super) cause: [usize; 2],
    /// Where the last redirection or subscript starts.
    pub(super) operator: usize,
    /// The key of the command's name. For `set`, that of the function whose arguments it sets.
    pub(super) name: VariableKey,
    pub(super) operands: usize,
    /// The option letters seen so far, as a set of [`bit`]s.
    pub(super) letters: u64,
    pub(super) has_ended_options: bool,
    /// Whether an expansion or a placeholder hides which options or how many operands there are.
    pub(super) is_vague: bool,
    /// The usage of the next word, if it is the value of the option before it.
    pub(super) option_value: Option<WordUsage>,
    /// Whether the word before was an option that may take the next word.
    pub(super) follows_option: bool,
    /// Whether a wrapper's own operand, such as the duration of `timeout`, is still to come.
    pub(super) awaits_operand: bool,
    /// The usage of the variables that the command sets, as `read n` sets `n`.
    pub(super) target: WordUsage,
    /// The usage of the command's output, which matters inside `$(…)`.
    pub(super) output: WordUsage,
    pub(super) format: PrintfFormat,
    pub(super) condition: Condition,
}

pub(super) const fn bit(letter: u8) -> u64 {
    if letter >= b'A' && letter <= b'z' { 1 << (letter - b'A') } else { 0 }
}

impl ShellCommand {
    pub(super) const fn new(role: ShellRole, output: WordUsage) -> Self {
        Self {
            role,
            word: ShellWord::NONE,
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
            target: WordUsage::Data,
            output,
            format: PrintfFormat::START,
            condition: Condition::START,
        }
    }

    /// Whether the command has been given one of these options.
    pub(super) const fn has(&self, mut letters: &[u8]) -> bool {
        while let [letter, rest @ ..] = letters {
            if self.letters & bit(*letter) != 0 {
                return true;
            }
            letters = rest;
        }
        false
    }

    /// The byte range of the construct that gave the current word its usage.
    pub(super) const fn cause(&self) -> Range<usize> {
        self.cause[0]..self.cause[1]
    }

    /// Whether the command joins its words into one script, as `eval` and `ssh` do.
    pub(super) const fn joins_words(&self) -> bool {
        matches!(self.role, ShellRole::Eval | ShellRole::Remote)
    }

    pub(super) const fn takes_options(&self) -> bool {
        let permutes = matches!(self.role, ShellRole::Interpreter(program) if program.permutes);
        self.role.has_options()
            && !self.has_ended_options
            && self.option_value.is_none()
            && self.redirect.is_none()
            && (self.operands == 0
                || permutes
                || matches!(self.role, ShellRole::Remote) && self.operands == 1)
    }

    pub(super) const fn is_option(&self) -> bool {
        let has_plus =
            matches!(self.role, ShellRole::Shell | ShellRole::Set | ShellRole::Declare { .. });
        (self.word.first == b'-' || self.word.first == b'+' && has_plus) && self.takes_options()
    }

    /// The usage of the text that the command reads from a here-document or a here-string.
    pub(super) const fn input(&self) -> WordUsage {
        match self.role {
            ShellRole::Shell if self.operands == 0 || self.has(b"s") => WordUsage::Script,
            ShellRole::Remote | ShellRole::Interpreter(_) if self.reads_script() => {
                WordUsage::Plain
            }
            _ => self.target.and(self.output),
        }
    }

    const fn reads_script(&self) -> bool {
        match self.role {
            ShellRole::Interpreter(program) => program.operand.is_data() && !self.has(b"ceEpr"),
            _ => true,
        }
    }

    /// The usage of a word that starts here.
    pub(super) const fn next_usage(&self, findings: &mut ShellFindings<'_>) -> WordUsage {
        match (self.redirect, self.option_value) {
            (Some(ShellRedirect::HereString), _) => return self.input(),
            (Some(ShellRedirect::Input), _) => return WordUsage::Plain,
            (Some(ShellRedirect::Output), _) => return WordUsage::Expanded,
            (Some(_), _) => return WordUsage::Data,
            (None, Some(usage)) => return usage,
            (None, None) => {}
        }
        let is_first = self.operands == 0;
        match self.role {
            ShellRole::Each(usage) | ShellRole::Elements(usage) => usage,
            ShellRole::Ordinary => self.argument(self.operands + 1, findings),
            ShellRole::Builtin(_) if self.has(b"f") => WordUsage::Expanded,
            ShellRole::Builtin(builtin) if builtin.has_risky_option => {
                if self.has(b"P") || self.is_vague {
                    WordUsage::Expanded
                } else if self.takes_options() {
                    WordUsage::NotOption
                } else {
                    self.output.and(self.target.for_output())
                }
            }
            ShellRole::Builtin(builtin) => {
                let last = builtin.operands.len() - 1;
                match builtin.operands[if self.operands < last { self.operands } else { last }] {
                    // The words that `getopts` parses end up in `OPTARG`.
                    WordUsage::Data => self.target.for_output(),
                    usage => usage,
                }
            }
            ShellRole::Declare { .. } if self.has(b"f") => WordUsage::Expanded,
            ShellRole::Declare { .. } if self.is_vague || self.has(b"iEFnaA") => WordUsage::Name,
            ShellRole::Declare { .. } => WordUsage::Declaration,
            ShellRole::Echo => self.output,
            ShellRole::Printf if is_first => WordUsage::Format,
            ShellRole::Printf => match printf::argument(&self.format, self.operands - 1) {
                WordUsage::Data if self.is_vague => WordUsage::Expanded,
                usage => usage.and(self.target.for_output()).and(self.output),
            },
            ShellRole::Test | ShellRole::Conditional => self.condition.next,
            ShellRole::Alias => WordUsage::Plain,
            ShellRole::Eval => WordUsage::Script,
            ShellRole::Set if self.takes_options() => {
                WordUsage::Expanded.and(self.argument(1, findings)).and(self.target)
            }
            ShellRole::Set => self.argument(self.operands + 1, findings).and(self.target),
            ShellRole::Shell if self.has(b"c") && is_first => WordUsage::Script,
            ShellRole::Shell if self.has(b"c") => self.argument(self.operands - 1, findings),
            ShellRole::Remote if !is_first => WordUsage::Script,
            ShellRole::Interpreter(program) if is_first && !self.has(program.script_options) => {
                program.operand
            }
            ShellRole::Repeat => WordUsage::Integer,
            ShellRole::LoopName => WordUsage::Name,
            _ => WordUsage::Data,
        }
    }

    /// The usage of `$number` in the function or script that is called.
    const fn argument(&self, number: usize, findings: &mut ShellFindings<'_>) -> WordUsage {
        let any = findings.variables.usage(extend(self.name, SOME_ARGUMENT));
        if any.is_data() || self.is_vague {
            return any;
        }
        let unnumbered = match findings.variables.usage(variables::argument(self.name, usize::MAX))
        {
            // `eval "$@"` joins the arguments, so a later one starts no command.
            WordUsage::Script if number > 1 => WordUsage::Words { several: true },
            usage => usage,
        };
        findings.variables.usage(variables::argument(self.name, number)).and(unnumbered)
    }

    /// Whether a list, such as `{files...}`, may stand here: any number of words, each taken as
    /// data.
    pub(super) const fn takes_list(&self, findings: &mut ShellFindings<'_>) -> bool {
        let has_arguments = match self.role {
            ShellRole::Ordinary | ShellRole::Set => true,
            ShellRole::Shell => self.operands > 0 || !self.has(b"c"),
            ShellRole::Interpreter(program) => {
                program.operand.is_data() || self.operands > 0 || self.has(program.script_options)
            }
            ShellRole::Printf => self.operands > 0 && self.format.is_textual(),
            ShellRole::Builtin(builtin) => builtin.has_risky_option || self.operands > 1,
            ShellRole::Echo | ShellRole::Elements(_) | ShellRole::Wrapper => true,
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
            && matches!(
                self.role,
                ShellRole::Start
                    | ShellRole::Wrapper
                    | ShellRole::Declare { .. }
                    | ShellRole::Alias
            )
    }

    /// Handles a byte that is about to join the word. Returns whether a value starts after it, as
    /// after the `=` of `a=` or the `e` of `sed -e`.
    pub(super) const fn starts_value(
        &mut self,
        byte: u8,
        findings: &mut ShellFindings<'_>,
    ) -> bool {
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
    pub(super) const fn option_usage(&self) -> WordUsage {
        match self.role {
            _ if !self.is_option() => self.word.usage,
            ShellRole::Builtin(_) | ShellRole::Declare { .. } | ShellRole::Set => {
                WordUsage::Reference
            }
            ShellRole::Printf => WordUsage::Plain,
            _ => WordUsage::Data,
        }
    }
}
