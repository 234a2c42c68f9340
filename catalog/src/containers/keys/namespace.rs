//! The tree of the source's keys, which tells a translation's namespaces from its plurals.

use std::sync::Arc;

use crate::model::NameIndex;

/// The keys of one table of the source.
#[derive(Debug, Default)]
pub struct Namespace {
    /// In the order of the file.
    pub items: Vec<Item>,
    index: NameIndex,
}

/// One part of a dotted key. It can be both a message and a namespace, if a file has both `"menu"`
/// and `"menu.open"`.
#[derive(Debug, Default)]
pub struct Item {
    /// As it was written. At the top level it is also the key of the signature, which spares each
    /// translated message a cache miss.
    pub part: Arc<str>,
    /// The index of its signature.
    pub message: Option<usize>,
    /// Whether that message is written as a table of arms, and not as one text.
    pub is_table: bool,
    /// The keys below it.
    pub namespace: Option<Box<Namespace>>,
}

impl Namespace {
    /// The item for `part`, if there is one.
    pub fn get(&self, part: &str) -> Option<&Item> {
        self.index.find(part, &self.items, |item| &item.part).map(|at| &self.items[at])
    }

    /// [`Self::get`], which tries the position `next` first and moves it on. Most files have the
    /// source's order.
    pub fn get_from(&self, next: &mut usize, part: &str) -> Option<&Item> {
        let is_next = self.items.get(*next).is_some_and(|item| *item.part == *part);
        let at =
            if is_next { *next } else { self.index.find(part, &self.items, |item| &item.part)? };
        *next = at + 1;
        Some(&self.items[at])
    }

    /// The item for `part`, which is added if it is new.
    pub fn entry(&mut self, part: &str) -> &mut Item {
        let new = || Item { part: part.into(), ..Item::default() };
        let index = self.index.find_or_push(part, &mut self.items, |item| &item.part, new);
        &mut self.items[index]
    }
}

impl Item {
    /// Appends to `out` the indices of all messages at and below this item.
    pub fn messages(&self, out: &mut Vec<usize>) {
        out.extend(self.message);
        self.namespace.iter().flat_map(|inner| &inner.items).for_each(|item| item.messages(out));
    }
}
