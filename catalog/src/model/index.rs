//! Finding an item of a list by its name.

use std::hash::{BuildHasher, RandomState};

/// The most items that are searched one by one.
const SHORT: usize = 8;

/// Finds the items of a list by name. A dotted key makes many lists of one item, so to save memory
/// a short list gets no hash table and no spare capacity.
#[derive(Debug, Default)]
pub(crate) struct NameIndex(Option<Box<PositionTable>>);

impl NameIndex {
    pub(crate) fn find<T>(
        &self,
        name: &str,
        items: &[T],
        name_of: fn(&T) -> &str,
    ) -> Option<usize> {
        match &self.0 {
            Some(table) => {
                table.candidates(table.hash(name)).find(|&at| name_of(&items[at]) == name)
            }
            None => items.iter().position(|item| name_of(item) == name),
        }
    }

    /// The position of the item `name`, which `make` gives if there is none yet.
    pub(crate) fn find_or_push<T>(
        &mut self,
        name: &str,
        items: &mut Vec<T>,
        name_of: fn(&T) -> &str,
        make: impl FnOnce() -> T,
    ) -> usize {
        let Some(table) = &mut self.0 else {
            let found = self.find(name, items, name_of);
            return found.unwrap_or_else(|| self.push(items, make(), name_of));
        };
        let hash = table.hash(name);
        let found = table.candidates(hash).find(|&at| name_of(&items[at]) == name);
        found.unwrap_or_else(|| {
            table.push(hash);
            items.push(make());
            items.len() - 1
        })
    }

    /// Adds an item whose name is new, and gives its position.
    pub(crate) fn push<T>(
        &mut self,
        items: &mut Vec<T>,
        item: T,
        name_of: fn(&T) -> &str,
    ) -> usize {
        let position = items.len();
        if position < SHORT {
            items.reserve_exact(1);
        } else {
            let table = self.0.get_or_insert_default();
            table.reserve(items.capacity());
            for item in items[table.len..].iter().chain([&item]) {
                table.push(table.hash(name_of(item)));
            }
        }
        items.push(item);
        position
    }
}

/// A hash table of positions, with linear probing and at most half full.
///
/// A `HashMap` would need its own copy of each name, and would hash them all again as it grows.
#[derive(Debug, Default)]
struct PositionTable {
    /// The names come from files, so the hash is one that they can't be chosen to defeat.
    hasher: RandomState,
    /// The hash of a name, and its position plus one. A free slot has zeros.
    slots: Vec<(u32, u32)>,
    len: usize,
}

impl PositionTable {
    fn hash(&self, name: &str) -> u32 {
        self.hasher.hash_one(name) as u32
    }

    /// The positions whose names have this `hash`.
    fn candidates(&self, hash: u32) -> impl Iterator<Item = usize> {
        (self.probe(hash).map(|at| self.slots[at]).take_while(|&(_, number)| number != 0))
            .filter(move |&(other, _)| other == hash)
            .map(|(_, number)| number as usize - 1)
    }

    /// Gives the name with this `hash` the next position.
    fn push(&mut self, hash: u32) {
        self.len += 1;
        self.reserve(self.len);
        let number = u32::try_from(self.len).expect("the limits on files allow far fewer keys");
        self.store((hash, number));
    }

    /// Makes room for `len` names in all.
    fn reserve(&mut self, len: usize) {
        if 2 * len > self.slots.len() {
            let larger = vec![(0, 0); (2 * len).next_power_of_two()];
            let old = std::mem::replace(&mut self.slots, larger);
            old.into_iter().filter(|&(_, number)| number != 0).for_each(|slot| self.store(slot));
        }
    }

    fn store(&mut self, slot: (u32, u32)) {
        let free = self.probe(slot.0).find(|&at| self.slots[at].1 == 0);
        self.slots[free.expect("half of the slots are free")] = slot;
    }

    /// Every slot, from the one where `hash` belongs.
    fn probe(&self, hash: u32) -> impl Iterator<Item = usize> + use<> {
        let len = self.slots.len();
        (0..len).map(move |step| (hash as usize).wrapping_add(step) & (len - 1))
    }
}
