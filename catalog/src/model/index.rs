//! Finding an item of a list by its name.

use std::collections::HashMap;

/// The most items that are searched one by one.
const SHORT: usize = 8;

/// Finds the items of a list by name. A dotted key makes many lists of one item, so to save memory
/// a short list gets no hash table and no spare capacity.
#[derive(Debug, Default)]
#[expect(clippy::box_collection, reason = "most lists have no table, and the box is smaller")]
pub(crate) struct NameIndex(Option<Box<HashMap<Box<str>, usize>>>);

impl NameIndex {
    pub(crate) fn find<T>(
        &self,
        name: &str,
        items: &[T],
        name_of: fn(&T) -> &str,
    ) -> Option<usize> {
        match &self.0 {
            Some(table) => table.get(name).copied(),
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
            let table = self.0.get_or_insert_with(|| {
                Box::new(items.iter().map(|item| name_of(item).into()).zip(0..).collect())
            });
            table.insert(name_of(&item).into(), position);
        }
        items.push(item);
        position
    }
}
