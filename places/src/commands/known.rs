//! Judges the words of a program that is in the table, each by its role.

use slashfmt_core::escape::Layer;
use slashfmt_core::guards::command::test;

use super::arg::{Arg, Piece};
use super::flow::{Need, Relation};
use super::options::Invocation;
use super::programs::{self, PLAIN_SETTINGS};
use super::reader::{Context, Reader};
use super::reasons;
use super::role::{COPIES, FILTERS, PRINTS, Program, RUNS_INPUT, Role, TMUX};
use super::tree::{Shell, is_name_byte};
use crate::text::is_one_of;

impl Reader<'_> {
    pub(super) fn known(&mut self, program: &Program, args: &[Arg], cx: &Context) -> Invocation {
        let unbundled = self.unbundled(program, args, cx);
        let args = unbundled.as_deref().unwrap_or(args);
        let mut call = self.invocation(program, args, cx);
        if program.operands == [Role::Target] {
            for name in ["Makefile", "makefile", "GNUmakefile"] {
                self.load(&Arg::spelled(name.as_bytes(), cx.program.clone()), cx);
            }
        }
        if program.has(TMUX) {
            args.iter().for_each(|arg| self.guard(arg, test::TMUX, cx));
        }
        let mut has_script = self.interpreted(&mut call, cx);
        let is_literal = call.has("g --globoff");
        let settled =
            |role: Role| if role == Role::Ranged && is_literal { Role::Text } else { role };
        for (role, value) in &call.values {
            has_script |= role.is_script();
            self.role(settled(*role), value, cx);
        }
        for (index, arg) in call.operands.iter().enumerate() {
            let (role, rest) = (settled(call.role(index)), &call.operands[index..]);
            has_script |= role.is_script() || (role.takes_rest() && role != Role::Unknown);
            if role.takes_rest() || role == Role::Pair {
                self.rest(role, rest, &call, cx);
                break;
            }
            self.role(
                if role == Role::Copied && rest.len() == 1 { Role::Saved } else { role },
                arg,
                cx,
            );
            let (file, is_printed) = (self.file(arg, cx), program.has(COPIES | FILTERS));
            self.flow.link(
                file,
                if is_printed { relation(program) } else { Relation::Derived },
                cx.output,
            );
            if program.has(PRINTS) {
                self.link(
                    arg,
                    if program.has(FILTERS) { Relation::Cut } else { Relation::Line },
                    cx.output,
                );
            }
        }
        if program.has(COPIES | FILTERS) {
            self.flow.link(cx.input, relation(program), cx.output);
        }
        if program.has(RUNS_INPUT) && !has_script {
            let shell = program.operands.iter().find_map(|role| match role {
                Role::Inline(shell) => Some(*shell),
                Role::Joined(Role::Script(shell)) => Some(*shell),
                _ => None,
            });
            self.run_input(shell, &[], cx);
        }
        call
    }

    fn role(&mut self, role: Role, arg: &Arg, cx: &Context) {
        match role {
            Role::BuildContext if arg.is("-") => self.load(arg, cx),
            Role::Ranged => self.guard(arg, test::RANGE, cx),
            Role::Word | Role::BuildContext => {
                self.demand(arg, Need::Argument, &reasons::SENTENCE, cx)
            }
            Role::Saved => {
                let file = self.file(arg, cx);
                self.flow.link(cx.output, Relation::Same, file);
            }
            Role::Tested(tests) => self.guard(arg, tests, cx),
            Role::Arithmetic => self.arithmetic(arg, cx),
            Role::Wildcard => self.demand(arg, Need::Pattern(Layer::Glob), &reasons::WILDCARD, cx),
            Role::Regex => {
                self.demand(arg, Need::Pattern(Layer::Regex), &reasons::DOTNET_REGEX, cx)
            }
            Role::Evaluated => self.evaluate(arg, &reasons::BUILTIN, cx),
            Role::Target if arg.has_byte(b"=") => {
                self.demand(arg, Need::Code, &reasons::MAKE, cx);
            }
            Role::Target => self.guard(arg, test::EQUALS, cx),
            Role::Field(tests) => match arg.assignment() {
                Some((_, value)) if is_plain_field(&value) => {
                    self.guard(&value, tests & !test::FORM, cx)
                }
                Some((_, value)) => self.guard(&value, tests, cx),
                None => self.demand(arg, Need::Opaque, &reasons::OPTION_NAME, cx),
            },
            Role::Split => self.foreign(arg, &reasons::SPLIT, cx),
            Role::AwkOperand => match arg.assignment() {
                Some((_, value)) => self.guard(&value, test::BACKSLASH, cx),
                None if arg.prefix().into_iter().all(is_name_byte) => {
                    self.guard(arg, test::ASSIGNMENT, cx)
                }
                None => {}
            },
            Role::Database if arg.has_byte(b"=:") => {
                self.demand(arg, Need::Opaque, &reasons::CONNECTION, cx);
            }
            Role::Database => self.guard(arg, test::CONNECTION, cx),
            Role::Variable => drop(self.target(arg, cx)),
            Role::Environment => self.environment(arg, cx),
            Role::Setting => {
                let prefix = arg.prefix();
                let key =
                    prefix.iter().position(|byte| b"= ".contains(byte)).map(|len| &prefix[..len]);
                if !key.is_some_and(is_plain_setting) {
                    self.demand(arg, Need::Code, &reasons::SETTING, cx);
                }
            }
            Role::Program => self.demand(arg, Need::Program, &reasons::PROGRAM, cx),
            Role::Image => self.image(arg, cx),
            Role::NewImage => {
                let name = arg.before_sign();
                self.guard(&name, test::EQUALS, cx);
                self.image(&arg.after(name.pieces.len()), cx);
            }
            Role::Directives => self.demand(arg, Need::Opaque, &reasons::DIRECTIVES, cx),
            Role::Loaded => self.load(arg, cx),
            Role::Code => self.foreign(arg, &reasons::FOREIGN, cx),
            Role::Typed => self.demand(arg, Need::Code, &reasons::TYPED, cx),
            Role::Script(shell) => self.script(arg, Some(shell), (&[], 0), cx),
            Role::Own => self.script(arg, None, (&[], 0), cx),
            _ => {}
        }
    }

    /// Judges the operands from the first whose role takes the rest.
    fn rest(&mut self, role: Role, args: &[Arg], call: &Invocation, cx: &Context) {
        let Some((first, later)) = args.split_first() else { return };
        match role {
            Role::Command => self.run(args, cx),
            Role::EnvCommand => {
                let has_sign = |arg: &&Arg| arg.has_byte(b"=");
                let (assignments, command) =
                    args.split_at(args.iter().take_while(has_sign).count());
                assignments.iter().for_each(|assignment| self.environment(assignment, cx));
                self.run(command, cx);
            }
            Role::Joined(role) => self.role(*role, &Arg::join(args, b' '), cx),
            // fish goes on reading options after its script.
            Role::Inline(Shell::Fish) if call.has("c") => {
                later
                    .iter()
                    .take_while(|arg| !arg.is("--"))
                    .for_each(|arg| self.guard(arg, test::OPTION, cx));
                self.script(first, Some(Shell::Fish), (later, 1), cx);
            }
            Role::Inline(shell) if call.has("c") => self.script(first, Some(shell), (later, 0), cx),
            Role::Inline(shell) if call.has("s") || first.is("-") => {
                self.run_input(Some(shell), args, cx)
            }
            Role::Inline(_) => {
                self.load(first, cx);
                self.unknown(later, cx);
            }
            Role::Pair if first.literal().is_some_and(|key| is_plain_setting(&key)) => {}
            Role::Pair => self.demand_all(args, Need::Code, &reasons::SETTING, cx),
            Role::Subcommand(parent) => {
                self.demand(first, Need::Program, &reasons::SUBCOMMAND, cx);
                let cx = &Context { nesting: cx.nesting + 1, ..cx.clone() };
                let name = first.literal().unwrap_or_default();
                match programs::subcommand(parent, &name) {
                    _ if !self.may_read(args, cx) => {}
                    Some(program) => drop(self.known(&program, later, cx)),
                    None => self.unknown(later, cx),
                }
            }
            _ => self.unknown(args, cx),
        }
    }

    /// An image's name chooses the program, and a tag or a digest after it only a version of that.
    fn image(&mut self, arg: &Arg, cx: &Context) {
        let last = arg.last_segment().pieces;
        let sign = last.iter().position(|piece| matches!(piece.byte(), Some(b':' | b'@')));
        let len = arg.pieces.len() - sign.map_or(0, |at| last.len() - at);
        let name = Arg { pieces: arg.pieces[..len].into(), ..arg.clone() };
        self.demand(&name, Need::Program, &reasons::IMAGE, cx);
        self.guard(&arg.after(len), test::TAG, cx);
    }

    /// A file that is run.
    pub(super) fn load(&mut self, name: &Arg, cx: &Context) {
        self.demand(name, Need::Program, &reasons::FILE_RUN, cx);
        let file = self.file(name, cx);
        self.flow.demand(file, Need::Code, &reasons::PIPED, cx.program.clone());
    }

    pub(super) fn environment(&mut self, arg: &Arg, cx: &Context) {
        match arg.assignment() {
            Some((name, value)) => self.assign(&name, &[value], cx),
            None => self.unnamed_variable(arg, cx),
        }
    }

    /// `{1}` or `{1}={2}`, where the template does not show which variable is assigned.
    pub(super) fn unnamed_variable(&mut self, arg: &Arg, cx: &Context) {
        self.demand(&arg.before_sign(), Need::Program, &reasons::VARIABLE_NAME, cx);
    }
}

fn relation(program: &Program) -> Relation {
    if program.has(COPIES) { Relation::Same } else { Relation::Cut }
}

/// Whether the template's own text makes a field of curl's form plain text, with no options.
fn is_plain_field(value: &Arg) -> bool {
    let is_shown = |piece: &Piece| matches!(piece, Piece::Byte { .. } | Piece::Hole(_));
    value.prefix().first().is_some_and(u8::is_ascii_alphanumeric)
        && value.pieces.iter().all(is_shown)
        && !value.has_byte(b";")
}

fn is_plain_setting(key: &[u8]) -> bool {
    is_one_of(&key.to_ascii_lowercase(), PLAIN_SETTINGS)
}
