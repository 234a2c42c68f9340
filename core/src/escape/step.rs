//! Running one layer over a text, in steps. Each step is a run of kept bytes and then one
//! replacement: for `Html`, `a<b` is `a` with `&lt;`, and then `b` with nothing.

use super::rules::{Action, Replacement, Rules};

/// A layer's output for a part of its input, in the order of the fields.
pub(super) struct LayerStep<'a> {
    pub kept: &'a [u8],
    /// How many backslashes to add, for a layer that doubles those before a quote.
    pub backslashes: usize,
    pub replacement: Replacement,
}

/// What a layer remembers from one part of a text to the next.
#[derive(Clone, Copy)]
pub(super) struct Stepper {
    /// How many backslashes the text so far ends in, if the layer cares.
    backslashes: usize,
}

impl Stepper {
    pub const START: Self = Self { backslashes: 0 };

    /// Takes a step off the front of `text`. `None` is for a refused character.
    #[inline]
    pub const fn next<'a>(&mut self, rules: &Rules, text: &mut &'a [u8]) -> Option<LayerStep<'a>> {
        let (all, len, mut at) = (*text, text.len(), 0);
        while at < len {
            if !rules.is_notable(all[at]) {
                at += 1;
                continue;
            }
            let (kept, rest) = all.split_at(at);
            match rules.action(rest) {
                (Action::Keep, read) => at += read,
                (Action::Refuse, _) => return None,
                (Action::Replace(replacement), read) => {
                    *text = rest.split_at(read).1;
                    self.count(rules, kept);
                    let backslashes = core::mem::replace(&mut self.backslashes, 0);
                    return Some(LayerStep { kept, backslashes, replacement });
                }
            }
        }
        *text = &[];
        self.count(rules, all);
        Some(LayerStep { kept: all, backslashes: 0, replacement: Replacement::Fixed("") })
    }

    /// The step after the text's end.
    pub const fn close(self, rules: &Rules) -> LayerStep<'static> {
        LayerStep {
            kept: &[],
            backslashes: self.backslashes,
            replacement: Replacement::Fixed(rules.close),
        }
    }

    #[inline]
    const fn count(&mut self, rules: &Rules, kept: &[u8]) {
        if rules.doubles_backslash_runs {
            let mut before = kept;
            while let [rest @ .., b'\\'] = before {
                before = rest;
            }
            let earlier = if before.is_empty() { self.backslashes } else { 0 };
            self.backslashes = earlier + kept.len() - before.len();
        }
    }
}
