//! The builtins that move values between words, variables and parameters.

use alloc::vec::Vec;

use slashfmt_core::guards::command::test;

use super::arg::{Arg, Piece};
use super::flow::{Key, Need, Node, Relation};
use super::programs::builtins as table;
use super::reader::{Context, Reader};
use super::reasons;
use super::role::Role;
use super::tree::{Shell, is_declaration, is_name_byte};

impl Reader<'_> {
    /// Judges a command that the table alone can't describe. It gives `false` for any other.
    pub(super) fn builtin(&mut self, name: &[u8], args: &[Arg], cx: &Context) -> bool {
        let is_fish = cx.shell == Shell::Fish;
        match name {
            b"echo" => self.echo(args, cx),
            b"printf" => self.printf(args, cx),
            b"print" => self.print(args, cx),
            b"test" => self.test(args, cx),
            b"[" => self.test(
                args.split_last().filter(|(last, _)| last.is("]")).map_or(args, |(_, rest)| rest),
                cx,
            ),
            b"find" | b"gfind" => self.find(args, cx),
            b"xargs" | b"gxargs" => self.xargs(args, cx),
            b"read" | b"mapfile" | b"readarray" | b"getln" | b"vared" => {
                self.read_variables(name, args, cx)
            }
            b"getopts" => self.getopts(args, cx),
            b"alias" | b"abbr" => args.iter().for_each(|arg| self.alias(arg, cx)),
            b"set" if is_fish => self.fish_set(args, cx),
            b"set" => self.set(args, cx),
            b"unset" => {
                let call = self.known(&table::UNSET, args, cx);
                call.operands.iter().for_each(|name| self.subscript_of(name, cx));
            }
            b"shift" => {
                args.iter().for_each(|count| self.arithmetic(count, cx));
                self.shift(cx);
            }
            b"cd" | b"pushd" => {
                self.known(&table::CD, args, cx);
                let directory = self.assigned(b"PWD", cx);
                args.iter().for_each(|arg| self.link(arg, Relation::Derived, directory));
            }
            b"pwd" => {
                let directory = self.variable(b"PWD", cx);
                self.flow.link(directory, Relation::Same, cx.output);
            }
            b"eval" => {
                self.allow_lists(args, cx);
                self.script(&Arg::join(args, b' '), None, (&[], 0), cx);
            }
            _ if is_declaration(name) => self.declare(name, args, cx),
            _ => return false,
        }
        true
    }

    /// The variable that `name` names, as in `read name`. It gets the command's input.
    pub(super) fn target(&mut self, name: &Arg, cx: &Context) -> Node {
        self.demand(name, Need::Program, &reasons::VARIABLE_NAME, cx);
        let len = name.prefix().into_iter().take_while(|&byte| is_name_byte(byte)).count();
        self.subscript_of(name, cx);
        match name.literal() {
            Some(text) => self.assigned(&text[..len], cx),
            // It could be any variable, so what it gets can't be followed.
            None => {
                let any = self.flow.node();
                self.flow.demand(any, Need::Opaque, &reasons::INDIRECT, cx.program.clone());
                any
            }
        }
    }

    fn read_variables(&mut self, name: &[u8], args: &[Arg], cx: &Context) {
        let (is_read, is_fish) = (name == b"read", cx.shell == Shell::Fish);
        let program = if !is_read {
            &table::MAPFILE
        } else if is_fish {
            &table::FISH_READ
        } else {
            &table::READ
        };
        let call = self.known(program, args, cx);
        let arrays =
            call.values.iter().filter(|(role, _)| *role == Role::Variable).map(|(_, name)| name);
        let mut names: Vec<Arg> = arrays.chain(&call.operands).cloned().collect();
        let is_split = names.len() > 1 || call.has("aAdnNk --list --array --delimiter --tokenize");
        if names.is_empty() {
            names.push(Arg::spelled(
                if is_read { b"REPLY" } else { b"MAPFILE" },
                cx.program.clone(),
            ));
        }
        let line = self.flow.node();
        self.flow.link(
            cx.input,
            if is_read && !is_fish && !call.has("r") { Relation::Decoded } else { Relation::Same },
            line,
        );
        for name in &names {
            let variable = self.target(name, cx);
            self.flow.link(line, if is_split { Relation::Cut } else { Relation::Line }, variable);
            if !is_read || call.has("aA") {
                self.array(&name.prefix(), cx);
            }
        }
    }

    fn getopts(&mut self, args: &[Arg], cx: &Context) {
        let (given, all) = (self.assigned(b"OPTARG", cx), self.variable(b"@", cx));
        self.flow.link(all, Relation::Cut, given);
        args.iter().skip(2).for_each(|arg| self.link(arg, Relation::Cut, given));
        args.iter()
            .take(2)
            .for_each(|arg| self.demand(arg, Need::Program, &reasons::VARIABLE_NAME, cx));
        // The parameters are parsed as options, so a value must not be one.
        self.flow.demand(all, Need::Guard(test::OPTION), &reasons::GUARDED, cx.program.clone());
    }

    fn alias(&mut self, arg: &Arg, cx: &Context) {
        self.aliases.insert(arg.assignment().map_or_else(|| arg.prefix(), |(name, _)| name));
        self.evaluate(arg, &reasons::ALIAS, cx);
    }

    fn set(&mut self, args: &[Arg], cx: &Context) {
        let call = self.known(&table::SET, args, cx);
        match call.values.iter().find(|(role, _)| *role == Role::Variable) {
            Some((_, array)) => self.assign(&array.prefix(), &call.operands, cx),
            None => self.pass_arguments(&call.operands, 1, cx.scope, cx),
        }
    }

    fn fish_set(&mut self, args: &[Arg], cx: &Context) {
        let call = self.known(&table::FISH_SET, args, cx);
        if let Some((name, values)) = call.operands.split_first() {
            let variable = self.target(name, cx);
            self.store_all(values, variable, cx);
        }
    }

    fn declare(&mut self, builtin: &[u8], args: &[Arg], cx: &Context) {
        let is_option = |arg: &&Arg| matches!(arg.prefix()[..], [b'-' | b'+', ..]);
        let (options, operands) = args.split_at(args.iter().take_while(is_option).count());
        self.demand_all(options, Need::Opaque, &reasons::OPTION_NAME, cx);
        let mut is_given = [false; 256];
        for option in options {
            option.prefix().into_iter().for_each(|letter| is_given[usize::from(letter)] = true);
        }
        let has = |letters: &[u8]| letters.iter().any(|&letter| is_given[usize::from(letter)]);
        let is_number = matches!(builtin, b"integer" | b"float") || has(b"iEF");
        let is_reference = builtin == b"nameref" || (builtin != b"export" && has(b"n"));
        self.allow_lists(operands, cx);
        // An expansion may be an option, such as `-i`.
        if let Some(at) = operands.iter().position(|operand| {
            matches!(operand.pieces[..], [Piece::Value(_) | Piece::Unknown, ..])
        }) {
            self.demand_all(&operands[at + 1..], Need::Opaque, &reasons::UNCERTAIN, cx);
        }
        for operand in operands {
            let assignment = operand.assignment();
            if assignment.is_none() {
                self.unnamed_variable(operand, cx);
                if operand.literal().is_none() {
                    continue;
                }
            }
            let written =
                assignment.as_ref().map_or_else(|| operand.prefix(), |(name, _)| name.clone());
            let variable = self.target(&Arg::spelled(&written, operand.span.clone()), cx);
            let name: Vec<u8> =
                written.into_iter().take_while(|&byte| is_name_byte(byte)).collect();
            if let Some((_, value)) = &assignment {
                self.assign(&name, core::slice::from_ref(value), cx);
                let declared = self.flow.named(Key::Declared(name.clone()));
                self.link(value, Relation::Same, declared);
                // The template's own `(` starts a list that bash expands again.
                if value.prefix().starts_with(b"(") && has(b"aA") {
                    self.evaluate(value, &reasons::EVALUATED, cx);
                }
            }
            if is_number {
                self.flow.demand(
                    variable,
                    Need::Guard(test::ARITHMETIC),
                    &reasons::GUARDED,
                    cx.program.clone(),
                );
            }
            if has(b"aA")
                || name.starts_with(b"BASH")
                || crate::text::is_one_of(&name, "DIRSTACK PIPESTATUS GROUPS FUNCNAME MAPFILE")
            {
                self.array(&name, cx);
            }
            if is_reference {
                let target = assignment.and_then(|(_, value)| value.literal());
                let target = target.map_or(Key::Variables, |name| {
                    Key::Variable(name.into_iter().take_while(|&b| is_name_byte(b)).collect())
                });
                for node in [variable, self.flow.named(target)] {
                    self.flow.demand(node, Need::Opaque, &reasons::INDIRECT, cx.program.clone());
                }
            }
        }
    }
}
