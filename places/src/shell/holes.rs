//! The verdict on a placeholder.

use core::ops::Range;

use slashfmt_core::escape::{Layer, Reason};
use slashfmt_core::guards;

use super::command::ShellRedirect;
use super::findings::ArgumentSource;
use super::programs::ShellRole;
use super::reasons;
use super::state::{Construct, Context, FrameOwner, Pending, Shell};
use super::usage::WordUsage;
use crate::embedded::plain;
use crate::outline::{Form, Hole, Outline};
use crate::place::{Place, Verdict};

pub(super) const fn is_shell(layer: Layer) -> bool {
    matches!(layer, Layer::PosixShell | Layer::PosixShellDoubleQuoted)
}

pub(super) const fn has_patterns(outline: &Outline<'_>) -> bool {
    let mut holes = outline.holes;
    while let [hole, rest @ ..] = holes {
        if matches!(hole.stack.layers(), [.., last] if last.rules().last) {
            return true;
        }
        holes = rest;
    }
    false
}

impl Shell {
    pub(super) const fn hole(&mut self, slot: usize, hole: &Hole, context: &mut Context<'_, '_>) {
        match (hole.form, hole.stack.layers()) {
            (Form::Raw, _) => self.raw(context),
            (_, [first, inner @ ..]) if is_shell(*first) => {
                let place = self.quoted_value(slot, hole.form, inner, context);
                context.findings.places[slot] = place;
            }
            (_, layers @ [first, ..]) if first.rules().last && !first.wraps() => {
                context.findings.places[slot] = self.bare_pattern(slot, layers, context);
            }
            _ => {
                self.settle(context);
                self.expansion(context);
            }
        }
    }

    /// Handles `:raw`. Trusted text leaves the state alone, unless the grammar is waiting for a
    /// word, as after `>` or `case`. It is then taken to be that word.
    const fn raw(&mut self, context: &mut Context<'_, '_>) {
        if matches!(self.pending, Pending::Less | Pending::Greater | Pending::TwoLess) {
            self.settle(context);
        }
        let is_awaited = self.command.redirect.is_some()
            || self.command.option_value.is_some()
            || self.command.word.list.is_some()
            || matches!(
                self.command.role,
                ShellRole::CaseSubject | ShellRole::FunctionName | ShellRole::LoopName
            );
        if is_awaited && self.in_comment.is_none() && matches!(self.frame.kind, Construct::Commands)
        {
            self.piece(None, context);
        }
    }

