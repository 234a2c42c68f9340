//! The ends of words and commands, and the reserved words that make compound commands of them.

use super::command::{Command, Redirect};
use super::condition::Condition;
use super::here_document::HereDocument;
use super::programs::Role;
use super::state::{Context, Shell};
use super::usage::Usage;
use super::variables::{INPUT, Key};
use super::word::Word;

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
        } else if matches!(word.usage, Usage::Script)
            && let Some((shell, mut context)) = self.script(context)
        {
            shell.byte(b' ', &mut context);
        }
        match self.command.redirect.take() {
            Some(Redirect::Delimiter { strips_tabs }) => {
                let document = HereDocument {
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
                let was_named = !matches!(self.command.role, Role::Start | Role::Wrapper);
                self.command.end_word(context.at, context.findings);
                match (was_named, self.command.role) {
                    (false, Role::Set) => self.command.name = self.function,
                    (false, Role::Shell) => self.here.pipe_to(Usage::Plain),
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
        self.command.word = Word::NONE;
    }

    /// Returns whether the word belongs to the grammar of a compound command.
    const fn reserved_word(&mut self, word: &Word, context: &mut Context<'_, '_>) -> bool {
        let end = context.at;
        let role = match (self.command.role, word.bare()) {
            (Role::Start, b"if" | b"then" | b"elif" | b"else" | b"fi" | b"while" | b"until")
            | (Role::Start, b"done" | b"!" | b"time" | b"coproc" | b"always")
            | (Role::Start, b"do")
            | (Role::Conditional, b"]]") => Role::Start,
            (Role::LoopName, b"do") => {
                self.loop_over_arguments(context);
                Role::Start
            }
            (Role::Start, b"{") => {
                self.braces += 1;
                Role::Start
            }
            (Role::Start, b"}") => {
                self.braces = self.braces.saturating_sub(1);
                if matches!(self.function_braces, Some(braces) if braces == self.braces) {
                    (self.function, self.function_braces, self.has_shifted) = (0, None, false);
                }
                Role::Start
            }
            (Role::Start, b"[[") => Role::Conditional,
            (Role::Start, b"for" | b"select" | b"foreach") => Role::LoopName,
            (Role::Start, b"repeat") => Role::Repeat,
            (Role::Start, b"function") => Role::FunctionName,
            (Role::Start, b"case") => Role::CaseSubject,
            (Role::LoopName, b"in") if self.command.operands > 0 => {
                Role::Elements(self.command.target)
            }
            (Role::FunctionName, _) => {
                self.start_function(word.key);
                Role::Start
            }
            (Role::CaseSubject, _) => Role::CaseIn,
            (Role::CaseIn, b"in") => {
                self.cases += 1;
                Role::CasePattern
            }
            (Role::CaseIn, _) => {
                self.lost = Some([word.start, end]);
                Role::Start
            }
            (Role::Start | Role::CasePattern, b"esac") if self.cases > 0 => {
                self.cases -= 1;
                Role::Start
            }
            _ => return false,
        };
        self.command = Command::new(role, self.command.output);
        self.command.cause = [word.start, end];
        if matches!(word.bare(), b"done" | b"fi" | b"esac" | b"}") {
            self.end_compound(context);
        }
        true
    }

    /// A here-string after a compound command feeds every `read` inside it.
    pub(super) const fn end_compound(&mut self, context: &mut Context<'_, '_>) {
        if matches!(self.command.role, Role::Start) {
            self.command.target = context.findings.variables.usage(INPUT).for_output();
        }
    }

    /// `for name` without `in` goes through the arguments.
    const fn loop_over_arguments(&self, context: &mut Context<'_, '_>) {
        context.findings.variables.note_arguments(self.function, self.command.target);
    }

    pub(super) const fn start_function(&mut self, name: Key) {
        (self.function, self.function_braces, self.has_shifted) = (name, Some(self.braces), false);
    }

    /// An operator or a newline, which ends a simple command but not what spans lines.
    pub(super) const fn end_command(&mut self, context: &mut Context<'_, '_>) {
        self.end_script(context);
        if matches!(self.command.role, Role::LoopName) {
            self.loop_over_arguments(context);
        }
        match self.command.role {
            Role::Conditional => self.command.condition = Condition::START,
            Role::CasePattern => {}
            _ if self.is_in_array() => {}
            _ => self.command = Command::new(Role::Start, self.command.output),
        }
    }
}
