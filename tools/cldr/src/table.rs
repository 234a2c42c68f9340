//! Writes the run time's `CldrTable`: sorted records of one width, in one string.

use std::collections::BTreeMap;

use crate::error::Result;

pub type Records = BTreeMap<String, String>;

/// Fills a subtag to its field's width. The run time pads its subtags with the same byte.
pub fn pad(subtag: &str, width: usize) -> String {
    format!("{subtag:.<width$}")
}

pub fn table(name: &str, doc: &str, records: &Records) -> Result<String> {
    let (key, value) = records.first_key_value().ok_or(format!("{name} is empty"))?;
    let widths = (key.len(), value.len());
    if let Some(odd) = records.iter().find(|(key, value)| (key.len(), value.len()) != widths) {
        return Err(format!("{name}: the record {odd:?} has another width").into());
    }
    let records: Vec<String> =
        records.iter().map(|(key, value)| format!("{key}{value} ")).collect();
    let lines: Vec<String> = records.chunks(88 / records[0].len()).map(<[_]>::concat).collect();
    Ok(format!(
        "/// {doc}\npub static {name}: CldrTable<{}, {}> = CldrTable(\nb\"{}\",\n);\n\n",
        widths.0,
        widths.1,
        lines.join("\\\n      "),
    ))
}

/// The index of `item` in `list`, to which it is added if it is new.
pub fn intern<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().position(|known| *known == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}
