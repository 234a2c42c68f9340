//! What happens at the end of a word or a command, and reserved words such as `if`, `for` and
//! `case`.

use super::command::{ShellCommand, ShellRedirect};
use super::condition::Condition;
use super::here_document::ShellHereDocument;
use super::programs::ShellRole;
use super::state::{Context, Shell};
use super::usage::WordUsage;
use super::variables::{INPUT, VariableKey};
use super::word::ShellWord;

impl Shell {
    pub(super) const fn end_word(&mut self, context: &mut Context<'_, '_>) {
        if !self.command.word.is_started {
            return;
        }
        self.in_arithmetic(b' ', context);
        self.in_index = false;
        self.embedded.end(context.findings.places, context.at);
        let word = self.command.word;
        if !self.command.joins_words() {
            self.end_script(context);
        } else if matches!(word.usage, WordUsage::Script)
            && let Some((shell, mut context)) = self.script(context)
        {
            shell.byte(b' ', &mut context);
        }
        match self.command.redirect.take() {
            Some(ShellRedirect::Delimiter { strips_tabs }) => {
                let document = ShellHereDocument {
                    delimiter: word.key,
                    strips_tabs,
                    expands: !word.is_quoted,
                    usage: self.command.input().for_output(),
                    depth: self.depth,
                    opening: [self.command.operator, context.at],
                };
                if word.unknowns > 0 || !self.here.add(document) {
                    self.lost = Some(document.opening);
                }
            }
            Some(_) => {}
            None if self.reserved_word(&word, context) => {}
            None => {
                let was_named = !matches!(self.command.role, ShellRole::Start | ShellRole::Wrapper);
                self.command.end_word(context.at, context.findings);
                match (was_named, self.command.role) {
                    (false, ShellRole::Set) => self.command.name = self.function,
                    (false, ShellRole::Shell) => self.here.pipe_to(WordUsage::Plain),
                    (false, _) if matches!(word.text(), b"getopts") => {
                        let variables = &mut context.findings.variables;
                        self.command.target = variables.usage_of_source(&[b"OPTARG"]);
                        variables.note_arguments(self.function, self.command.target);
                    }
                    (false, _) => self.has_shifted |= matches!(word.text(), b"shift"),
                    (true, _) => {}
                }
            }
        }
        self.command.word = ShellWord::NONE;
    }

    /// Handles `word` if it is part of a compound command's syntax, and returns whether it was.
    const fn reserved_word(&mut self, word: &ShellWord, context: &mut Context<'_, '_>) -> bool {
        let end = context.at;
        let role = match (self.command.role, word.bare()) {
            (
                ShellRole::Start,
                b"if" | b"then" | b"elif" | b"else" | b"fi" | b"while" | b"until",
            )
            | (ShellRole::Start, b"done" | b"!" | b"time" | b"coproc" | b"always")
            | (ShellRole::Start, b"do")
            | (ShellRole::Conditional, b"]]") => ShellRole::Start,
            (ShellRole::LoopName, b"do") => {
                self.loop_over_arguments(context);
                ShellRole::Start
            }
            (ShellRole::Start, b"{") => {
                self.braces += 1;
                ShellRole::Start
            }
            (ShellRole::Start, b"}") => {
                self.braces = self.braces.saturating_sub(1);
                if matches!(self.function_braces, Some(braces) if braces == self.braces) {
                    (self.function, self.function_braces, self.has_shifted) = (0, None, false);
                }
                ShellRole::Start
            }
            (ShellRole::Start, b"[[") => ShellRole::Conditional,
            (ShellRole::Start, b"for" | b"select" | b"foreach") => ShellRole::LoopName,
            (ShellRole::Start, b"repeat") => ShellRole::Repeat,
            (ShellRole::Start, b"function") => ShellRole::FunctionName,
            (ShellRole::Start, b"case") => ShellRole::CaseSubject,
            (ShellRole::LoopName, b"in") if self.command.operands > 0 => {
                ShellRole::Elements(self.command.target)
            }
            (ShellRole::FunctionName, _) => {
                self.start_function(word.key);
                ShellRole::Start
            }
            (ShellRole::CaseSubject, _) => ShellRole::CaseIn,
            (ShellRole::CaseIn, b"in") => {
                self.cases += 1;
                ShellRole::CasePattern
            }
            (ShellRole::CaseIn, _) => {
                self.lost = Some([word.start, end]);
                ShellRole::Start
            }
            (ShellRole::Start | ShellRole::CasePattern, b"esac") if self.cases > 0 => {
                self.cases -= 1;
                ShellRole::Start
            }
            _ => return false,
        };
        self.command = ShellCommand::new(role, self.command.output);
        self.command.cause = [word.start, end];
        if matches!(word.bare(), b"done" | b"fi" | b"esac" | b"}") {
            self.end_compound(context);
        }
        true
    }

    /// A here-string after a compound command feeds every `read` inside it.
    pub(super) const fn end_compound(&mut self, context: &mut Context<'_, '_>) {
        if matches!(self.command.role, ShellRole::Start) {
            self.command.target = context.findings.variables.usage(INPUT).for_output();
        }
    }

    /// `for name` without `in` goes through the arguments.
    const fn loop_over_arguments(&self, context: &mut Context<'_, '_>) {
        context.findings.variables.note_arguments(self.function, self.command.target);
    }

    pub(super) const fn start_function(&mut self, name: VariableKey) {
        (self.function, self.function_braces, self.has_shifted) = (name, Some(self.braces), false);
    }

    /// Handles an operator or a newline. It ends a simple command, but not a `[[`, a `case` pattern
    /// or an array, which may span lines.
    pub(super) const fn end_command(&mut self, context: &mut Context<'_, '_>) {
        self.end_script(context);
        if matches!(self.command.role, ShellRole::LoopName) {
            self.loop_over_arguments(context);
        }
        match self.command.role {
            ShellRole::Conditional => self.command.condition = Condition::START,
            ShellRole::CasePattern => {}
            _ if self.is_in_array() => {}
            _ => self.command = ShellCommand::new(ShellRole::Start, self.command.output),
        }
    }
}
