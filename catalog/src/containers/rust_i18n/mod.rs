//! Reads the files of rust-i18n: YAML, JSON or TOML, at any depth of the folder.
//!
//! `layout` finds the texts of a file, and `locales` gathers them.

mod layout;
mod locales;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use layout::{FoundText, LayoutWalk};
use locales::{Gathered, RustI18nLocales};
use slashfmt_locale::Tag;

use super::parse::KeyParser;
use super::receiver::{Receiver, Role};
use super::value::{self, FileValue};
use super::{decode, parse, wrapped};
use crate::folder;
use crate::folder::File;
use crate::folder::Folder;
use crate::folder::{find_source, tag_of};
use crate::limits::{MAX_ENTRIES, MAX_MESSAGES, too_many_messages};
use crate::meaning::is_named_as_locale;
use crate::model::{
    Code, Document, Finding, Findings, FolderLocale, MessageEntry, MessagePart, SourceLocale, Span,
};
use crate::options::Options;
use crate::syntaxes::TextReader;
use crate::words::quoted;

/// The messages of every locale, in the order of their tags. Any file may add to any locale, so all
/// are parsed first.
pub struct RustI18nFiles(Vec<LocaleEntries>);

struct LocaleEntries {
    tag: Tag,
    entries: Vec<MessageEntry>,
    is_partial: bool,
}

impl RustI18nFiles {
    /// The folder's messages, its locales and the index of its source, or `None` if it can't be listed.
    pub fn new(
        folder: &dyn Folder,
        options: &Options,
        findings: &mut Findings,
    ) -> Option<(Self, Vec<FolderLocale>, Option<usize>)> {
        let mut reader = RustI18nReader {
            options,
            source: Tag::parse(&options.source),
            locales: RustI18nLocales::default(),
            keys: Vec::new(),
            has_lost_file: false,
            weight: 0,
        };
        for file in folder::files(folder, options, findings)? {
            match file {
                Ok(file) => reader.file(folder, &file, findings),
                Err(fault) => findings.push(fault),
            }
        }
        // Each message is counted again when it is handed over.
        findings.refund(reader.weight);
        // A key with no source text must not replace the compiled text with itself.
        if !options.is_overlay {
            reader.add_own_texts();
        }
        reader.locales.find_slips(findings);
        let mut list = reader.locales.list;
        list.sort_by_cached_key(|gathered| gathered.locale.tag.to_string());
        let split = |Gathered { locale, entries, is_partial, .. }: Gathered| {
            (LocaleEntries { tag: locale.tag, entries, is_partial }, locale)
        };
        let (mut files, locales): (Vec<_>, Vec<_>) = list.into_iter().map(split).unzip();
        // A missing source would only be a consequence of the unreadable file, so it is not reported.
        let mut echo = Findings::new(false);
        let findings = if reader.has_lost_file { &mut echo } else { findings };
        let source = find_source(folder, &locales, options, findings);
        for (index, gathered) in files.iter_mut().enumerate() {
            gathered.is_partial |= reader.has_lost_file && Some(index) != source;
        }
        Some((Self(files), locales, source))
    }

    pub fn read(&mut self, index: usize, role: Role<'_>, out: &mut dyn Receiver) -> bool {
        let gathered = &mut self.0[index];
        let mut entries = std::mem::take(&mut gathered.entries);
        locales::drop_repeats(&mut entries);
        if let Role::Translation(source) = role {
            for file in entries.chunk_by(|a, b| Arc::ptr_eq(&a.document, &b.document)) {
                if let Some(root) = wrapper(file, gathered.tag, source) {
                    wrapped::report(&file[0].document, root, file[0].span, out);
                }
            }
        }
        for entry in entries {
            out.entry(entry);
        }
        !gathered.is_partial
    }
}

/// The locale's name, if all the keys of a `file` start with it.
fn wrapper<'a>(file: &'a [MessageEntry], own: Tag, source: &SourceLocale) -> Option<&'a str> {
    let (root, _) = file[0].key.split_once('.')?;
    let is_known = |key: &str| source.find(key).is_some();
    let inner = || file.iter().map(|entry| entry.key.strip_prefix(root)?.strip_prefix('.'));
    let is_wrapped = wrapped::is_locale(root, own, || true)
        && inner().all(|key| key.is_some())
        && inner().flatten().any(is_known)
        && !file.iter().any(|entry| is_known(&entry.key));
    is_wrapped.then_some(root)
}

