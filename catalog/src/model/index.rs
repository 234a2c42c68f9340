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
            Some(table) => table.candidates(name).find(|&at| name_of(&items[at]) == name),
            None => items.iter().position(|item| name_of(item) == name),
        }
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
            items[table.len..].iter().chain([&item]).for_each(|item| table.push(name_of(item)));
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
    /// The positions whose names have the same hash as `name`.
    fn candidates(&self, name: &str) -> impl Iterator<Item = usize> {
        let hash = self.hasher.hash_one(name) as u32;
        (self.probe(hash).map(|at| self.slots[at]).take_while(|&(_, number)| number != 0))
            .filter(move |&(other, _)| other == hash)
            .map(|(_, number)| number as usize - 1)
    }

    /// Gives `name` the next position.
    fn push(&mut self, name: &str) {
        self.len += 1;
        if 2 * self.len > self.slots.len() {
            let larger = vec![(0, 0); (4 * self.len).next_power_of_two()];
            let old = std::mem::replace(&mut self.slots, larger);
            old.into_iter().filter(|&(_, number)| number != 0).for_each(|slot| self.store(slot));
        }
        let number = u32::try_from(self.len).expect("the limits on files allow far fewer keys");
        self.store((self.hasher.hash_one(name) as u32, number));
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
