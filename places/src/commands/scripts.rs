//! Text that another interpreter reads: a shell, sed, awk, Perl, or one that the reader can't parse.

use alloc::rc::Rc;
use alloc::vec::Vec;
use core::mem::take;

use slashfmt_core::escape::Reason;

use super::arg::{Arg, Piece};
use super::flow::{Key, Need, Parameter, Relation};
use super::options::Invocation;
use super::reader::{Context, Reader, shell_layers};
use super::role::Role;
use super::tree::Shell;
use super::{parse, reasons};
use crate::sed::{Escaping, judge_script};
use crate::text::Unit;
use crate::{awk, perl};

impl Reader<'_> {
    /// A script for a new `shell`, or with `None` for the current one. `parameters` are its
    /// arguments, and the number of the first.
    pub(super) fn script(
        &mut self,
        text: &Arg,
        shell: Option<Shell>,
        parameters: (&[Arg], usize),
        outer: &Context,
    ) {
        let mut cx = Context {
            shell: shell.unwrap_or(outer.shell),
            depth: outer.depth + 1,
            nesting: outer.nesting + 1,
            is_rewritten: false,
            ..outer.clone()
        };
        if shell.is_some() {
            (cx.scope, cx.functions) = (self.flow.node(), Rc::default());
            self.pass_arguments(parameters.0, parameters.1, cx.scope, outer);
        }
        if outer.is_rewritten {
            self.demand(text, Need::Code, &reasons::REWRITTEN, outer);
        } else if !cx.shell.is_posix() {
            self.foreign(text, &reasons::OTHER_SHELL, outer);
        }
        if let [Piece::Hole(node) | Piece::Value(node)] = text.pieces[..] {
            if let Some(slot) = text.only_hole() {
                self.slots[slot].list_depth = 0;
            }
            return self.flow.demand(
                node,
                Need::Script,
                &reasons::WHOLE_SCRIPT,
                cx.program.clone(),
            );
        }
        if !self.may_read(core::slice::from_ref(text), &cx) {
            return;
        }
        // What the outer shell expands may open a quote, or start a command.
        let mut is_after_value = false;
        for piece in &text.pieces {
            let (node, reason) = match *piece {
                Piece::Value(node) => (node, &reasons::EVALUATED),
                Piece::Hole(slot) if is_after_value => (slot, &reasons::AFTER_EXPANSION),
                Piece::Hole(slot) if cx.is_guess && self.supplies_layers => {
                    // Trust does not say how many layers it needs. An integer needs none.
                    if self.outline.hole(slot).is_trusted {
                        self.flow.demand(
                            slot,
                            Need::Quoting,
                            &reasons::GUESSED,
                            cx.program.clone(),
                        );
                    }
                    (slot, &reasons::GUESSED)
                }
                _ => continue,
            };
            is_after_value |= matches!(piece, Piece::Value(_));
            self.flow.demand(node, Need::Code, reason, cx.program.clone());
        }
        text.holes().for_each(|slot| self.slots[slot].sender = cx.program.clone());
        if let Err(span) = self.read(&text.units(), cx.clone()) {
            self.evaluate(text, &reasons::LOST, &Context { program: span, ..cx });
        }
    }

    /// Parses a script, and goes through it.
    pub(super) fn read(&mut self, units: &[Unit], mut cx: Context) -> parse::Parsed<()> {
        let list = parse::script(units, cx.shell, cx.nesting, &mut self.notes);
        for (slot, reason, cause) in take(&mut self.notes.obstacles) {
            let is_quoted =
                self.supplies_layers || cx.depth <= shell_layers(&self.outline.hole(slot)).0;
            self.flow.demand(
                slot,
                if is_quoted { Need::Quoting } else { Need::Code },
                reason,
                cause,
            );
        }
        let defined = take(&mut self.notes.functions);
        if !defined.is_empty() {
            self.functions.extend(defined.iter().cloned());
            cx.functions = Rc::new(defined);
        }
        self.list(&list?, &cx);
        Ok(())
    }

    /// A program that runs its input. If it is a `shell`, that gets `args` as its parameters.
    pub(super) fn run_input(&mut self, shell: Option<Shell>, args: &[Arg], cx: &Context) {
        let need = if shell.is_some_and(Shell::is_posix) { Need::Script } else { Need::Code };
        self.flow.demand(cx.input, need, &reasons::PIPED, cx.program.clone());
        match cx.document.as_deref().filter(|text| shell.is_some() && text.holes().next().is_none())
        {
            Some(text) => {
                let inner = Context { document: None, input: self.flow.node(), ..cx.clone() };
                self.script(text, shell, (args, 1), &inner);
            }
            None => self.unknown(args, cx),
        }
    }

    /// Code in a language that the reader does not parse.
    pub(super) fn foreign(&mut self, code: &Arg, reason: &'static Reason, cx: &Context) {
        match code.only_hole() {
            Some(slot) => {
                self.flow.demand(slot, Need::Code, &reasons::WHOLE_CODE, cx.program.clone())
            }
            None => self.demand(code, Need::Code, reason, cx),
        }
    }

    /// Judges the script of sed, awk or Perl, if `call` has one. It may be in several words.
    pub(super) fn interpreted(&mut self, call: &mut Invocation, cx: &Context) -> bool {
        // BSD's `sed -i ''` has a word for the suffix.
        if call.has("i") && call.operands.first().is_some_and(|suffix| suffix.pieces.is_empty()) {
            call.operands.remove(0);
        }
        let first = call.operands.first().map(|operand| (call.role(0), operand));
        let words = call.values.iter().map(|(role, value)| (*role, value)).chain(first);
        let (roles, words): (Vec<Role>, Vec<Arg>) = words
            .filter(|(role, _)| matches!(role, Role::Sed | Role::Awk | Role::Perl))
            .map(|(role, word)| (role, word.clone()))
            .unzip();
        let script = Arg::join(&words, b'\n');
        let (runs_text, reason) = match roles.first() {
            Some(Role::Sed) => {
                (self.sed(&script, call.has("Er --regexp-extended"), cx), &reasons::SED_RUNS)
            }
            Some(Role::Awk) => (awk::runs_text(&script.units()), &reasons::RUNS_TEXT),
            Some(_) => (perl::runs_text(&script.units()), &reasons::RUNS_TEXT),
            None => return false,
        };
        match roles[0] {
            Role::Awk => self.foreign(&script, &reasons::AWK, cx),
            Role::Perl => self.foreign(&script, &reasons::PERL, cx),
            _ => {}
        }
        let files =
            &call.operands[usize::from(call.roles[0].is_script()).min(call.operands.len())..];
        if roles[0] != Role::Awk && call.has("i --in-place") {
            for name in files {
                let file = self.file(name, cx);
                self.flow.link(cx.output, Relation::Same, file);
            }
        }
        // Perl's loop opens each name as `open` does, unless it edits in place.
        if roles[0] == Role::Perl && call.has("npaF") && !call.has("i") {
            self.demand_all(files, Need::Opaque, &reasons::PERL_FILE, cx);
        }
        if runs_text {
            let data = self.flow.node();
            self.flow.link(cx.input, Relation::Same, data);
            for name in files {
                let file = self.file(name, cx);
                self.flow.link(file, Relation::Same, data);
            }
            if roles[0] != Role::Sed {
                let values = call
                    .values
                    .iter()
                    .filter(|(role, _)| !role.is_script())
                    .map(|(_, value)| value);
                values.chain(files).for_each(|arg| self.link(arg, Relation::Same, data));
                for name in script.names() {
                    let variable = self.flow.named(Key::Variable(name));
                    self.flow.link(variable, Relation::Same, data);
                }
            }
            self.flow.demand(data, Need::Code, reason, cx.program.clone());
        }
        true
    }

    /// Judges a script of sed, and tells whether that may run its input.
    fn sed(&mut self, script: &Arg, is_extended: bool, cx: &Context) -> bool {
        if let Some(slot) = script.only_hole() {
            self.flow.demand(slot, Need::Code, &reasons::WHOLE_CODE, cx.program.clone());
            return false;
        }
        let escaping = |slot: usize| match shell_layers(&self.outline.hole(slot)).1 {
            Some(layer) => Escaping::Layer(layer),
            None if self.supplies_layers && !cx.is_guess => Escaping::Supplied,
            None => Escaping::None,
        };
        let reading = judge_script(&script.units(), is_extended, &escaping);
        for judged in reading.holes {
            let slot = &mut self.slots[judged.slot];
            (slot.inner, slot.sed) = (Some(judged.place), judged.literal);
            // sed prints what it inserts.
            self.flow.link(judged.slot, Relation::Cut, cx.output);
        }
        for piece in &script.pieces {
            if let Piece::Value(node) = *piece {
                self.flow.demand(node, Need::Code, &reasons::SED_VARIABLE, cx.program.clone());
            }
        }
        reading.runs_input
    }

    /// `shift`, after which any parameter may be any argument.
    pub(super) fn shift(&mut self, cx: &Context) {
        let [all, shifted] =
            [Parameter::All, Parameter::Shifted].map(|p| self.parameter(cx.scope, p));
        self.flow.link(all, Relation::Same, shifted);
    }
}
