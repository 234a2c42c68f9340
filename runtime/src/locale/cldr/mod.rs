//! Tables generated from the Unicode Common Locale Data Repository. `LICENSE` has their terms.

mod matching;
mod names;
mod numbers;
mod plurals;
mod subtags;

pub use matching::{NEAR_LANGUAGES, REGION_ALIASES, RETIRED_TAGS, SCRIPT_PARTS, SPLIT_REGIONS};
pub use names::NAMES;
pub use numbers::{SYMBOL_NUMBERS, SYMBOLS};
pub use plurals::{
    CARDINAL_NUMBERS, FRACTION_RULES, INTEGER_RULES, IntegerRule, ORDINAL_NUMBERS, ORDINAL_RULES,
    RULES,
};
pub use subtags::{
    ALIAS_EXTRAS, ALIASES, CHINESE, HOME_REGIONS, KNOWN_SCRIPTS, PARENT_REGIONS, REGIONAL_SCRIPTS,
    RIGHT_TO_LEFT, SCRIPTS,
};

/// Sorted records of a `KEY`-byte key, a `VALUE`-byte value and a space.
///
/// One string compiles much faster than an array of tuples, and needs no relocations.
pub struct CldrTable<const KEY: usize, const VALUE: usize>(&'static [u8]);

impl<const KEY: usize, const VALUE: usize> CldrTable<KEY, VALUE> {
    /// The value whose key is `head` followed by `tail`.
    pub fn get(&self, head: &[u8], tail: &[u8]) -> Option<[u8; VALUE]> {
        let width = KEY + VALUE + 1;
        let (mut low, mut high) = (0, self.0.len() / width);
        while low < high {
            let middle = low.midpoint(high);
            let (key, rest) = self.0[middle * width..].split_at(KEY);
            match key.split_at(head.len()).cmp(&(head, tail)) {
                core::cmp::Ordering::Less => low = middle + 1,
                core::cmp::Ordering::Greater => high = middle,
                core::cmp::Ordering::Equal => return rest.first_chunk().copied(),
            }
        }
        None
    }
}

impl<const KEY: usize> CldrTable<KEY, 2> {
    /// The value as an index, which the table writes as two decimal digits.
    pub fn index(&self, head: &[u8], tail: &[u8]) -> Option<usize> {
        let [tens, ones] = self.get(head, tail)?;
        Some(usize::from((tens - b'0') * 10 + (ones - b'0')))
    }
}

impl<const KEY: usize> CldrTable<KEY, 0> {
    pub fn contains(&self, key: &[u8; KEY]) -> bool {
        self.get(key, &[]).is_some()
    }
}

/// CLDR's operands of a number with digits after its point. Each example is for `12.50`.
pub struct Fraction {
    /// The digits before the point: 12.
    pub i: u64,
    /// How many digits follow the point: 2.
    pub v: usize,
    /// The digits after the point: 50.
    pub f: u64,
    /// The same without the zeros at their end: 5.
    pub t: u64,
}
