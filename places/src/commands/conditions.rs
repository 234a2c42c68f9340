//! `test`, `[` and `[[`.

use slashfmt_core::escape::Layer;
use slashfmt_core::guards::command::test;

use super::arg::{Arg, Count};
use super::flow::{Need, Relation};
use super::reader::{Context, Reader};
use super::reasons;
use super::tree::Shell;

const NUMERIC: &str = "-eq -ne -lt -le -gt -ge";
const BINARY: &str = "= == != < > =~ -nt -ot -ef -eq -ne -lt -le -gt -ge";

impl Reader<'_> {
    /// `test` and `[`, which tell operators from operands only after the words are expanded.
    pub(super) fn test(&mut self, args: &[Arg], cx: &Context) {
        // The words that could be operators, whatever the guards do.
        let is_open = |arg: &Arg| {
            arg.literal().is_none() && (arg.holes().next().is_none() || arg.count != Count::One)
        };
        for (at, arg) in args.iter().enumerate() {
            let (before, after) = (at.checked_sub(1).map(|at| &args[at]), args.get(at + 1));
            self.operand(before, arg, after, cx);
            let is_unary = |word: &Arg| matches!(word.literal().as_deref(), Some([b'-', letter]) if !b"ao".contains(letter));
            let follows_operator = before.is_some_and(|word| word.is(BINARY) || is_unary(word));
            let is_compared = args.len() <= 4 && after.is_some_and(|word| word.is(BINARY));
            if !follows_operator && !is_compared && args.len() > 1 {
                self.guard(arg, test::OPTION | test::OPERATOR, cx);
                if [before, after].into_iter().flatten().any(is_open) {
                    self.demand(arg, Need::Opaque, &reasons::OPERATOR, cx);
                }
            }
        }
    }

    /// `[[ … ]]`, with its operators as words.
    pub(super) fn condition(&mut self, args: &[Arg], cx: &Context) {
        for (at, arg) in args.iter().enumerate() {
            let (before, after) = (at.checked_sub(1).map(|at| &args[at]), args.get(at + 1));
            self.operand(before, arg, after, cx);
            // To dash, `[[` is a program, and these end its command.
            if cx.shell == Shell::Posix && before.is_some_and(|word| word.is("&& || ( \n")) {
                self.demand(arg, Need::Program, &reasons::CONDITION, cx);
            }
            if after.is_some_and(|word| word.is("=~")) {
                for name in ["BASH_REMATCH", "MATCH", "match"] {
                    let variable = self.assigned(name.as_bytes(), cx);
                    self.link(arg, Relation::Cut, variable);
                }
            }
        }
    }

    fn operand(&mut self, before: Option<&Arg>, arg: &Arg, after: Option<&Arg>, cx: &Context) {
        let follows = |operators: &str| before.is_some_and(|word| word.is(operators));
        if follows(NUMERIC) || follows("-t") || after.is_some_and(|word| word.is(NUMERIC)) {
            self.arithmetic(arg, cx);
        } else if follows("-v -R") {
            self.guard(arg, test::IDENTIFIER, cx);
            self.subscript_of(arg, cx);
        } else if follows("=~") {
            self.demand(arg, Need::Pattern(Layer::ExtendedRegex), &reasons::REGEX, cx);
        }
    }

    /// Judges the subscript in a word that names a variable, as in `-v 'list[i]'`.
    pub(super) fn subscript_of(&mut self, name: &Arg, cx: &Context) {
        if let Some(at) = name.pieces.iter().position(|piece| piece.byte() == Some(b'[')) {
            self.arithmetic(&name.after(at), cx);
        }
    }
}