struct RustI18nReader<'a> {
    options: &'a Options,
    source: Option<Tag>,
    locales: RustI18nLocales,
    /// The keys of `_version: 2`, each with its file and span, and whether that span holds the
    /// whole key.
    keys: Vec<(String, Arc<Document>, Span, bool)>,
    /// Whether a file that may hold any locale could not be read.
    has_lost_file: bool,
    /// The memory that the messages take so far.
    weight: usize,
}

impl RustI18nReader<'_> {
    fn file(&mut self, folder: &dyn Folder, file: &File, findings: &mut Findings) {
        let Some(parse) = parse::parser(file.format) else {
            let title =
                format!("`{}` is Fluent, which rust-i18n's syntax does not go with", file.path);
            let help = "remove the option `syntax`, or move the file out of the folder";
            return findings.push(file.refuse(title, help.to_owned()));
        };
        // As in `de.yml` and `errors.de.yml`.
        let name = file.stem_and_extension().0.rsplit('.').next().unwrap_or_default();
        let named = Tag::parse_name(name).filter(|_| is_named_as_locale(name));
        let locale = named.map(|tag| tag.to_string());
        let mut faults = Vec::new();
        let is_whole =
            decode::document(folder, file, locale.as_deref(), findings).and_then(|document| {
                let before = self.weight;
                let outcome = self.document(&document, (file, parse), name, &mut faults);
                findings.refund(document.parsing_weight);
                findings.spend(self.weight - before, &file.path);
                let (unplaced, placed) =
                    faults.into_iter().partition(|fault: &Finding| fault.file.is_some());
                findings.add(&document, locale.as_deref(), placed);
                Vec::into_iter(unplaced).for_each(|fault| findings.push(fault));
                outcome
            });
        match (is_whole, named) {
            (Some(()), _) => {}
            (None, Some(tag)) => {
                let index = self.locales.add(tag, &file.name);
                self.locales.list[index].is_partial = true;
            }
            (None, None) => self.has_lost_file = true,
        }
    }

    /// Adds the texts of a file whose name ends in `name`. `None` if some of them are lost.
    fn document(
        &mut self,
        document: &Arc<Document>,
        (file, parse): (&File, KeyParser),
        name: &str,
        faults: &mut Vec<Finding>,
    ) -> Option<()> {
        let mut entries = parse(&document.text, faults)?;
        let has_all_locales = layout::has_all_locales(&document.text, &mut entries)
            .map_err(|fault| faults.push(*fault))
            .ok()?;
        let own = if has_all_locales {
            // A key may be its own source text, so this file belongs to the source even if no key
            // names it.
            if let Some(source) = self.source {
                self.locales.add(source, &file.name);
            }
            None
        } else {
            let tag =
                self.own_tag(file, name, &entries).map_err(|fault| faults.push(fault)).ok()?;
            Some(self.locales.add(tag, &file.name))
        };
        let source = self.source.and_then(|source| self.locales.find(source));
        let mut indices: HashMap<String, Option<usize>> = HashMap::new();
        LayoutWalk::new(&document.text, has_all_locales, faults).table(
            entries,
            None,
            &mut |found, faults| {
                let index = match &found.locale {
                    Some((name, span)) => match indices.get(*name) {
                        Some(&index) => index,
                        None if self.locales.list.len().max(indices.len()) >= MAX_ENTRIES => {
                            let title = "the catalog has more than 100,000 locales";
                            let help = "check that each key's locales stand directly below it";
                            faults.push(Finding::new(Code::Limit, title, span.clone(), help));
                            return None;
                        }
                        None => {
                            let index =
                                self.named(name, span.clone().into(), document, file, faults);
                            *indices.entry((*name).to_owned()).or_insert(index)
                        }
                    },
                    None => own,
                };
                index.map_or(Some(()), |index| self.add(found, index, source, document, faults))
            },
        )
    }

    /// The locale of a file that holds one.
    fn own_tag(
        &self,
        file: &File,
        name: &str,
        entries: &[value::FileEntry<'_>],
    ) -> Result<Tag, Finding> {
        let (path, extension) = (&file.path, file.stem_and_extension().1);
        if !is_named_as_locale(name) {
            let is_source = |entry: &value::FileEntry<'_>| {
                self.source.is_some() && Tag::parse(&entry.key) == self.source
            };
            if entries.first().is_some_and(
                |first| matches!(&first.value, FileValue::Table(inner) if inner.iter().any(is_source)),
            ) {
                let title = format!("`{path}` has locales under its keys, but no `_version`");
                return Err(file.refuse(title, "start it with `_version: 2`".to_owned()));
            }
            if let Some(folder) =
                file.name.rsplit('/').skip(1).find(|part| is_named_as_locale(part))
            {
                let title = format!(
                    "rust-i18n takes the locale of `{path}` from its name, not from its folder"
                );
                return Err(
                    file.refuse(title, format!("rename it to `{name}.{folder}.{extension}`"))
                );
            }
        }
        tag_of(file, name)
    }

    /// The index of the locale that a key names.
    fn named(
        &mut self,
        name: &str,
        span: Span,
        document: &Arc<Document>,
        file: &File,
        faults: &mut Vec<Finding>,
    ) -> Option<usize> {
        let Some(tag) = Tag::parse_name(name).filter(|tag| tag.unknown_script().is_none()) else {
            let title =
                format!("{} stands in the place of a locale, but is no language tag", quoted(name));
            let help =
                "write a tag such as `de` or `pt-BR`; if it is a key, put the locales below it";
            faults.push(Finding::new(Code::BadKey, title, span, help));
            return None;
        };
        let index = self.locales.add(tag, &file.name);
        self.locales.list[index].first_named.get_or_insert_with(|| (document.clone(), span));
        Some(index)
    }

    fn add(
        &mut self,
        FoundText { key, key_span, is_flat, locale, text, is_null }: FoundText<'_, '_>,
        index: usize,
        source: Option<usize>,
        document: &Arc<Document>,
        faults: &mut Vec<Finding>,
    ) -> Option<()> {
        if is_null && Some(index) != source {
            return Some(());
        }
        let (span, gathered) = (Span::from(key_span), &mut self.locales.list[index]);
        if gathered.entries.len() == MAX_MESSAGES {
            faults.push(too_many_messages(span));
            gathered.is_partial = true;
            return None;
        }
        let (texts, mut findings) =
            (TextReader { options: self.options, is_source: Some(index) == source }, Vec::new());
        let message = texts.read(&key, (&text.content, text.span.into()), &mut findings);
        if !texts.is_source
            && locale.is_some()
            && self.keys.last().is_none_or(|(last, ..)| last != key)
        {
            self.keys.push((key.to_owned(), document.clone(), span, is_flat));
        }
        if gathered.entries.is_empty() {
            gathered.entries.reserve_exact(1);
        }
        let (key, document) = (Arc::<str>::from(key), document.clone());
        self.weight +=
            message.weight() + size_of::<MessageEntry>() + key.len() + size_of_val(&*findings);
        gathered.entries.push(MessageEntry { key, document, span, message, findings });
        Some(())
    }

    /// In `_version: 2`, a key that has no text for the source is its own text. This adds those.
    fn add_own_texts(&mut self) {
        let Some(source) = self.source.and_then(|source| self.locales.find(source)) else { return };
        let entries = &mut self.locales.list[source].entries;
        let mut known: HashSet<&str> = entries.iter().map(|entry| &*entry.key).collect();
        let mut own = Vec::new();
        for (key, document, span, is_flat) in
            self.keys.iter().filter(|(key, ..)| known.insert(key)).take(MAX_MESSAGES + 1)
        {
            let (texts, mut findings) =
                (TextReader { options: self.options, is_source: true }, Vec::new());
            let mut message = texts.read(key, (key, *span), &mut findings);
            if !is_flat {
                message.walk_mut(&mut |part| {
                    if let MessagePart::Argument(argument) = part {
                        argument.span = *span;
                    }
                });
            }
            let (key, document) = (key.as_str().into(), document.clone());
            own.push(MessageEntry { key, document, span: *span, message, findings });
        }
        entries.append(&mut own);
    }
}
