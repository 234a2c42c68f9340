//! Escaping in constant evaluation, and finding out why a text is refused.

use super::error::{EscapeDetail, Unit};
use super::layer::MAX_DEPTH;
use super::rules::first_char;
use super::step::{LayerStep, Stepper};
use super::{EscapeError, Layer, Stack};
use crate::constant::{Text, fail};
use crate::diagnostic::report;

/// What `escape_for!` calls, once for each pass of [`Text`]. A refusal fails the build.
#[track_caller]
pub const fn escape_constant_for<const N: usize>(code: u64, text: &str) -> Text<N> {
    let stack = Stack::from_code(code);
    let escaped = ConstantOutput::<N>::of(stack.layers(), text.as_bytes());
    if (escaped.refuser.is_some() || stack.whole_refusal(text.as_bytes()).is_some())
        && let Some(error) = stack.refusal(text.as_bytes())
    {
        fail(&report(error.summary().as_str(), "", 0..0, error.help().as_str()));
    }
    escaped.out
}

impl Stack {
    /// Why `text` can't be escaped, if it can't.
    pub const fn refusal(&self, text: &[u8]) -> Option<EscapeError> {
        match self.whole_refusal(text) {
            None => self.character_refusal(text, 0),
            error => error,
        }
    }

    /// The first character of `text` that is refused. The input has `start` bytes before `text`.
    pub const fn character_refusal(&self, text: &[u8], start: usize) -> Option<EscapeError> {
        let (mut rest, layers) = (text, self.layers());
        while let [byte, ..] = *rest {
            let (unit, len) = match first_char(rest) {
                Some(c) if !c.is_ascii() => (Unit::Char(c), c.len_utf8()),
                _ => (Unit::Byte(byte), 1),
            };
            let offset = start + text.len() - rest.len();
            let (character, after) = rest.split_at(len);
            // An inner layer may rewrite what an outer one would refuse, so this tries it.
            let mut escaped = ConstantOutput::<0>::new();
            escaped.write(layers, character);
            if let Some(layer) = escaped.refuser {
                return Some(EscapeError::new(EscapeDetail::Refused { layer, unit, offset }));
            }
            rest = after;
        }
        None
    }
}

/// Text that has been through some layers.
struct ConstantOutput<const N: usize> {
    out: Text<N>,
    steppers: [Stepper; MAX_DEPTH],
    refuser: Option<Layer>,
}

impl<const N: usize> ConstantOutput<N> {
    const fn new() -> Self {
        Self { out: Text::EMPTY, steppers: [Stepper::START; MAX_DEPTH], refuser: None }
    }

    const fn of(layers: &[Layer], text: &[u8]) -> Self {
        let (mut escaped, mut at) = (Self::new(), 0);
        while at < layers.len() {
            escaped.write(layers.split_at(at).0, layers[at].rules().open.as_bytes());
            at += 1;
        }
        escaped.write(layers, text);
        while at > 0 {
            at -= 1;
            let step = escaped.steppers[at].close(layers[at].rules());
            escaped.write_step(layers.split_at(at).0, &step);
        }
        escaped
    }

    /// Passes `text` through `layers`, innermost first.
    const fn write(&mut self, layers: &[Layer], mut text: &[u8]) {
        let [outer @ .., layer] = layers else { return self.out.push(text, 0, text.len()) };
        while !text.is_empty() && self.refuser.is_none() {
            match self.steppers[outer.len()].next(layer.rules(), &mut text) {
                Some(step) => self.write_step(outer, &step),
                None => self.refuser = Some(*layer),
            }
        }
    }

    const fn write_step(&mut self, layers: &[Layer], step: &LayerStep<'_>) {
        self.write(layers, step.kept);
        let mut left = step.backslashes;
        while left > 0 {
            self.write(layers, b"\\");
            left -= 1;
        }
        self.write(layers, step.replacement.bytes());
    }
}
