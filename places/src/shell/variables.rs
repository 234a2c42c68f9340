//! Records how the template uses each variable. In `n={1}; echo $((n))`, the arithmetic on `n`
//! means that the assignment needs a guard.
//!
//! There is no heap for names, so a variable is known by a hash of its name, its *key*.

// `EMPTY` is the key of the empty name, and `extend` gives the key of a name with one more byte.
pub(super) use slashfmt_core::bytes::{EMPTY_HASH as EMPTY, hash_byte as extend};
use slashfmt_core::guards::shell_variables::{self, Special};

use super::usage::WordUsage;

pub(super) type VariableKey = u64;

/// Bytes that no name contains. Extending a variable's key with one gives the key under which that
/// fact about the variable is stored.
pub(super) const IS_ARRAY: u8 = b'(';
pub(super) const IS_ASSOCIATIVE: u8 = b'[';
/// The same for a function's key: an argument whose number is not known, such as `$@`, and any
/// argument at all.
pub(super) const UNNUMBERED: u8 = b'@';
pub(super) const SOME_ARGUMENT: u8 = b'*';

/// Stands for all variables that `read` and its like fill from their input.
pub(super) const INPUT: VariableKey = key(b"<");

pub(super) const fn key(mut name: &[u8]) -> VariableKey {
    let mut key = EMPTY;
    while let [byte, rest @ ..] = name {
        (key, name) = (extend(key, *byte), rest);
    }
    key
}

/// The key of `$1`, `$2` and so on in a function.
pub(super) const fn argument(function: VariableKey, number: usize) -> VariableKey {
    extend(extend(function, b'$'), if number < 10 { b'0' + number as u8 } else { UNNUMBERED })
}

/// What bash or zsh does with the value of one of its own variables.
pub(super) const fn special(name: &[u8]) -> WordUsage {
    match shell_variables::special(name) {
        Some(Special::Integer) => WordUsage::Integer,
        Some(Special::Expanded) => WordUsage::Expanded,
        Some(Special::Script) => WordUsage::Script,
        Some(Special::Array) => WordUsage::Array,
        None => WordUsage::Data,
    }
}

const CAPACITY: usize = 512;

/// A hash table of the variables whose usage is anything but `Data`.
pub(super) struct Variables {
    keys: [u32; CAPACITY],
    usages: [WordUsage; CAPACITY],
    /// Marks the home bucket of each key whose usage has been looked up. If that usage changes
    /// later, the lookup was wrong, and another pass is needed.
    was_asked: [bool; CAPACITY],
    len: usize,
    has_news: bool,
    trusts_none: bool,
}

impl Variables {
    pub(super) const NONE: Self = Self {
        keys: [0; CAPACITY],
        usages: [WordUsage::Data; CAPACITY],
        was_asked: [false; CAPACITY],
        len: 0,
        has_news: false,
        trusts_none: false,
    };

    const fn short(key: VariableKey) -> u32 {
        (key ^ key >> 32) as u32
    }

    const fn find(&self, key: u32) -> usize {
        let mut index = key as usize % CAPACITY;
        while !self.usages[index].is_data() && self.keys[index] != key {
            index = (index + 1) % CAPACITY;
        }
        index
    }

    /// Whether an earlier part of the template has noted this fact.
    pub(super) const fn has(&self, key: VariableKey) -> bool {
        !self.usages[self.find(Self::short(key))].is_data()
    }

    pub(super) const fn usage(&mut self, key: VariableKey) -> WordUsage {
        let key = Self::short(key);
        self.was_asked[key as usize % CAPACITY] = true;
        let usage = self.usages[self.find(key)];
        if self.trusts_none { usage.and(WordUsage::Plain) } else { usage }
    }

    /// The usage of text from which the shell itself takes the values of `names`, such as `OPTARG`.
    pub(super) const fn usage_of_source(&mut self, mut names: &[&[u8]]) -> WordUsage {
        let mut usage = WordUsage::Data;
        while let [name, rest @ ..] = names {
            (usage, names) = (usage.and(self.usage(key(name))), rest);
        }
        usage.for_output()
    }

    /// Notes a usage that any argument of `function` may have.
    pub(super) const fn note_arguments(&mut self, function: VariableKey, usage: WordUsage) {
        self.note(argument(function, usize::MAX), usage);
        self.note(extend(function, SOME_ARGUMENT), usage);
    }

    pub(super) const fn note(&mut self, key: VariableKey, usage: WordUsage) {
        if usage.is_data() || self.trusts_none {
            return;
        }
        let key = Self::short(key);
        let index = self.find(key);
        let (old, new) = (self.usages[index], self.usages[index].and(usage));
        if rank(old) == rank(new) {
            return;
        }
        self.has_news |= self.was_asked[key as usize % CAPACITY];
        (self.keys[index], self.usages[index]) = (key, new);
        self.len += old.is_data() as usize;
        if self.len > CAPACITY * 3 / 4 {
            (self.trusts_none, self.has_news) = (true, true);
        }
    }

    /// Whether a usage changed after it had been looked up in this pass. It clears the flag.
    pub(super) const fn take_news(&mut self) -> bool {
        core::mem::replace(&mut self.has_news, false)
    }

    pub(super) const fn distrust_all(&mut self) {
        self.trusts_none = true;
    }
}

/// A number for comparing the usages that a variable can have, since `==` is not `const`.
const fn rank(usage: WordUsage) -> u8 {
    match usage {
        WordUsage::Data => 0,
        WordUsage::Script => 1,
        WordUsage::Expanded => 2,
        WordUsage::Reference => 4,
        WordUsage::Name => 5,
        WordUsage::Decimal => 6,
        WordUsage::Integer => 7,
        _ => 3,
    }
}
