//! A whole stack of layers as one rule for each byte.

use alloc::borrow::Cow;
use alloc::string::String;

use super::Stack;
use super::byte_set::ByteSet;
use super::stack::{END, PADDING};
use super::word::Word;

/// What the kernels run.
///
/// They rely on three things, which `Index::of` checks and private fields keep: the recipe is
/// ASCII, every entry is followed in it by `PADDING` more bytes, and none is longer than
/// `growth + 1`.
#[derive(Clone)]
pub struct Table {
    stack: Stack,
    recipe: Cow<'static, [u8]>,
    index: Index,
}

/// A part of the recipe.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) start: u32,
    pub(super) len: u32,
}

impl Entry {
    #[inline]
    const fn of(self, recipe: &[u8]) -> &[u8] {
        recipe.split_at(self.start as usize).1.split_at(self.len as usize).0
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
    /// What `escaper!` calls, with what `Stack::write_recipe` wrote.
    #[must_use]
    pub const fn new(layers: &[super::Layer], recipe: &'static [u8]) -> Self {
        match Stack::new(layers) {
            Ok(stack) => Self::borrowed(stack, recipe),
            Err(_) => panic!("the macro has checked the stack"),
        }
    }

    pub(super) const fn borrowed(stack: Stack, recipe: &'static [u8]) -> Self {
        Self { stack, index: Index::of(recipe), recipe: Cow::Borrowed(recipe) }
    }

    pub(super) fn compose(stack: Stack) -> Self {
        let mut recipe = String::new();
        stack.write_recipe(&mut recipe).expect("a string takes any text");
        Self { stack, index: Index::of(recipe.as_bytes()), recipe: Cow::Owned(recipe.into_bytes()) }
    }

    #[inline]
    pub(super) fn stack(&self) -> &Stack {
        &self.stack
    }

    #[inline]
    pub(super) fn recipe(&self) -> &[u8] {
        &self.recipe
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
        self.entry(byte).of(&self.recipe)
    }

    #[inline]
    pub(super) fn prefix(&self) -> &[u8] {
        self.index.prefix.of(&self.recipe)
    }

    #[inline]
    pub(super) fn suffix(&self) -> &[u8] {
        self.index.suffix.of(&self.recipe)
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
    const fn of(recipe: &[u8]) -> Self {
        assert!(recipe.len() as u64 <= u32::MAX as u64);
        let records = recipe.split_at(recipe.len() - PADDING).0;
        let (mut at, none) = (0, ByteSet::of(""));
        let (prefix, suffix) = (read_entry(records, &mut at), read_entry(records, &mut at));
        let mut index = Self {
            prefix,
            suffix,
            quote_words: [Word::of(prefix.of(recipe)), Word::of(suffix.of(recipe))],
            entries: [Entry { start: 0, len: 0 }; 128],
            words: Word::KEPT,
            specials: none,
            irregular: none,
            refused: none,
            letters: [0; 16],
            has_backslashed: false,
            is_plain: true,
            growth: 0,
        };
        while at < records.len() {
            let byte = records[at];
            at += 1;
            let entry = read_entry(records, &mut at);
            let (start, len) = (entry.start as usize, entry.len as usize);
            index.entries[byte as usize] = entry;
            index.words[byte as usize] =
                if len == 0 { Word::NONE } else { Word::of(entry.of(recipe)) };
            index.specials.insert(byte);
            let is_backslashed = len == 2 && records[start] == b'\\';
            if is_backslashed && records[start + 1] == byte {
                index.has_backslashed = true;
            } else if is_backslashed && byte < 16 {
                index.letters[byte as usize] = records[start + 1] ^ byte;
                (index.has_backslashed, index.is_plain) = (true, false);
            } else {
                index.irregular.insert(byte);
                index.is_plain = false;
            }
            if len == 0 {
                index.refused.insert(byte);
            } else if len - 1 > index.growth {
                index.growth = len - 1;
            }
        }
        index
    }
}

const fn read_entry(records: &[u8], at: &mut usize) -> Entry {
    let (start, mut end) = (*at, *at);
    while records[end] != END {
        assert!(records[end] < 0x80);
        end += 1;
    }
    *at = end + 1;
    Entry { start: start as u32, len: (end - start) as u32 }
}
