//! Merging neighbouring layers into one rule for each ASCII byte.
//!
//! Under `[PosixShell, BasicRegex]`, a `.` becomes `\.` and a `'` becomes `'\''`, so one pass does
//! the work of both layers. The merge runs in constant evaluation too, where every step is slow.
//! Layers are therefore added from the outside in: a new replacement is then a few copies of ones
//! that are already in the pool, however long those have grown.

use super::rules::Action;
use super::stack::Stage;
use super::{Layer, Stack};

/// Bytes after the last replacement, so that a kernel may read past any of them.
pub const PADDING: usize = 32;

/// A part of a [`Pool`].
#[derive(Clone, Copy)]
pub struct PoolRange {
    pub start: u32,
    pub len: u32,
}

impl PoolRange {
    pub const EMPTY: Self = Self { start: 0, len: 0 };

    #[inline]
    pub const fn of(self, pool: &[u8]) -> &[u8] {
        pool.split_at(self.start as usize).1.split_at(self.len as usize).0
    }
}

/// What becomes of one byte.
#[derive(Clone, Copy)]
pub enum ByteRule {
    Kept,
    Refused,
    Replaced(PoolRange),
}

/// What some layers do together: their quotes, and a rule for each ASCII byte.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub prefix: PoolRange,
    pub suffix: PoolRange,
    pub records: [ByteRule; 128],
}

/// The text of the quotes and replacements, one after another. A pool over an empty slice writes
/// nothing and only adds up lengths, which tells the caller how large a slice to bring next.
pub struct Pool<'a> {
    room: &'a mut [u8],
    len: usize,
}

impl<'a> Pool<'a> {
    pub const fn new(room: &'a mut [u8]) -> Self {
        Self { room, len: 0 }
    }

    /// The room that it needs, with the padding.
    pub const fn size(&self) -> usize {
        self.len + PADDING
    }

    const fn push(&mut self, byte: u8) {
        if !self.room.is_empty() {
            self.room[self.len] = byte;
        }
        self.len += 1;
    }

    const fn repeat(&mut self, entry: PoolRange) {
        let len = entry.len as usize;
        if !self.room.is_empty() {
            let (done, free) = self.room.split_at_mut(self.len);
            let text = done.split_at(entry.start as usize).1.split_at(len).0;
            free.split_at_mut(len).0.copy_from_slice(text);
        }
        self.len += len;
    }

    const fn since(&self, start: usize) -> PoolRange {
        PoolRange { start: start as u32, len: (self.len - start) as u32 }
    }
}

impl Recipe {
    pub const KEEP_ALL: Self =
        Self { prefix: PoolRange::EMPTY, suffix: PoolRange::EMPTY, records: [ByteRule::Kept; 128] };

    /// Merges `layers`, each of which fits a table.
    pub const fn of(mut layers: &[Layer], pool: &mut Pool<'_>) -> Self {
        let mut recipe = Self::KEEP_ALL;
        while let [layer, inner @ ..] = layers {
            (recipe, layers) = (recipe.around(*layer, pool), inner);
        }
        recipe
    }

    /// The recipe for these layers and one more, `layer`, which reads the text after them.
    pub const fn around(&self, layer: Layer, pool: &mut Pool<'_>) -> Self {
        let (rules, mut merged) = (layer.rules(), *self);
        assert!(rules.fits_table);

        let start = pool.len;
        pool.repeat(self.prefix);
        self.escape(rules.open.as_bytes(), pool);
        merged.prefix = pool.since(start);

        let start = pool.len;
        self.escape(rules.close.as_bytes(), pool);
        pool.repeat(self.suffix);
        merged.suffix = pool.since(start);

        let mut notable = (rules.notable[1] as u128) << 64 | rules.notable[0] as u128;
        while notable != 0 {
            let byte = notable.trailing_zeros() as usize;
            merged.records[byte] = match rules.action(&[byte as u8]).0 {
                Action::Keep => self.records[byte],
                Action::Refuse => ByteRule::Refused,
                Action::Replace(replacement) => self.escape(replacement.bytes(), pool),
            };
            notable &= notable - 1;
        }
        merged
    }

    /// Adds `text`, escaped, to the pool. No layer refuses another's quotes.
    const fn escape(&self, mut text: &[u8], pool: &mut Pool<'_>) -> ByteRule {
        let start = pool.len;
        while let [byte, rest @ ..] = text {
            match self.records[*byte as usize] {
                ByteRule::Kept => pool.push(*byte),
                ByteRule::Refused => return ByteRule::Refused,
                ByteRule::Replaced(entry) => pool.repeat(entry),
            }
            text = rest;
        }
        ByteRule::Replaced(pool.since(start))
    }
}

/// The size of a stack's pool, and its number of tables. A macro passes them to `Shared`.
#[must_use]
pub fn table_sizes(stack: &Stack) -> (usize, usize) {
    let (mut rest, mut pool) = (stack.layers(), Pool::new(&mut []));
    // An empty stack has no stage, but a table that keeps everything.
    let mut tables = usize::from(rest.is_empty());
    while let Some(stage) = Stage::take_innermost(&mut rest) {
        if let Stage::Table(layers) = stage {
            Recipe::of(layers, &mut pool);
            tables += 1;
        }
    }
    (pool.size(), tables)
}
