//! From a key to its message.
//!
//! `alloc` has no hash map. The keys are the program's own and never change, so an input can't make
//! them collide, and a fast hash will do.

use alloc::vec;
use alloc::vec::Vec;

use slashfmt_runtime::__private::locale::{Key, keys};

#[derive(Clone)]
pub(super) struct KeyIndex {
    /// In the order of the messages.
    keys: Vec<Key<'static>>,
    /// Open addressing, at most half full. A slot holds an index plus one, or zero.
    slots: Vec<u32>,
}

impl KeyIndex {
    pub(super) fn new(list: &'static str) -> Self {
        let keys: Vec<Key<'static>> = keys(list).collect();
        let mut slots = vec![0; (2 * keys.len() + 1).next_power_of_two()];
        for (key, number) in keys.iter().zip(1..) {
            let mut at = hash(key.name) & (slots.len() - 1);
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
        self.keys.iter().map(|key| key.name)
    }

    /// The message's index, and its entry.
    #[inline]
    pub(super) fn find(&self, name: &str) -> Option<(usize, &Key<'static>)> {
        let mut at = hash(name);
        loop {
            let index = (self.slots[at & (self.slots.len() - 1)] as usize).checked_sub(1)?;
            if self.keys[index].name == name {
                return Some((index, &self.keys[index]));
            }
            at += 1;
        }
    }
}

#[inline]
fn hash(name: &str) -> usize {
    /// 2⁶⁴ divided by the golden ratio, which spreads similar words far apart.
    const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;
    let mix = |state: u64, word: u64| (state.rotate_left(29) ^ word).wrapping_mul(SPREAD);
    let (words, rest) = name.as_bytes().as_chunks();
    let state =
        words.iter().fold(name.len() as u64, |state, &word| mix(state, u64::from_le_bytes(word)));
    let last = rest.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
    // The top bits of a product are the ones that depend on all of the input.
    (mix(state, last).reverse_bits() & 0x7FFF_FFFF) as usize
}
