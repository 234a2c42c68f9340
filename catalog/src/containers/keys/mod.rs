//! Reads TOML, JSON and YAML files whose keys are messages and namespaces.
//!
//! A file's keys become a `tree`. In the `source`, its `shape` decides whether a table is a plural
//! or a namespace, which `namespace` keeps for each `translation` to follow. A `reader` makes a
//! message of each text, and of each plural's `table`.

mod namespace;
mod reader;
mod shape;
mod source;
mod table;
mod translation;
mod tree;

pub use tree::duplicate;

use namespace::Namespace;
use reader::KeyReader;
use tree::Tree;

use super::receiver::{Receiver, Role};
use super::value::{FileEntry, FileValue};
use super::{decode, parse};
use crate::folder::{Folder, LocaleFiles};
use crate::limits::{MAX_DEPTH, MAX_PREFIX};
use crate::model::CategoryCounts;
use crate::options::{Options, Syntax};
use crate::syntaxes::TextReader;

/// A folder's files. They are parsed one at a time, when their locale is read.
#[derive(Default)]
pub struct KeyFiles {
    locales: Vec<LocaleFiles>,
    /// The source's keys.
    root: Namespace,
}

impl KeyFiles {
    /// Other files, for the same source.
    pub fn with_files(self, locales: Vec<LocaleFiles>) -> Self {
        Self { locales, ..self }
    }

    pub fn read(
        &mut self,
        folder: &dyn Folder,
        options: &Options,
        index: usize,
        role: Role<'_>,
        out: &mut dyn Receiver,
    ) -> bool {
        let (locale, is_source) = (&self.locales[index], role.is_source());
        let (tag, usage) = (locale.tag.to_string(), CategoryCounts::of(&locale.locale()));
        let mut whole = 0;
        for file in &locale.files {
            let document = decode::document(folder, file, Some(&tag), out.findings());
            let (Some(document), Some(parse)) = (&document, parse::parser(file.format)) else {
                continue;
            };
            let mut faults = Vec::new();
            let mut entries = parse(&document.text, &mut faults);
            if options.syntax == Syntax::Icu {
                entries.iter_mut().flatten().for_each(take_default_message);
            }
            if let Some(entries) = entries.as_mut().filter(|_| options.keys.is_some()) {
                retain_keys(entries, "", options);
            }
            let tree = entries.map(|entries| Tree::new(entries, is_source, &mut faults));
            out.file_findings(document, faults);
            let Some(tree) = tree else { continue };
            let texts = TextReader { options, is_source };
            let (format, found) = (file.format, Vec::new());
            let mut reader = KeyReader { texts, usage: &usage, format, document, found, out };
            match role {
                Role::Source => reader.source(&tree, None, &mut self.root),
                Role::Translation(source) => {
                    reader.translation(source, &self.root, &tree, locale.tag)
                }
                Role::Unchecked => {}
            }
            if !is_source {
                // Only the source's keys are kept.
                out.findings().refund(document.parsing_weight);
            }
            whole += 1;
        }
        whole == locale.files.len()
    }
}

/// `formatjs extract` writes a message as a table, with its text in `defaultMessage`. The other keys
/// there, such as `description`, are for translators.
fn take_default_message(entry: &mut FileEntry<'_>) {
    if let FileValue::Table(inner) = &mut entry.value
        && let Some(at) = inner.iter().position(|it| it.key == "defaultMessage")
        && inner.iter().all(|it| DESCRIPTOR.contains(&&*it.key))
        && inner.iter().filter(|it| it.key == "defaultMessage").count() == 1
    {
        entry.value = inner.swap_remove(at).value;
    }
}

/// The keys of such a table. Those from `file` on come from `--extract-source-location`.
const DESCRIPTOR: [&str; 9] =
    ["defaultMessage", "description", "id", "meta", "file", "line", "col", "start", "end"];

/// Drops what the option `keys` leaves out, so that its shape can't be a fault.
fn retain_keys(entries: &mut Vec<FileEntry<'_>>, prefix: &str, options: &Options) {
    entries.retain_mut(|entry| {
        let key = format!("{prefix}{}", entry.key);
        // An arm may be written as a part of a dotted key.
        let mut ends = key.match_indices('.').map(|(at, _)| at).take(MAX_DEPTH);
        if options.has_key(&key) || ends.any(|end| options.has_key(&key[..end])) {
            return true;
        }
        let FileValue::Table(inner) = &mut entry.value else { return false };
        key.len() > MAX_PREFIX || {
            retain_keys(inner, &(key + "."), options);
            !inner.is_empty()
        }
    });
}
