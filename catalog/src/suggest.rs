//! Suggests the intended key for a misspelt one, fast enough for a catalog with very many keys.

use std::collections::HashMap;

use slashfmt_core::diagnostic::edit_distance;

/// The most edits between a key and what is suggested for it.
const MAX_EDITS: usize = 4;

/// The work that all searches together may take. Past it, nothing more is suggested, which keeps
/// a catalog full of unknown keys from taking quadratic time.
const BUDGET: usize = 200_000_000;

/// Suggests the nearest of a list of names.
#[derive(Debug)]
pub struct Suggester<'a> {
    /// Each name, with a bit set of its letters, which rules out most names quickly.
    names: Vec<(&'a str, u64)>,
    answers: HashMap<String, Option<&'a str>>,
    left: usize,
}

impl<'a> Suggester<'a> {
    /// Of two names that are equally near, the first is suggested.
    pub fn new(names: impl IntoIterator<Item = &'a str>) -> Self {
        Self {
            names: names.into_iter().map(|name| (name, letters(name))).collect(),
            answers: HashMap::new(),
            left: BUDGET,
        }
    }

    /// The nearest name, if a few edits lead to it.
    pub fn nearest(&mut self, typed: &str) -> Option<&'a str> {
        if let Some(&answer) = self.answers.get(typed) {
            return answer;
        }
        let (mut best, mut bound, own) =
            (None, typed.len().div_ceil(4).min(MAX_EDITS), letters(typed));
        self.left = self.left.checked_sub(self.names.len())?;
        for &(name, other) in &self.names {
            // One edit changes the length by at most one, and takes away at most one letter.
            let apart = (own & !other).count_ones().max((other & !own).count_ones()) as usize;
            if name.len().abs_diff(typed.len()).max(apart) > bound {
                continue;
            }
            self.left = self.left.checked_sub(name.len().min(64) * typed.len().min(64))?;
            let edits = edit_distance(typed, name);
            if edits <= bound && edits < typed.len() {
                best = Some(name);
                let Some(fewer) = edits.checked_sub(1) else { break };
                bound = fewer;
            }
        }
        self.answers.insert(typed.to_owned(), best);
        best
    }
}

fn letters(name: &str) -> u64 {
    name.bytes().take(64).fold(0, |set, byte| set | 1 << (byte.to_ascii_lowercase() % 64))
}
