//! Reads Fluent's `.ftl` files.
//!
//! `scan` cuts a file into values, fluent-syntax parses each, and `lower` makes a `pattern` of it.
//! A locale's patterns are its `definitions`. Once all locales have theirs, `inline` and `select`
//! write each pattern's references out, which they look up in the `library`.

mod definitions;
mod inline;
mod junk;
mod library;
mod limits;
mod lower;
mod pattern;
mod scan;
mod scope;
mod select;

use std::sync::Arc;

use slashfmt_runtime::__compiler::locale::{PluralRule, Tag};

use self::definitions::{Definition, Definitions};
use self::inline::Inliner;
use self::library::Resources;
use self::limits::{GROWTH, SHARED_GROWTH};
use super::contents::{Contents, Listing};
use super::decode::document;
use super::folder::Folder;
use super::listing::LocaleFiles;
use crate::fallback::chains;
use crate::model::{Document, Entry, Finding, Findings, Locale, Message};
use crate::options::{Options, Syntax};

/// The messages of every locale.
pub fn read(
    folder: &dyn Folder,
    listed: &[LocaleFiles],
    source: Option<usize>,
    options: &Options,
    findings: &mut Findings,
) -> Listing {
    let locales: Vec<Locale> = listed
        .iter()
        .map(|files| Locale { plural_tag: plural_tag(files.tag), ..files.locale() })
        .collect();
    let (mut library, mut contents) = (Vec::new(), Vec::new());
    for (files, Locale { tag, plural_tag, .. }) in listed.iter().zip(&locales) {
        let mut own = Contents::default();
        let definitions = definitions(folder, files, &mut own, findings);
        library.push(Resources {
            tag: *tag,
            plural_tag: *plural_tag,
            definitions,
            chain: Vec::new(),
        });
        contents.push(own);
    }
    match source.filter(|&source| !contents[source].is_partial) {
        Some(source) => inline_all(&mut library, source, options.isolate, &mut contents),
        // Without the whole source, a good reference could seem to lead nowhere.
        None => {
            for (resources, contents) in library.iter().zip(&mut contents) {
                for definition in &resources.definitions.list {
                    let fault = definition.pattern.as_ref().err();
                    contents
                        .faults
                        .extend(fault.map(|fault| placed(definition, Finding::clone(fault))));
                }
            }
        }
    }
    Listing { locales, contents, source, syntax: Syntax::Fluent }
}

/// As in fluent-bundle, a language that CLDR lacks counts as English does.
fn plural_tag(tag: Tag) -> Tag {
    if PluralRule::of(&tag).is_some() { tag } else { Tag::parse("en").unwrap_or(tag) }
}

/// What a locale's files define.
fn definitions(
    folder: &dyn Folder,
    locale: &LocaleFiles,
    contents: &mut Contents,
    findings: &mut Findings,
) -> Definitions {
    let (tag, mut definitions) = (locale.tag.to_string(), Definitions::default());
    for file in &locale.files {
        let Some(document) = document(folder, file, Some(&tag), findings) else {
            contents.is_partial = true;
            continue;
        };
        match definitions.add(&document) {
            Ok(strays) => {
                contents.faults.extend(strays.into_iter().map(|fault| (document.clone(), fault)))
            }
            Err(too_many) => {
                findings.add(&document, Some(&tag), vec![too_many]);
                contents.is_partial = true;
                return Definitions::default();
            }
        }
    }
    definitions
}

/// Adds each locale's entries to its `contents`.
fn inline_all(library: &mut [Resources], source: usize, isolate: bool, contents: &mut [Contents]) {
    let fallbacks = chains(library.iter().map(|resources| resources.tag), source);
    for (own, (resources, fallbacks)) in library.iter_mut().zip(fallbacks).enumerate() {
        resources.chain =
            [own].into_iter().chain(fallbacks.into_iter().filter(|&other| other != own)).collect();
    }
    // The source goes first, so that no translation can use up what it needs.
    let mut shared_growth = SHARED_GROWTH;
    for index in [source].into_iter().chain((0..library.len()).filter(|&index| index != source)) {
        let (home, contents) = (&library[index], &mut contents[index]);
        let growth = GROWTH.saturating_mul(home.definitions.size).saturating_add(shared_growth);
        let mut inliner = Inliner::new(library, home, isolate, growth);
        for definition in &home.definitions.list {
            match inliner.message(definition) {
                // A term is tried for its faults alone.
                Ok(_) if definition.is_term() => {}
                Err(fault) if definition.is_term() => {
                    contents.faults.push(placed(definition, fault))
                }
                message => contents.entries.push(entry(definition, message, index == source)),
            }
        }
        shared_growth = shared_growth.min(inliner.growth_left);
    }
}

fn placed(definition: &Definition, fault: Finding) -> (Arc<Document>, Finding) {
    (definition.document.clone(), Finding { key: Some(definition.key.clone()), ..fault })
}

fn entry(definition: &Definition, message: Result<Message, Finding>, is_source: bool) -> Entry {
    let Definition { key, document, span, .. } = definition;
    let (message, findings) = match message {
        Ok(message) if is_source => {
            (Message { written: document.text[message.span.range()].into(), ..message }, Vec::new())
        }
        Ok(message) => (message, Vec::new()),
        Err(fault) => (Message { span: *span, is_broken: true, ..Message::default() }, vec![fault]),
    };
    Entry { key: key.to_string(), document: document.clone(), span: *span, message, findings }
}
