//! Fusing neighbouring layers into one record for each ASCII byte.
//!
//! It runs in constant evaluation too. Layers are added from the outside in, so a new replacement
//! is a few copies of ones that are already there, however long those have grown.

use super::rules::Action;
use super::stack::Stage;
use super::{Layer, Stack};

/// Bytes after the last replacement, so that a kernel may read past any of them.
pub(super) const PADDING: usize = 32;

/// A part of a [`Pool`].
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) start: u32,
    pub(super) len: u32,
}

impl Entry {
    pub(super) const EMPTY: Self = Self { start: 0, len: 0 };
}

/// What becomes of one byte.
#[derive(Clone, Copy)]
pub(super) enum Record {
    Kept,
    Refused,
    Replaced(Entry),
}

/// What some layers do together.
#[derive(Clone, Copy)]
pub(super) struct Recipe {
    pub(super) prefix: Entry,
    pub(super) suffix: Entry,
    pub(super) records: [Record; 128],
}

/// The text of the quotes and replacements, one after another. With no room, it only measures.
pub(super) struct Pool<'a> {
    room: &'a mut [u8],
    len: usize,
}

impl<'a> Pool<'a> {
    pub(super) const fn new(room: &'a mut [u8]) -> Self {
        Self { room, len: 0 }
    }

    /// The room that it needs, with the padding.
    pub(super) const fn size(&self) -> usize {
        self.len + PADDING
    }

    const fn push(&mut self, byte: u8) {
        if !self.room.is_empty() {
            self.room[self.len] = byte;
        }
        self.len += 1;
    }

    const fn repeat(&mut self, entry: Entry) {
        let len = entry.len as usize;
        if !self.room.is_empty() {
            let (done, free) = self.room.split_at_mut(self.len);
            let text = done.split_at(entry.start as usize).1.split_at(len).0;
            free.split_at_mut(len).0.copy_from_slice(text);
        }
        self.len += len;
    }

    const fn since(&self, start: usize) -> Entry {
        Entry { start: start as u32, len: (self.len - start) as u32 }
    }
}

impl Recipe {
    pub(super) const KEEP_ALL: Self =
        Self { prefix: Entry::EMPTY, suffix: Entry::EMPTY, records: [Record::Kept; 128] };

    /// Fuses `layers`, each of which fits a table.
    pub(super) const fn of(mut layers: &[Layer], pool: &mut Pool<'_>) -> Self {
        let mut recipe = Self::KEEP_ALL;
        while let [layer, inner @ ..] = layers {
            (recipe, layers) = (recipe.around(*layer, pool), inner);
        }
        recipe
    }

    /// These layers, with `layer` inside them.
    pub(super) const fn around(&self, layer: Layer, pool: &mut Pool<'_>) -> Self {
        let (rules, mut fused) = (layer.rules(), *self);
        assert!(rules.fits_table);

        let start = pool.len;
        pool.repeat(self.prefix);
        self.escape(rules.open.as_bytes(), pool);
        fused.prefix = pool.since(start);

        let start = pool.len;
        self.escape(rules.close.as_bytes(), pool);
        pool.repeat(self.suffix);
        fused.suffix = pool.since(start);

        let mut notable = (rules.notable[1] as u128) << 64 | rules.notable[0] as u128;
        while notable != 0 {
            let byte = notable.trailing_zeros() as usize;
            fused.records[byte] = match rules.action(&[byte as u8]).0 {
                Action::Keep => self.records[byte],
                Action::Refuse => Record::Refused,
                Action::Replace(replacement) => self.escape(replacement.bytes(), pool),
            };
            notable &= notable - 1;
        }
        fused
    }

    /// Adds `text`, escaped, to the pool. No layer refuses another's quotes.
    const fn escape(&self, mut text: &[u8], pool: &mut Pool<'_>) -> Record {
        let start = pool.len;
        while let [byte, rest @ ..] = text {
            match self.records[*byte as usize] {
                Record::Kept => pool.push(*byte),
                Record::Refused => return Record::Refused,
                Record::Replaced(entry) => pool.repeat(entry),
            }
            text = rest;
        }
        Record::Replaced(pool.since(start))
    }
}

/// The parameters `POOL` and `TABLES` of `Shared`.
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
