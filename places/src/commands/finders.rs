//! `find` and `xargs`, which put names that they find or read into a command.

use alloc::vec::Vec;

use slashfmt_core::guards::command::test;

use super::arg::{Arg, Count, Piece};
use super::flow::{Need, Node, Relation};
use super::programs::builtins::XARGS;
use super::reader::{Context, Reader};
use super::reasons;
use super::role::{Program, Role};

/// The tests and actions of `find` that take one word of data.
const WITH_VALUE: &str = "-name -iname -path -ipath -wholename -iwholename -lname -ilname -regex -iregex \
    -regextype -type -xtype -user -group -uid -gid -perm -size -links -inum -newer -anewer -cnewer \
    -newermt -newerct -newerat -samefile -mtime -atime -ctime -mmin -amin -cmin -maxdepth -mindepth \
    -fstype -fprint -fprint0 -fls";

/// The actions that make the words after them a command or a format.
const ACTIONS: Program = Program {
    traits: 0,
    operands: &[Role::Text],
    options: &[(Role::Command, "-exec -execdir -ok -okdir -printf")],
};

impl Reader<'_> {
    pub(super) fn find(&mut self, args: &[Arg], cx: &Context) {
        let (found, mut rest) = (self.flow.node(), args);
        while let Some(arg) = rest.split_off_first() {
            if arg.is(WITH_VALUE) {
                rest.split_off_first();
            } else if arg.is("-printf") {
                rest.split_off_first()
                    .into_iter()
                    .for_each(|format| self.demand(format, Need::Opaque, &reasons::FORMAT, cx));
            } else if arg.is("-exec -execdir -ok -okdir") {
                let ends = |at: &usize| {
                    rest[*at].is(";") || (rest[*at].is("+") && *at > 0 && rest[at - 1].is("{}"))
                };
                let (command, later) =
                    rest.split_at((0..rest.len()).find(ends).unwrap_or(rest.len()));
                self.run_with(command, b"{}", found, cx);
                rest = later;
            } else {
                self.guard(arg, test::DASH | test::OPERATOR, cx);
                self.may_hold_options(&ACTIONS, arg, rest, cx);
                self.allow_lists(core::slice::from_ref(arg), cx);
                // Each name that is found starts with the path.
                self.link(arg, Relation::Prefix, found);
            }
        }
        // Names that end in NUL are read back whole.
        if !args.iter().any(|arg| arg.is("-print0 -exec -execdir -printf -delete")) {
            self.flow.link(found, Relation::Same, cx.output);
        }
    }

    pub(super) fn xargs(&mut self, args: &[Arg], outer: &Context) {
        let call = self.invocation(&XARGS, args, outer);
        let items = self.flow.node();
        self.flow.link(outer.input, Relation::Same, items);
        for (_, name) in call.values.iter().filter(|(role, _)| *role == Role::Loaded) {
            let file = self.file(name, outer);
            self.flow.link(file, Relation::Same, items);
        }
        self.flow.demand(items, Need::Opaque, &reasons::XARGS, outer.program.clone());
        let cx = &Context { input: self.flow.node(), document: None, ..outer.clone() };
        let marker =
            call.values.iter().find(|(role, _)| *role == Role::Typed).map(|(_, marker)| marker);
        match marker.map(Arg::literal) {
            Some(Some(marker)) if !marker.is_empty() => {
                self.run_with(&call.operands, &marker, items, cx)
            }
            Some(_) => self.demand_all(args, Need::Opaque, &reasons::MARKER, cx),
            None if call.has("i --replace") => self.run_with(&call.operands, b"{}", items, cx),
            None => {
                let added = Arg {
                    pieces: alloc::vec![Piece::Value(items)],
                    count: Count::One,
                    span: cx.program.clone(),
                };
                let mut command = call.operands;
                if command.is_empty() {
                    command.push(Arg::spelled(b"echo", cx.program.clone()));
                }
                command.push(added);
                self.run(&command, cx);
            }
        }
    }

    /// A command in whose words each `marker` is replaced with `item`.
    fn run_with(&mut self, command: &[Arg], marker: &[u8], item: Node, cx: &Context) {
        match marker {
            b"{}" => command.iter().for_each(|arg| self.guard(arg, test::REPLACED, cx)),
            _ => self.demand_all(command, Need::Opaque, &reasons::MARKER, cx),
        }
        let replace = |arg: &Arg| {
            let (mut pieces, mut rest) = (Vec::new(), &arg.pieces[..]);
            while let [piece, ..] = rest {
                let is_marker = marker.len() <= 16
                    && rest
                        .iter()
                        .take(marker.len())
                        .map(Piece::byte)
                        .eq(marker.iter().copied().map(Some));
                pieces.push(if is_marker { Piece::Value(item) } else { *piece });
                rest = &rest[if is_marker { marker.len() } else { 1 }..];
            }
            Arg { pieces, ..arg.clone() }
        };
        let command: Vec<Arg> = command.iter().map(replace).collect();
        self.run(&command, &Context { is_rewritten: true, ..cx.clone() });
    }
}
