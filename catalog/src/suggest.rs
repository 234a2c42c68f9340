//! Suggests the intended key for a misspelt one, fast enough for a catalog with very many keys.

use std::collections::HashMap;

use slashfmt_locale::Category;

/// The most edits between a key and what is suggested for it.
const MAX_EDITS: usize = 4;

/// Only this many characters of a name are compared, since that takes quadratic time.
const COMPARED: usize = 64;

/// The work that all searches together may take. Past it, nothing more is suggested, which keeps
/// a catalog full of unknown keys from taking quadratic time.
const BUDGET: usize = 200_000_000;

/// Suggests the nearest of a list of names.
#[derive(Debug)]
pub struct Suggester<'a> {
    /// Each name, with its length and a bit set of its letters, which rule out most names quickly.
    names: Vec<(&'a str, usize, u64)>,
    answers: HashMap<String, Option<&'a str>>,
    left: usize,
}

impl<'a> Suggester<'a> {
    /// Of two names that are equally near, the first is suggested.
    pub fn new(names: impl IntoIterator<Item = &'a str>) -> Self {
        Self {
            names: names
                .into_iter()
                .map(|name| (name, name.chars().count(), letters(name)))
                .collect(),
            answers: HashMap::new(),
            left: BUDGET,
        }
    }

    /// [`nearest`](Self::nearest), for a message's key. It may lack i18next's namespace, or have the
    /// suffix of one of its plural forms.
    pub fn nearest_key(&mut self, typed: &str) -> Option<&'a str> {
        let is_form = |suffix: &str| Category::ALL.iter().any(|it| it.name() == suffix);
        let stem = typed.rsplit_once('_').filter(|it| is_form(it.1)).map_or(typed, |it| it.0);
        self.left = self.left.checked_sub(self.names.len())?;
        let is_meant = |name: &&str| {
            name.strip_suffix(stem).is_some_and(|start| start.is_empty() || start.ends_with(':'))
        };
        self.names.iter().map(|it| it.0).find(is_meant).or_else(|| self.nearest(typed))
    }

    /// The nearest name, if a few edits lead to it.
    pub fn nearest(&mut self, typed: &str) -> Option<&'a str> {
        if let Some(&answer) = self.answers.get(typed) {
            return answer;
        }
        let len = typed.chars().count();
        let (mut best, mut bound, own) = (None, len.div_ceil(4).min(MAX_EDITS), letters(typed));
        self.left = self.left.checked_sub(self.names.len())?;
        for &(name, other_len, other) in &self.names {
            // One edit changes the length by at most one, and takes away at most one letter.
            let apart = (own & !other).count_ones().max((other & !own).count_ones()) as usize;
            if other_len.abs_diff(len).max(apart) > bound {
                continue;
            }
            self.left = self.left.checked_sub(other_len.min(COMPARED) * len.min(COMPARED))?;
            let edits = edit_distance(typed, name);
            if edits <= bound && edits < len {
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
    compared(name).fold(0, |set, letter| set | 1 << (u32::from(letter) % 64))
}

fn compared(name: &str) -> impl Iterator<Item = char> {
    name.chars().take(COMPARED).map(|letter| letter.to_ascii_lowercase())
}

/// How many characters have to be inserted, deleted, replaced or swapped to turn `a` into `b`,
/// ignoring ASCII case. Past [`COMPARED`], only the difference in length counts.
pub fn edit_distance(a: &str, b: &str) -> usize {
    let [a_rest, b_rest] = [a, b].map(|name| name.chars().skip(COMPARED).count());
    let [a, b]: [String; 2] = [a, b].map(|name| compared(name).collect());
    strsim::osa_distance(&a, &b) + a_rest.abs_diff(b_rest)
}
