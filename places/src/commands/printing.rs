//! `echo`, `printf` and `print`, whose output is their arguments.

use slashfmt_core::guards::command::test;

use super::arg::{Arg, Count, Piece};
use super::flow::{Need, Relation};
use super::programs::builtins::{PRINT, PRINTF};
use super::reader::{Context, Reader};
use super::reasons;
use super::role::Role;
use super::tree::Shell;

impl Reader<'_> {
    pub(super) fn echo(&mut self, args: &[Arg], cx: &Context) {
        let may_be_option =
            |arg: &&Arg| arg.pieces.iter().filter_map(Piece::byte).all(|b| b"-neE".contains(&b));
        let options = args.iter().take_while(may_be_option).count();
        args[..options].iter().for_each(|arg| self.guard(arg, test::ECHO, cx));
        self.allow_lists(args, cx);
        let own = args[..options]
            .iter()
            .take_while(|arg| !arg.varies() && arg.prefix().starts_with(b"-"))
            .count();
        // The `echo` of dash and of zsh decodes backslashes.
        let relation =
            if cx.shell == Shell::Fish && own == 0 { Relation::Same } else { Relation::Decoded };
        self.print_text(&Arg::join(&args[own..], b' '), relation, cx);
    }

    /// The builtin of zsh and mksh.
    pub(super) fn print(&mut self, args: &[Arg], cx: &Context) {
        let call = self.known(&PRINT, args, cx);
        if call.has("fPvzsS") {
            self.demand_all(args, Need::Opaque, &reasons::FORMAT, cx);
        }
        let relation = if call.has("rR") { Relation::Same } else { Relation::Decoded };
        self.print_text(&Arg::join(&call.operands, b' '), relation, cx);
    }

    pub(super) fn printf(&mut self, args: &[Arg], outer: &Context) {
        let call = self.known(&PRINTF, args, outer);
        let mut cx = outer.clone();
        if let Some((_, name)) = call.values.iter().find(|(role, _)| *role == Role::Variable) {
            cx.output = self.target(name, outer);
        }
        let Some((format, values)) = call.operands.split_first() else { return };
        self.demand(format, Need::Opaque, &reasons::FORMAT, &cx);
        let Some(printed) = self.formatted(format, values, &cx) else {
            return self.demand_all(values, Need::Opaque, &reasons::FORMAT, &cx);
        };
        self.print_text(&printed, Relation::Same, &cx);
    }

    /// What `printf` prints. It is `None` if the template does not show which conversion takes which
    /// value.
    fn formatted(&mut self, format: &Arg, values: &[Arg], cx: &Context) -> Option<Arg> {
        let (text, mut printed, mut values) = (format.literal()?, Arg::default(), values.iter());
        let (mut tests, mut is_shifted) = (0, false);
        let all = values.clone();
        loop {
            let (mut rest, left) = (&text[..], values.len());
            while let [byte, later @ ..] = rest {
                let flags = later
                    .iter()
                    .take_while(|flag| *byte == b'%' && b"-+ #0123456789.*'hlLjzt".contains(flag))
                    .count();
                let conversion = later.get(flags).filter(|_| *byte == b'%');
                rest = if conversion.is_some() { &later[flags + 1..] } else { later };
                let own = match conversion {
                    None | Some(b'%') => {
                        printed.pieces.extend(Arg::spelled(&[*byte], 0..0).pieces);
                        continue;
                    }
                    Some(b's' | b'q' | b'Q' | b'c') => 0,
                    Some(b'b') => test::BACKSLASH,
                    Some(
                        b'd' | b'i' | b'o' | b'u' | b'x' | b'X' | b'e' | b'E' | b'f' | b'F' | b'g'
                        | b'G' | b'a' | b'A',
                    ) => test::NUMBER,
                    Some(_) => return None,
                };
                let widths =
                    later[..flags].iter().filter(|&&flag| flag == b'*').map(|_| test::NUMBER);
                for own in widths.chain([own]) {
                    tests |= own;
                    let Some(value) = values.next() else { break };
                    is_shifted |= value.count != Count::One;
                    self.guard(value, own, cx);
                    printed.pieces.extend(&value.pieces);
                }
            }
            if values.len() == 0
                || values.len() == left
                || !self.may_read(core::slice::from_ref(format), cx)
            {
                break;
            }
        }
        // After a list, any conversion may get any value.
        all.filter(|_| is_shifted).for_each(|value| self.guard(value, tests, cx));
        // A final `\n` is what `$(…)` and `read` drop.
        if printed.pieces.iter().rev().take(2).map(Piece::byte).eq([Some(b'n'), Some(b'\\')]) {
            printed.pieces.truncate(printed.pieces.len() - 2);
        }
        Some(printed)
    }

    fn print_text(&mut self, text: &Arg, relation: Relation, cx: &Context) {
        self.link(text, relation, cx.output);
        self.mention(text, cx.output, cx);
    }
}
