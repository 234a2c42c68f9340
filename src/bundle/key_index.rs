//! Finds a message by its key, in a small hash table.
//!
//! `alloc` has no hash map. The keys are the program's own and never change, so an input can't make
//! them collide, and a fast hash will do.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use slashfmt_runtime::__private::locale::{Key, keys};

#[derive(Clone)]
pub(super) struct KeyIndex {
    /// In the order of the messages.
    keys: Vec<IndexedKey>,
    /// The hash table, with linear probing and at most half full. A slot holds an index into `keys`
    /// plus one, or zero if it is free.
    slots: Vec<u32>,
}

/// A [`Key`], decoded once so that no lookup has to.
#[derive(Clone)]
pub(super) struct IndexedKey {
    pub(super) name: KnownName,
    pub(super) parameters: Box<[KnownName]>,
    pub(super) is_html: bool,
}

impl KeyIndex {
    pub(super) fn new(list: &'static str) -> Self {
        let decode = |key: Key<'static>| IndexedKey {
            name: KnownName::new(key.name),
            parameters: key.parameters().map(KnownName::new).collect(),
            is_html: key.is_html,
        };
        let keys: Vec<IndexedKey> = keys(list).map(decode).collect();
        let mut slots = vec![0; (2 * keys.len() + 1).next_power_of_two()];
        for (key, number) in keys.iter().zip(1..) {
            let mut at = hash(key.name.text, key.name.ends) & (slots.len() - 1);
            while slots[at] != 0 {
                at = (at + 1) & (slots.len() - 1);
            }
            slots[at] = number;
        }
        Self { keys, slots }
    }

    /// The keys, in the order of the messages.
    #[cfg(feature = "catalog-load")]
    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.keys.iter().map(|key| key.name.text)
    }

    /// The message's index, and its entry.
    #[inline]
    pub(super) fn find(&self, name: &str) -> Option<(usize, &IndexedKey)> {
        let ends = ends(name);
        let mut at = hash(name, ends);
        loop {
            let index = (self.slots[at & (self.slots.len() - 1)] as usize).checked_sub(1)?;
            if self.keys[index].name.matches(name, || ends) {
                return Some((index, &self.keys[index]));
            }
            at += 1;
        }
    }
}

/// A key or a parameter's name. Most are short, and are then compared without a call to `memcmp`.
#[derive(Clone)]
pub(super) struct KnownName {
    pub(super) text: &'static str,
    ends: [u64; 2],
}

impl KnownName {
    fn new(text: &'static str) -> Self {
        Self { text, ends: ends(text) }
    }

    #[inline(always)]
    pub(super) fn is(&self, other: &str) -> bool {
        self.matches(other, || ends(other))
    }

    #[inline(always)]
    fn matches(&self, other: &str, its_ends: impl FnOnce() -> [u64; 2]) -> bool {
        self.text.len() == other.len()
            && self.ends == its_ends()
            && (other.len() <= COVERED_BY_ENDS || self.text == other)
    }
}

/// Up to this length, every byte of a text is in its [`ends`].
const COVERED_BY_ENDS: usize = 16;

/// The first and the last bytes of `text`, up to eight of each. They may overlap.
#[inline(always)]
fn ends(text: &str) -> [u64; 2] {
    let bytes = text.as_bytes();
    if let (Some(&first), Some(&last)) = (bytes.first_chunk(), bytes.last_chunk()) {
        [first, last].map(u64::from_le_bytes)
    } else if let (Some(&first), Some(&last)) = (bytes.first_chunk(), bytes.last_chunk()) {
        [first, last].map(|half| u32::from_le_bytes(half).into())
    } else {
        [bytes.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)), 0]
    }
}

#[inline(always)]
fn hash(name: &str, [first, last]: [u64; 2]) -> usize {
    /// 2⁶⁴ divided by the golden ratio, which spreads similar words far apart.
    const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;
    let mix = |state: u64, word: u64| {
        // Folding the product's halves together makes every bit depend on all of the input.
        let product = u128::from(state ^ word) * u128::from(SPREAD);
        (product >> 64) as u64 ^ product as u64
    };
    let mut state = mix(name.len() as u64, first);
    if name.len() > COVERED_BY_ENDS {
        let (words, _) = name.as_bytes()[8..].as_chunks();
        state = words.iter().fold(state, |state, &word| mix(state, u64::from_le_bytes(word)));
    }
    // The top bit is left clear, so that probing can count up without overflow.
    mix(state, last) as usize >> 1
}

#[cfg(test)]
mod tests {
    use alloc::string::String;

    use super::*;

    #[test]
    fn a_name_differs_from_every_name_with_one_other_byte_or_length() {
        const LETTERS: &str = "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa";
        for len in 0..LETTERS.len() {
            let (name, copy) = (KnownName::new(&LETTERS[..len]), String::from(&LETTERS[..len]));
            assert!(name.is(&copy) && !name.is(&LETTERS[..len + 1]));
            for at in 0..len {
                let mut other = copy.clone();
                other.replace_range(at..=at, "b");
                assert!(!name.is(&other), "{other}");
                assert_ne!(hash(&other, ends(&other)), hash(&copy, name.ends), "{other}");
            }
        }
    }
}
