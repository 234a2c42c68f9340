//! Neighbouring layers as one rule for each byte.

use alloc::borrow::Cow;

use super::Stack;
use super::byte_set::ByteSet;
use super::recipe::{Entry, PADDING, Pool, Recipe, Record};
use super::word::Word;

/// What the kernels run.
///
/// They rely on three things, which `Index::of` checks and private fields keep: the pool is
/// ASCII, every entry is followed in it by `PADDING` more bytes, and none is longer than
/// `growth + 1`.
#[derive(Clone)]
pub(super) struct Table {
    stack: Stack,
    pool: Cow<'static, [u8]>,
    index: Index,
}

impl Entry {
    #[inline]
    const fn of(self, pool: &[u8]) -> &[u8] {
        pool.split_at(self.start as usize).1.split_at(self.len as usize).0
    }
}

#[derive(Clone)]
struct Index {
    prefix: Entry,
    suffix: Entry,
    quote_words: [Word; 2],
    /// Empty for a byte that is kept or refused.
    entries: [Entry; 128],
    words: [Word; 256],
    specials: ByteSet,
    irregular: ByteSet,
    refused: ByteSet,
    letters: [u8; 16],
    has_backslashed: bool,
    is_plain: bool,
    growth: usize,
}

impl Table {
    pub(super) const KEEP_ALL: Self =
        Self::borrowed(Stack::of(&[]), &Recipe::KEEP_ALL, &[0; PADDING]);

    pub(super) const fn borrowed(stack: Stack, recipe: &Recipe, pool: &'static [u8]) -> Self {
        Self { stack, index: Index::of(recipe, pool), pool: Cow::Borrowed(pool) }
    }

    /// Each of the layers must fit a table.
    pub(super) fn compose(stack: Stack) -> Self {
        let mut measure = Pool::new(&mut []);
        Recipe::of(stack.layers(), &mut measure);
        let mut pool = alloc::vec![0; measure.size()];
        let recipe = Recipe::of(stack.layers(), &mut Pool::new(&mut pool));
        Self { stack, index: Index::of(&recipe, &pool), pool: Cow::Owned(pool) }
    }

    #[inline]
    pub(super) fn stack(&self) -> &Stack {
        &self.stack
    }

    #[inline]
    pub(super) fn pool(&self) -> &[u8] {
        &self.pool
    }

    /// The bytes that are not kept.
    #[inline]
    pub(super) fn specials(&self) -> &ByteSet {
        &self.index.specials
    }

    /// The special bytes that become neither a backslash and themselves, nor one and a letter.
    #[inline]
    pub(super) fn irregular(&self) -> &ByteSet {
        &self.index.irregular
    }

    #[inline]
    pub(super) fn refused(&self) -> &ByteSet {
        &self.index.refused
    }

    /// Whether some special byte is not irregular.
    #[inline]
    pub(super) fn has_backslashed(&self) -> bool {
        self.index.has_backslashed
    }

    /// For each byte below 16 that becomes a backslash and a letter, as in `\n`, the two XORed.
    #[inline]
    pub(super) fn letters(&self) -> [u8; 16] {
        self.index.letters
    }

    /// Whether every special byte just gets a backslash.
    #[inline]
    pub(super) fn is_plain(&self) -> bool {
        self.index.is_plain
    }

    /// The most bytes that a replacement adds.
    #[inline]
    pub(super) fn growth(&self) -> usize {
        self.index.growth
    }

    /// Where the replacement of a special byte lies. It is empty if the byte is refused.
    #[inline(always)]
    pub(super) fn entry(&self, byte: u8) -> Entry {
        self.index.entries[usize::from(byte % 128)]
    }

    /// What any byte becomes.
    #[inline(always)]
    pub(super) fn word(&self, byte: u8) -> Word {
        self.index.words[usize::from(byte)]
    }

    #[inline]
    pub(super) fn replacement(&self, byte: u8) -> &[u8] {
        self.entry(byte).of(&self.pool)
    }

    #[inline]
    pub(super) fn prefix(&self) -> &[u8] {
        self.index.prefix.of(&self.pool)
    }

    #[inline]
    pub(super) fn suffix(&self) -> &[u8] {
        self.index.suffix.of(&self.pool)
    }

    #[inline]
    pub(super) fn quote_words(&self) -> [Word; 2] {
        self.index.quote_words
    }

    /// The length of the prefix and the suffix together.
    #[inline]
    pub(super) fn wrapping(&self) -> usize {
        self.index.prefix.len as usize + self.index.suffix.len as usize
    }
}

impl Index {
    const fn of(recipe: &Recipe, pool: &[u8]) -> Self {
        assert!(pool.len() as u64 <= u32::MAX as u64 && pool.is_ascii());
        let unpadded = pool.split_at(pool.len() - PADDING).0;
        let (Recipe { prefix, suffix, .. }, none) = (*recipe, ByteSet { rows: [0; 16] });
        let mut index = Self {
            prefix,
            suffix,
            quote_words: [Word::of(prefix.of(unpadded)), Word::of(suffix.of(unpadded))],
            entries: [Entry::EMPTY; 128],
            words: Word::KEPT,
            specials: none,
            irregular: none,
            refused: none,
            letters: [0; 16],
            has_backslashed: false,
            is_plain: true,
            growth: 0,
        };
        let mut byte = 0;
        while byte < 128 {
            match recipe.records[byte as usize] {
                Record::Kept => {}
                Record::Refused => index.insert(byte, Entry::EMPTY, &[]),
                Record::Replaced(entry) => index.insert(byte, entry, entry.of(unpadded)),
            }
            byte += 1;
        }
        index
    }

    /// Adds a special byte. An empty `replacement` refuses it.
    const fn insert(&mut self, byte: u8, entry: Entry, replacement: &[u8]) {
        self.entries[byte as usize] = entry;
        self.specials.insert(byte);
        match *replacement {
            [b'\\', same] if same == byte => self.has_backslashed = true,
            [b'\\', letter] if byte < 16 => {
                self.letters[byte as usize] = letter ^ byte;
                (self.has_backslashed, self.is_plain) = (true, false);
            }
            _ => {
                self.irregular.insert(byte);
                self.is_plain = false;
            }
        }
        if replacement.is_empty() {
            self.words[byte as usize] = Word::NONE;
            self.refused.insert(byte);
        } else {
            self.words[byte as usize] = Word::of(replacement);
            if replacement.len() - 1 > self.growth {
                self.growth = replacement.len() - 1;
            }
        }
    }
}
