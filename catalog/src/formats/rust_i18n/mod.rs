//! Reads the files of rust-i18n: YAML, JSON or TOML, at any depth of the folder.
//!
//! `layout` finds the texts of a file, `text` reads each, and `locales` gathers them.

mod layout;
mod locales;
mod text;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use layout::{FoundText, LayoutWalk};
use locales::RustI18nLocales;
use slashfmt_locale::Tag;

use super::contents::Listing;
use super::file::{File, FileFormat};
use super::folder::Folder;
use super::limits::{MAX_MESSAGES, too_many_messages};
use super::listing::{find_source, tag_of};
use super::value::{self, FileValue};
use super::walk::{self, is_named_as_locale};
use super::{decode, parse};
use crate::model::{CatalogFinding, Code, Document, Findings, MessageEntry, MessagePart, Span};
use crate::options::{Options, Syntax};
use crate::words::quoted;

/// The messages of every locale, or `None` if the folder can't be listed.
pub fn read(folder: &dyn Folder, options: &Options, findings: &mut Findings) -> Option<Listing> {
    let source = Tag::parse(&options.source);
    let mut reader = RustI18nReader {
        source,
        locales: RustI18nLocales::default(),
        keys: Vec::new(),
        has_lost_file: false,
    };
    for file in walk::files(folder, options, findings)? {
        match file {
            Ok(file) => reader.file(folder, &file, findings),
            Err(fault) => findings.push(fault),
        }
    }
    // A key with no source text must not replace the compiled text with itself.
    if !options.is_overlay {
        reader.add_own_texts();
    }
    reader.locales.find_slips(findings);

    let mut list = reader.locales.list;
    list.sort_by_cached_key(|gathered| gathered.locale.tag.to_string());
    let (locales, mut contents): (Vec<_>, Vec<_>) =
        list.into_iter().map(|gathered| (gathered.locale, gathered.contents)).unzip();
    // A missing source would only be a consequence of the unreadable file, so it is not reported.
    let mut echo = Findings::new(false);
    let source = find_source(
        folder,
        &locales,
        options,
        if reader.has_lost_file { &mut echo } else { findings },
    );
    for (index, contents) in contents.iter_mut().enumerate() {
        locales::drop_repeats(&mut contents.entries);
        contents.is_partial |= reader.has_lost_file && Some(index) != source;
    }
    Some(Listing { locales, contents, source, syntax: Syntax::RustI18n })
}

struct RustI18nReader {
    source: Option<Tag>,
    locales: RustI18nLocales,
    /// The keys of `_version: 2`, each with its file and span, and whether that span holds the
    /// whole key.
    keys: Vec<(String, Arc<Document>, Span, bool)>,
    /// Whether a file that may hold any locale could not be read.
    has_lost_file: bool,
}

impl RustI18nReader {
    fn file(&mut self, folder: &dyn Folder, file: &File, findings: &mut Findings) {
        if file.format == FileFormat::Fluent {
            let title =
                format!("`{}` is Fluent, which rust-i18n's syntax does not go with", file.path);
            let help = "remove the option `syntax`, or move the file out of the folder";
            return findings.push(file.refuse(title, help.to_owned()));
        }
        // As in `de.yml` and `errors.de.yml`.
        let name = file.stem_and_extension().0.rsplit('.').next().unwrap_or_default();
        let named = Tag::parse_name(name).filter(|_| is_named_as_locale(name));
        let locale = named.map(|tag| tag.to_string());
        let mut faults = Vec::new();
        let is_whole =
            decode::document(folder, file, locale.as_deref(), findings).and_then(|document| {
                let outcome = self.document(&document, file, name, &mut faults);
                let (unplaced, placed) =
                    faults.into_iter().partition(|fault: &CatalogFinding| fault.file.is_some());
                findings.add(&document, locale.as_deref(), placed);
                Vec::into_iter(unplaced).for_each(|fault| findings.push(fault));
                outcome
            });
        match (is_whole, named) {
            (Some(()), _) => {}
            (None, Some(tag)) => {
                let index = self.locales.add(tag, &file.name);
                self.locales.list[index].contents.is_partial = true;
            }
            (None, None) => self.has_lost_file = true,
        }
    }

    /// Adds the texts of a file whose name ends in `name`. `None` if some of them are lost.
    fn document(
        &mut self,
        document: &Arc<Document>,
        file: &File,
        name: &str,
        faults: &mut Vec<CatalogFinding>,
    ) -> Option<()> {
        let mut entries = parse::entries(&document.text, file.format, faults)?;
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
    ) -> Result<Tag, CatalogFinding> {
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
        faults: &mut Vec<CatalogFinding>,
    ) -> Option<usize> {
        let Some(tag) = Tag::parse_name(name).filter(|tag| tag.unknown_script().is_none()) else {
            let title =
                format!("{} stands in the place of a locale, but is no language tag", quoted(name));
            let help =
                "write a tag such as `de` or `pt-BR`; if it is a key, put the locales below it";
            faults.push(CatalogFinding::new(Code::BadKey, title, span, help));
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
        faults: &mut Vec<CatalogFinding>,
    ) -> Option<()> {
        if is_null && Some(index) != source {
            return Some(());
        }
        let (span, contents) = (Span::from(key_span), &mut self.locales.list[index].contents);
        if contents.entries.len() == MAX_MESSAGES {
            faults.push(too_many_messages(span));
            contents.is_partial = true;
            return None;
        }
        let mut message = text::read(&text.content, text.span.into());
        if Some(index) == source {
            message.written = text.content.into();
        } else if locale.is_some() && self.keys.last().is_none_or(|(last, ..)| last != key) {
            self.keys.push((key.to_owned(), document.clone(), span, is_flat));
        }
        if contents.entries.is_empty() {
            contents.entries.reserve_exact(1);
        }
        let (key, document) = (key.to_owned(), document.clone());
        contents.entries.push(MessageEntry { key, document, span, message, findings: Vec::new() });
        Some(())
    }

    /// In `_version: 2`, a key that has no text for the source is its own text. This adds those.
    fn add_own_texts(&mut self) {
        let Some(source) = self.source.and_then(|source| self.locales.find(source)) else { return };
        let entries = &mut self.locales.list[source].contents.entries;
        let mut known: HashSet<&str> = entries.iter().map(|entry| &*entry.key).collect();
        let mut own = Vec::new();
        for (key, document, span, is_flat) in
            self.keys.iter().filter(|(key, ..)| known.insert(key)).take(MAX_MESSAGES + 1)
        {
            let mut message = text::read(key, *span);
            message.written = key.as_str().into();
            if !is_flat {
                message.walk_mut(&mut |part| {
                    if let MessagePart::Argument(argument) = part {
                        argument.span = *span;
                    }
                });
            }
            let (key, document) = (key.clone(), document.clone());
            own.push(MessageEntry { key, document, span: *span, message, findings: Vec::new() });
        }
        entries.append(&mut own);
    }
}
