//! A command: finds out what its first word names, and judges the others by that.

use alloc::vec::Vec;

use slashfmt_core::guards::command::test;

use super::arg::{Arg, Count, Piece};
use super::flow::{Key, Need, Parameter, Relation};
use super::programs;
use super::reader::{Context, Reader};
use super::reasons;
use super::role::{BUILTIN, Role};
use super::tree::Shell;

impl Reader<'_> {
    /// A command of a shell, which may be a function, an alias, a builtin or a program.
    pub(super) fn command(&mut self, args: &[Arg], outer: &Context) {
        let Some((first, rest)) = args.split_first() else { return };
        let cx = Context { program: first.span.clone(), ..outer.clone() };
        let mut name = first.literal().unwrap_or_default();
        if cx.shell == Shell::Pwsh {
            name.make_ascii_lowercase();
            args.iter().for_each(|arg| self.members(arg, &cx));
        }
        if self.aliases.contains(&name) {
            self.demand_all(rest, Need::Opaque, &reasons::FORWARDED, &cx);
            self.flow.demand(cx.input, Need::Opaque, &reasons::FORWARDED, first.span.clone());
        }
        if self.functions.contains(&name) {
            let scope = self.flow.named(Key::Function(name.clone()));
            let [input, output] =
                [Parameter::Input, Parameter::Output].map(|p| self.parameter(scope, p));
            self.flow.link(cx.input, Relation::Same, input);
            self.flow.link(output, Relation::Same, cx.output);
            self.pass_arguments(rest, 1, scope, &cx);
            // The definition may not have run, so a known program of that name counts too.
            if cx.functions.contains(&name) && programs::find(&name).is_none() && name != b"find" {
                return self.programs_among(rest, &cx);
            }
        }
        if cx.shell != Shell::Pwsh {
            self.run(args, &cx);
        } else if !self.cmdlet(&name, rest, &cx) {
            self.native_arguments(rest, &cx);
            self.run(args, &cx);
        }
    }

    /// A command that is not a function, such as one behind `sudo`.
    pub(super) fn run(&mut self, args: &[Arg], outer: &Context) {
        let Some((first, rest)) = args.split_first() else { return };
        let cx =
            &Context { program: first.span.clone(), nesting: outer.nesting + 1, ..outer.clone() };
        if !self.may_read(args, cx) {
            return;
        }
        // The reader knows just what these three print.
        if !first.is("echo printf print") {
            self.flow.link(cx.input, Relation::Derived, cx.output);
            rest.iter().for_each(|arg| self.link(arg, Relation::Derived, cx.output));
        }
        if first.count == Count::Spread {
            return self.demand_all(args, Need::Opaque, &reasons::FORWARDED, cx);
        }
        self.demand(first, Need::Program, &reasons::PROGRAM, cx);
        self.allow_lists(&args[..1], cx);
        let segment = first.last_segment();
        if segment.pieces.len() < first.pieces.len() || first.varies() {
            let file = self.file(first, cx);
            self.flow.demand(file, Need::Script, &reasons::PIPED, first.span.clone());
        }
        let is_expanded =
            first.pieces.len() > 1 && first.pieces.iter().any(|piece| piece.is_bare(b"{*?["));
        match segment.literal() {
            _ if is_expanded => self.demand_all(rest, Need::Opaque, &reasons::FORWARDED, cx),
            // These are options for a program that the template does not name, as in a container.
            Some(name) if matches!(name[..], [b'-', _, ..]) => self.unnamed(args, cx),
            Some(name) => self.named(&name, rest, cx),
            None if cx.shell == Shell::Pwsh && !self.is_trusted(first) => {
                self.demand_all(rest, Need::Opaque, &reasons::FORWARDED, cx);
            }
            None => {
                // `"$CC" -c` takes no script.
                let spellings =
                    segment.pieces.iter().filter_map(|piece| self.spellings.get(&piece.node()?));
                if spellings.flatten().take(16).any(|name| programs::find(name).is_some()) {
                    self.unknown(rest, cx);
                } else {
                    self.unnamed(rest, cx);
                }
                self.deferred.push((args.into(), cx.clone()));
            }
        }
    }

    fn named(&mut self, name: &[u8], args: &[Arg], cx: &Context) {
        if self.builtin(name, args, cx) {
            return;
        }
        if let Some(program) = programs::find(name) {
            return drop(self.known(&program, args, cx));
        }
        let arguments = self.flow.named(Key::Arguments);
        args.iter().for_each(|arg| self.link(arg, Relation::Same, arguments));
        self.unknown(args, cx);
    }

    /// The arguments of a program that is a value or an expansion.
    fn unnamed(&mut self, args: &[Arg], cx: &Context) {
        let is_script_option = |arg: &Arg| match arg.literal().as_deref() {
            Some([b'-', letters @ .., b'c']) => {
                letters.len() < 4 && letters.iter().all(|l| b"eilux".contains(l))
            }
            _ => arg.is("-e"),
        };
        let option = args.iter().position(is_script_option).filter(|at| at + 1 < args.len());
        let Some(at) = option else { return self.unknown(args, cx) };
        self.unknown(&args[..at], cx);
        self.script(
            &args[at + 1],
            Some(Shell::Posix),
            (&args[at + 2..], 0),
            &Context { is_guess: true, ..cx.clone() },
        );
        self.unknown(&args[at + 2..], cx);
    }

    /// Judges each command whose name is an expansion as every command that it may stand for.
    pub(super) fn run_deferred(&mut self) {
        while let Some((args, cx)) = self.deferred.pop() {
            let [Piece::Value(node)] = args[0].last_segment().pieces[..] else { continue };
            for text in self.spellings.get(&node).cloned().unwrap_or_default() {
                let words = text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
                let words = words.map(|word| Arg::spelled(word, args[0].span.clone()));
                let command: Vec<Arg> = words.chain(args[1..].iter().cloned()).collect();
                if !self.may_read(&command, &cx) {
                    return;
                }
                if command.len() >= args.len() {
                    self.command(&command, &Context { is_guess: true, ..cx.clone() });
                }
            }
        }
    }

    /// Arguments for code that the table does not know.
    pub(super) fn unknown(&mut self, args: &[Arg], cx: &Context) {
        let mut follows_dashes = false;
        for arg in args {
            // Other words may be a command of their own, as in `tool -- git fetch`.
            follows_dashes &= arg.prefix().is_empty();
            if !follows_dashes {
                self.guard(arg, test::OPTION, cx);
            }
            follows_dashes |= arg.is("--");
            self.demand(arg, Need::Argument, &reasons::SENTENCE, cx);
            let file = self.file(arg, cx);
            self.flow.link(file, Relation::Derived, cx.output);
        }
        self.allow_lists(args, cx);
        self.programs_among(args, cx);
    }

    /// Judges what follows the name of a known program among `args` as if that program ran.
    fn programs_among(&mut self, args: &[Arg], cx: &Context) {
        let runs_code = |arg: &Arg| {
            // `/usr/bin/git` is a program, and `/srv/git` is not.
            let path = arg.prefix();
            let folder = path.iter().rposition(|&byte| byte == b'/').map(|len| &path[..len]);
            let is_program = !path.starts_with(b"-")
                && folder.is_none_or(|it| it.ends_with(b"bin") || it == b".");
            let name = arg.last_segment().literal().filter(|_| is_program).unwrap_or_default();
            let is_code =
                |role: &Role| !matches!(role, Role::Text | Role::Flag | Role::Saved | Role::Copied);
            matches!(&name[..], b"find" | b"xargs")
                || programs::find(&name).is_some_and(|program| {
                    let mut roles =
                        program.operands.iter().chain(program.options.iter().map(|(role, _)| role));
                    !program.has(BUILTIN) && roles.any(is_code)
                })
        };
        let (mut rest, guess) = (args, Context { is_guess: true, ..cx.clone() });
        while let Some(at) = rest.iter().position(runs_code).filter(|_| self.lost.is_none()) {
            self.run(&rest[at..], &guess);
            // Within a guess, the outer search comes to the later names.
            rest = if cx.is_guess { &[] } else { &rest[at + 1..] };
        }
    }
}
