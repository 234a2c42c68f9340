//! A look-up table that says what each byte becomes under one or more layers.
//!
//! A byte is *kept* if it stays as it is, and *special* otherwise. A special byte is either
//! *refused* or replaced. Vector kernels have a faster path for replacements that are a backslash
//! and one more byte; the other special bytes are called *irregular*. For `JsonString`:
//!
//! | Byte | Becomes | Is |
//! |---|---|---|
//! | `a` | `a` | kept |
//! | `"` | `\"` | special: it gets a backslash |
//! | line feed | `\n` | special: a backslash and a letter |
//! | 0x01 | `\u0001` | special and irregular |
//!
//! The only special bytes beyond ASCII are those at which `rare` takes over.

use alloc::borrow::Cow;

use slashfmt_core::escape::{
    ByteRule, ByteSet, EscapeError, PADDING, Pool, PoolRange, Recipe, Stack,
};

use super::word::PackedBytes;

/// A [`Recipe`] in the form that the kernels read.
///
/// Their unsafe code relies on three facts, which `Lookups::of` checks and private fields keep:
///
/// - The pool is ASCII, so the output of UTF-8 is UTF-8.
/// - `PADDING` more bytes follow every replacement in the pool, so a copy may read past its end.
/// - No replacement is longer than `growth + 1`.
#[derive(Clone)]
pub(super) struct EscapeTable {
    stack: Stack,
    /// The text of the quotes and of all replacements, end to end.
    pool: Cow<'static, [u8]>,
    lookups: Lookups,
}

/// All that is worked out from the recipe. The methods of [`EscapeTable`] describe the fields.
#[derive(Clone)]
struct Lookups {
    prefix: PoolRange,
    suffix: PoolRange,
    quote_words: [PackedBytes; 2],
    /// Empty for a byte that is kept or refused.
    entries: [PoolRange; 256],
    words: [PackedBytes; 256],
    specials: ByteSet,
    irregular: ByteSet,
    refused: ByteSet,
    letters: [u8; 16],
    has_backslashed: bool,
    is_plain: bool,
    has_short_quotes: bool,
    growth: usize,
    wrapping: usize,
}

impl EscapeTable {
    pub(super) const KEEP_ALL: Self =
        Self::borrowed(Stack::of(&[]), &Recipe::KEEP_ALL, &[0; PADDING]);

    /// A table for a constant, whose pool was filled at compile time.
    pub(super) const fn borrowed(stack: Stack, recipe: &Recipe, pool: &'static [u8]) -> Self {
        Self { stack, lookups: Lookups::of(&stack, recipe, pool), pool: Cow::Borrowed(pool) }
    }

    /// Builds the table at run time. It panics if a layer does not fit a table.
    pub(super) fn compose(stack: Stack) -> Self {
        let mut measure = Pool::new(&mut []);
        Recipe::of(stack.layers(), &mut measure);
        let mut pool = alloc::vec![0; measure.size()];
        let recipe = Recipe::of(stack.layers(), &mut Pool::new(&mut pool));
        Self { stack, lookups: Lookups::of(&stack, &recipe, &pool), pool: Cow::Owned(pool) }
    }

    #[inline]
    pub(super) fn stack(&self) -> &Stack {
        &self.stack
    }

    #[inline]
    pub(super) fn pool(&self) -> &[u8] {
        &self.pool
    }

    /// The bytes that are replaced or refused.
    #[inline]
    pub(super) fn specials(&self) -> &ByteSet {
        &self.lookups.specials
    }

    /// The special bytes that the backslash path can't write. Refused bytes are among them.
    #[inline]
    pub(super) fn irregular(&self) -> &ByteSet {
        &self.lookups.irregular
    }

    #[inline]
    pub(super) fn refused(&self) -> &ByteSet {
        &self.lookups.refused
    }

    /// Whether the backslash path can write any of the special bytes. For `Html`, it can't.
    #[inline]
    pub(super) fn has_backslashed(&self) -> bool {
        self.lookups.has_backslashed
    }

    /// What to XOR each byte below 16 with, to get the letter after its backslash. If a line feed
    /// becomes `\n`, entry 10 is `10 ^ b'n'`. The entry of any other byte is 0.
    #[inline]
    pub(super) fn letters(&self) -> [u8; 16] {
        self.lookups.letters
    }

    /// Whether every special byte just gets a backslash, with no letters and no irregular bytes.
    #[inline]
    pub(super) fn is_plain(&self) -> bool {
        self.lookups.is_plain
    }

    /// The most bytes that one replacement adds: 5 for `Html`, where `"` becomes `&quot;`.
    #[inline]
    pub(super) fn growth(&self) -> usize {
        self.lookups.growth
    }

