//! The list of a catalog's keys, for finding a message at run time.
//!
//! It is one string in the terms of `layout`. For each message, in the order of the tables, it has
//! `text is_html count text…`: the key, and then the names of its parameters.

use super::read::TableCursor;
use super::write::TableWriter;

/// One message's entry.
#[derive(Clone, Copy, Debug)]
pub struct Key<'a> {
    /// The whole key.
    pub name: &'a str,
    /// Whether the message is HTML.
    pub is_html: bool,
    count: usize,
    parameters: TableCursor<'a>,
}

impl<'a> Key<'a> {
    /// The names of the arguments, in the order in which the message takes them. A numbered one is
    /// named `1`, `2` and so on.
    pub fn parameters(self) -> impl ExactSizeIterator<Item = &'a str> {
        let mut cursor = self.parameters;
        (0..self.count).map(move |_| cursor.text())
    }
}

/// The entries of `list`.
pub fn keys(list: &str) -> impl Iterator<Item = Key<'_>> {
    let mut cursor = TableCursor { table: list, at: 0 };
    core::iter::from_fn(move || {
        let name = (cursor.at < list.len()).then(|| cursor.text())?;
        let (is_html, count) = (cursor.number() != 0, cursor.number());
        let key = Key { name, is_html, count, parameters: cursor };
        for _ in 0..count {
            cursor.text();
        }
        Some(key)
    })
}

/// Appends an entry to a list.
pub fn write_key(out: &mut TableWriter<'_>, name: &str, is_html: bool, parameters: &[&str]) {
    out.text(name);
    out.number(is_html.into());
    out.number(parameters.len());
    parameters.iter().for_each(|parameter| out.text(parameter));
}