    /// Finishes any pending token before a value. If the value follows a `$` or a `\`, which would
    /// act on its opening quote, returns that as a reason to refuse.
    pub(super) const fn settle(
        &mut self,
        context: &mut Context<'_, '_>,
    ) -> Option<&'static Reason> {
        let sigil = match self.pending {
            _ if self.is_escaped => Some(&reasons::AFTER_BACKSLASH),
            Pending::Dollar => Some(&reasons::AFTER_DOLLAR),
            _ => None,
        };
        self.is_escaped = false;
        self.resolve(0, context);
        self.recent = self.recent << 8 | b'_' as u32;
        self.here.hole();
        sigil
    }

    /// Why no value may stand here, and the construct that is to blame, or `None` if one may.
    const fn obstacle(&self) -> Option<(&'static Reason, Range<usize>)> {
        let operator = self.command.operator;
        let reason = match (self.frame.kind, self.frame.owner) {
            _ if self.lost.is_some() || self.in_comment.is_some() || self.here.open.is_some() => {
                return match (self.lost, self.in_comment, self.here.open) {
                    (Some([start, end]), ..) => Some((&reasons::LOST, start..end)),
                    (_, _, Some(here)) => {
                        Some((&reasons::HERE_DOCUMENT, here.opening[0]..here.opening[1]))
                    }
                    (_, Some(start), _) => Some((&reasons::COMMENT, start..start + 1)),
                    _ => None,
                };
            }
            (Construct::Backticks, _) => &reasons::BACKTICKS,
            (_, FrameOwner::Arithmetic) => &reasons::ARITHMETIC,
            (_, FrameOwner::Subscript | FrameOwner::Key) => &reasons::SUBSCRIPT,
            (Construct::ParameterName, _) | (_, FrameOwner::Parameter) => &reasons::PARAMETER,
            (Construct::Commands | Construct::Group, _) => {
                return match self.command.redirect {
                    Some(ShellRedirect::Output) => {
                        Some((&reasons::DUPLICATION, operator..operator + 2))
                    }
                    Some(ShellRedirect::Delimiter { .. }) => {
                        Some((&reasons::DELIMITER, operator..operator + 2))
                    }
                    _ if self.command.word.brackets > 0 => {
                        Some((&reasons::SUBSCRIPT, operator..operator + 1))
                    }
                    _ => None,
                };
            }
            _ => match self.command.word.usage {
                WordUsage::Script if matches!(self.command.role, ShellRole::Shell) => {
                    &reasons::QUOTED_SHELL_SCRIPT
                }
                WordUsage::Script
                    if matches!(self.command.role, ShellRole::Eval | ShellRole::Builtin(_)) =>
                {
                    &reasons::QUOTED_OWN_SCRIPT
                }
                _ => &reasons::QUOTES,
            },
        };
        Some((reason, self.opening()))
    }

    /// The verdict on a value with a shell layer, which brings its own quotes. `inner` holds the
    /// layers after the shell's.
    const fn quoted_value(
        &mut self,
        slot: usize,
        form: Form,
        inner: &[Layer],
        context: &mut Context<'_, '_>,
    ) -> Place {
        let (at, sigil) = (context.at, self.settle(context));
        let obstacle = match (self.obstacle(), sigil) {
            (None, Some(reason)) => Some((reason, at.saturating_sub(1)..at)),
            (obstacle, _) => obstacle,
        };
        if let Some((reason, cause)) = obstacle {
            if self.lost.is_none() && self.in_comment.is_none() {
                self.expansion(context);
            }
            return Place::refused(reason, cause);
        }
        if matches!(self.frame.kind, Construct::Group) {
            return WordUsage::Plain.place(self.opening());
        }
        let (word, takes_list) = (self.command.word, self.command.takes_list(context.findings));
        let script_option = self.command.script_option();
        let place = match (self.piece(Some(ArgumentSource::Slot(slot)), context), inner) {
            _ if self.in_index => WordUsage::Integer.place(word.start..at),
            (WordUsage::Data, _) if !context.findings.has_patterns => Place::SAFE,
            (WordUsage::Data | WordUsage::Embedded(_), _) => {
                self.embedded.hole(slot, inner, false, at)
            }
            (WordUsage::Format, []) => {
                let is_first = !core::mem::replace(&mut self.command.format.has_hole, true);
                let may_be_option = word.len == 0 && !self.command.has_ended_options;
                let data =
                    (is_first as u64 * guards::FIRST) | (may_be_option as u64 * guards::AT_START);
                match self.command.target.and(self.command.output) {
                    WordUsage::Data => {
                        Place::guarded(&guards::SHELL_FORMAT, data, self.command.cause())
                    }
                    _ => plain(self.command.cause()),
                }
            }
            (
                usage @ (WordUsage::Integer
                | WordUsage::Decimal
                | WordUsage::Name
                | WordUsage::Reference),
                _,
            )
            | (usage, []) => usage.place(self.command.cause()),
            _ => plain(self.command.cause()),
        };
        let is_file = self.command.word.usage.is_data() && matches!(place.verdict, Verdict::Safe);
        match form {
            Form::List if word.is_started => Place::refused(&reasons::JOINED_LIST, word.start..at),
            Form::List if !takes_list => {
                Place::refused(&reasons::MISPLACED_LIST, self.command.cause())
            }
            Form::List => {
                self.command.word.list = Some(slot);
                place
            }
            _ => match script_option {
                Some(guarded) if is_file => guarded,
                _ => place,
            },
        }
    }

    /// The verdict on a value that has a pattern layer but no shell layer, so that the shell reads
    /// it as it reads the template's own text.
    const fn bare_pattern(
        &mut self,
        slot: usize,
        layers: &[Layer],
        context: &mut Context<'_, '_>,
    ) -> Place {
        let (at, follows_sigil) = (context.at, self.settle(context).is_some());
        let is_followed =
            self.lost.is_none() && self.in_comment.is_none() && self.here.open.is_none();
        let quote = match (self.frame.kind, self.frame.owner) {
            (_, FrameOwner::Arithmetic | FrameOwner::Subscript) if is_followed => {
                return WordUsage::Integer.place(self.opening());
            }
            (Construct::Commands, FrameOwner::Word) if is_followed => 0,
            (Construct::Single, FrameOwner::Word) if is_followed => b'\'',
            (Construct::Double, FrameOwner::Word) if is_followed => b'"',
            _ => return plain(self.opening()),
        };
        let cause = if quote == 0 { at..at } else { self.opening() };
        match self.piece(Some(ArgumentSource::Slot(slot)), context) {
            WordUsage::Data | WordUsage::Embedded(_) => {
                match self.embedded.hole(slot, layers, true, at).verdict {
                    Verdict::Safe if !follows_sigil => {
                        Place::guarded(&guards::SHELL_TEXT, quote as u64, cause)
                    }
                    _ => plain(cause),
                }
            }
            usage @ (WordUsage::Integer
            | WordUsage::Decimal
            | WordUsage::Name
            | WordUsage::Reference) => usage.place(self.command.cause()),
            _ => plain(self.command.cause()),
        }
    }
}