    /// Where the replacement of a special byte lies in the pool. It is empty if the byte is refused.
    #[inline(always)]
    pub(super) fn entry(&self, byte: u8) -> PoolRange {
        self.lookups.entries[usize::from(byte)]
    }

    /// What a byte becomes, whether it is special or not.
    #[inline(always)]
    pub(super) fn word(&self, byte: u8) -> PackedBytes {
        self.lookups.words[usize::from(byte)]
    }

    #[inline]
    pub(super) fn replacement(&self, byte: u8) -> &[u8] {
        self.entry(byte).of(&self.pool)
    }

    /// The opening quotes, which go before the text.
    #[inline]
    pub(super) fn prefix(&self) -> &[u8] {
        self.lookups.prefix.of(&self.pool)
    }

    /// The closing quotes.
    #[inline]
    pub(super) fn suffix(&self) -> &[u8] {
        self.lookups.suffix.of(&self.pool)
    }

    /// The prefix and the suffix, packed.
    #[inline]
    pub(super) fn quote_words(&self) -> [PackedBytes; 2] {
        self.lookups.quote_words
    }

    /// Whether both quotes are short enough to be packed.
    #[inline]
    pub(super) fn has_short_quotes(&self) -> bool {
        self.lookups.has_short_quotes
    }

    /// Fails if `input` is empty, and a layer refuses empty text.
    #[inline]
    pub(super) fn check_empty(&self, input: &[u8]) -> Result<(), EscapeError> {
        if input.is_empty() { self.stack.whole_refusal(b"").map_or(Ok(()), Err) } else { Ok(()) }
    }

    /// The error for the refused byte at `offset`.
    #[cold]
    pub(super) fn refusal(&self, input: &[u8], offset: usize) -> EscapeError {
        let error = self.stack.character_refusal(&input[offset..=offset], offset);
        error.expect("the table refuses what its stack does")
    }

    /// The length of the prefix and the suffix together.
    #[inline]
    pub(super) fn wrapping(&self) -> usize {
        self.lookups.wrapping
    }
}

impl Lookups {
    const fn of(stack: &Stack, recipe: &Recipe, pool: &[u8]) -> Self {
        assert!(pool.len() as u64 <= u32::MAX as u64 && pool.is_ascii());
        let unpadded = pool.split_at(pool.len() - PADDING).0;
        let (Recipe { prefix, suffix, .. }, none) = (*recipe, ByteSet::EMPTY);
        let mut lookups = Self {
            prefix,
            suffix,
            quote_words: [
                PackedBytes::of(prefix.of(unpadded)),
                PackedBytes::of(suffix.of(unpadded)),
            ],
            entries: [PoolRange::EMPTY; 256],
            words: PackedBytes::KEPT,
            specials: none,
            irregular: none,
            refused: none,
            letters: [0; 16],
            has_backslashed: false,
            is_plain: true,
            has_short_quotes: prefix.len as usize <= PackedBytes::LONGEST
                && suffix.len as usize <= PackedBytes::LONGEST,
            growth: 0,
            wrapping: prefix.len as usize + suffix.len as usize,
        };
        let mut byte = 0;
        while byte < 128 {
            match recipe.records[byte as usize] {
                ByteRule::Kept => {}
                ByteRule::Refused => lookups.insert(byte, PoolRange::EMPTY, &[]),
                ByteRule::Replaced(entry) => lookups.insert(byte, entry, entry.of(unpadded)),
            }
            byte += 1;
        }
        if let [.., last] = stack.layers() {
            let mut rare = last.rules().rare;
            while let [(c, _), rest @ ..] = rare {
                lookups.stop_at(c.encode_utf8(&mut [0; 4]).as_bytes()[0]);
                rare = rest;
            }
        }
        lookups
    }

    /// Makes the kernels stop at `first` and at the other bytes with its high nibble, as they do at
    /// a refused byte.
    const fn stop_at(&mut self, first: u8) {
        if !self.specials.contains(first) {
            self.specials.insert_column(first);
            self.irregular.insert_column(first);
            let mut low = 0;
            while low < 16 {
                self.words[(first & 0xF0 | low) as usize] = PackedBytes::NONE;
                low += 1;
            }
        }
    }

    /// Adds a special byte. An empty `replacement` refuses it.
    const fn insert(&mut self, byte: u8, entry: PoolRange, replacement: &[u8]) {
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
            self.words[byte as usize] = PackedBytes::NONE;
            self.refused.insert(byte);
        } else {
            self.words[byte as usize] = PackedBytes::of(replacement);
            if replacement.len() - 1 > self.growth {
                self.growth = replacement.len() - 1;
            }
        }
    }
}
