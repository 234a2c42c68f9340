//! Reads the files of i18next, in any format that holds a tree of keys.
//!
//! Each file in a locale's folder is a namespace. `define` goes through its keys, `plurals` gathers
//! the forms of each message, and `text` parses them into the patterns of `linked`.

mod define;
mod plurals;
mod text;

use self::define::{DEFAULT_NAMESPACE, I18nextFile};
use super::linked::{Definitions, LinkedFiles, Resources};
use super::{decode, parse};
use crate::folder::{File, Folder, LocaleFiles};
use crate::model::{CategoryCounts, Findings, FolderLocale};
use crate::options::Options;

/// Parses the locales' files. `source` is the index of the source locale.
pub fn read(
    (folder, options): (&dyn Folder, &Options),
    (listed, source): (&[LocaleFiles], Option<usize>),
    locales: &mut [FolderLocale],
    base: Option<LinkedFiles>,
    findings: &mut Findings,
) -> LinkedFiles {
    let source = source.filter(|_| base.is_none());
    let mut read = |index: usize, model: Option<&Definitions>| {
        resources(folder, &listed[index].files, &mut locales[index], model, findings)
    };
    let own = source.map(|index| read(index, None));
    let compiled = base.as_ref().and_then(|base| base.library.get(*base.sources.first()?));
    let model = own.as_ref().or(compiled).map(|it| &it.definitions);
    let others = (0..listed.len()).filter(|&index| Some(index) != source);
    let mut library: Vec<Resources> = others.map(|index| read(index, model)).collect();
    source.zip(own).into_iter().for_each(|(index, own)| library.insert(index, own));
    library.push(Resources::shared());
    LinkedFiles::new(library, base, options)
}

fn resources(
    folder: &dyn Folder,
    files: &[File],
    locale: &mut FolderLocale,
    source: Option<&Definitions>,
    findings: &mut Findings,
) -> Resources {
    let (mut own, tag) =
        (Resources { is_fluent: false, ..Resources::of(locale) }, locale.tag.to_string());
    let usage = &CategoryCounts::of(locale);
    let mut files: Vec<(String, &File)> =
        files.iter().map(|file| (i18next_prefix(&file.name), file)).collect();
    // The others' references depend on what the default namespace has.
    files.sort_by_key(|(prefix, _)| !prefix.is_empty());
    for (prefix, file) in &files {
        let is_read = decode::document(folder, file, Some(&tag), findings).and_then(|document| {
            let mut faults = Vec::new();
            let entries =
                parse::parser(file.format).and_then(|parse| parse(&document.text, &mut faults));
            findings.add(&document, Some(&tag), faults);
            I18nextFile { document: &document, prefix, source, usage }
                .define(entries?, &mut own, findings);
            own.definitions.size += document.text.len();
            findings.refund(document.parsing_weight);
            let placeholders =
                document.text.matches("{{").chain(document.text.matches("$t(")).count();
            findings.spend(placeholders * 256, &file.path);
            Some(())
        });
        own.is_partial |= is_read.is_none();
    }
    own
}

/// What the keys of the file `name` start with.
#[must_use]
pub fn i18next_prefix(name: &str) -> String {
    let path = name.split_once('/').and_then(|(_, path)| path.rsplit_once('.'));
    let namespace = path.map(|(stem, _)| stem).filter(|&it| it != DEFAULT_NAMESPACE);
    namespace.map_or_else(String::new, |namespace| format!("{namespace}:"))
}
