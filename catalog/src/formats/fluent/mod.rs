//! Reads Fluent's `.ftl` files.
//!
//! 1. `scan` cuts a file into values, and the fluent-syntax crate parses each. `junk` words its
//!    errors.
//! 2. `lower` turns each into a `pattern`. A locale's patterns are its `definitions`.
//! 3. Once all locales have theirs, `inline` and `select` replace each reference with the text that
//!    it refers to, which they look up in the `library`.

mod definitions;
mod indented;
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

use slashfmt_locale::{PluralRule, Tag};

use self::definitions::{Definition, Definitions};
use self::inline::Inliner;
use self::library::Resources;
use self::limits::{GROWTH, SHARED_GROWTH};
use super::contents::{Contents, Listing};
use super::decode::document;
use super::folder::Folder;
use super::listing::LocaleFiles;
use crate::fallback::chains;
use crate::model::{
    CatalogFinding, Code, Document, Findings, FolderLocale, MessageEntry, MessageTree,
};
use crate::options::{Options, Syntax};
use crate::words::quoted;

/// The messages of every locale.
pub fn read(
    folder: &dyn Folder,
    listed: &[LocaleFiles],
    source: Option<usize>,
    options: &Options,
    findings: &mut Findings,
) -> Listing {
    let (locales, mut library, mut contents) = resources(folder, listed, findings);
    match source.filter(|&source| !contents[source].is_partial) {
        Some(source) => inline_all(&mut library, source, options.isolate, &mut contents),
        // If the source is incomplete, a valid reference could seem to be undefined. So only syntax
        // errors are reported.
        None => {
            for (resources, contents) in library.iter().zip(&mut contents) {
                for definition in &resources.definitions.list {
                    let fault = definition.pattern.as_ref().err();
                    contents.faults.extend(
                        fault.map(|fault| placed(definition, CatalogFinding::clone(fault))),
                    );
                }
            }
        }
    }
    Listing { locales, contents, source, syntax: Syntax::Fluent }
}

/// The messages of a folder that is loaded on top of the `compiled` files. A reference is looked up
/// in the loaded files of a locale, then in its compiled ones, and then in the next locale.
pub fn read_over(
    (compiled, base): (&dyn Folder, &[LocaleFiles]),
    folder: &dyn Folder,
    listed: &[LocaleFiles],
    options: &Options,
    findings: &mut Findings,
) -> Listing {
    let (locales, mut library, mut contents) = resources(folder, listed, findings);
    library.append(&mut resources(compiled, base, &mut Findings::new(false)).1);
    let tags: Vec<Tag> = library.iter().map(|resources| resources.tag.canonical()).collect();
    let source = Tag::parse(&options.source).map(Tag::canonical);
    let sources: Vec<usize> =
        (0..tags.len()).filter(|&index| Some(tags[index]) == source).collect();
    // Of two equally near locales, `chains` puts the earlier first, which is the loaded one.
    let fallbacks = chains(tags.iter().copied(), sources.first().copied().unwrap_or_default());
    for (own, (resources, fallbacks)) in library.iter_mut().zip(fallbacks).enumerate() {
        let others =
            fallbacks.into_iter().chain(sources.iter().copied()).filter(|&other| other != own);
        resources.chain = [own].into_iter().chain(others).collect();
    }
    (0..listed.len()).for_each(|own| indented::refuse(&mut library, own, &sources));
    inline_each(&library, 0..listed.len(), None, options.isolate, &mut contents);

    for (index, contents) in contents.iter_mut().enumerate() {
        let Some(twin) = (listed.len()..tags.len()).find(|&other| tags[other] == tags[index])
        else {
            continue;
        };
        let text = |term: &Definition| {
            term.pattern
                .as_ref()
                .ok()
                .map(|pattern| term.document.text[pattern.span.range()].to_owned())
        };
        for term in library[index].definitions.list.iter().filter(|definition| definition.is_term())
        {
            let old = library[twin]
                .chain
                .iter()
                .filter(|&&at| at >= listed.len())
                .find_map(|&at| library[at].definitions.get(&term.key));
            if old.is_some_and(|old| text(old) != text(term)) {
                let title = format!(
                    "the program's own texts keep the old {}, which was built into them",
                    quoted(&term.key)
                );
                let notice = CatalogFinding::new(
                    Code::LoadedTerm,
                    title,
                    term.span,
                    "copy the messages that use it into this folder too",
                );
                contents.faults.push(placed(term, notice.fault_if(false)));
            }
        }
    }
    Listing { locales, contents, source: None, syntax: Syntax::Fluent }
}

/// Each locale, what its files define, and what was found in them.
fn resources(
    folder: &dyn Folder,
    listed: &[LocaleFiles],
    findings: &mut Findings,
) -> (Vec<FolderLocale>, Vec<Resources>, Vec<Contents>) {
    let locales: Vec<FolderLocale> = listed
        .iter()
        .map(LocaleFiles::locale)
        .map(|locale| FolderLocale { plural_tag: plural_tag(locale.plural_tag), ..locale })
        .collect();
    let (mut library, mut contents) = (Vec::new(), Vec::new());
    for (files, FolderLocale { tag, plural_tag, .. }) in listed.iter().zip(&locales) {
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
    (locales, library, contents)
}

/// The language whose plural rules apply. As in fluent-bundle, that is English for a language that
/// CLDR lacks.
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
            Err(fault) => {
                findings.add(&document, Some(&tag), vec![fault]);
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
    (0..library.len()).for_each(|own| indented::refuse(library, own, &[source]));
    // The source goes first, so that no translation can use up the shared limit on growth before
    // it.
    let order = [source].into_iter().chain((0..library.len()).filter(|&index| index != source));
    inline_each(library, order, Some(source), isolate, contents);
}

fn inline_each(
    library: &[Resources],
    order: impl Iterator<Item = usize>,
    source: Option<usize>,
    isolate: bool,
    contents: &mut [Contents],
) {
    let mut shared_growth = SHARED_GROWTH;
    for index in order {
        let (home, contents) = (&library[index], &mut contents[index]);
        let growth = GROWTH.saturating_mul(home.definitions.size).saturating_add(shared_growth);
        let mut inliner = Inliner::new(library, home, isolate, growth);
        for definition in &home.definitions.list {
            match inliner.message(definition) {
                // A term is inlined only to find its faults.
                Ok(_) if definition.is_term() => {}
                Err(fault) if definition.is_term() => {
                    contents.faults.push(placed(definition, fault))
                }
                message => contents.entries.push(entry(definition, message, Some(index) == source)),
            }
        }
        shared_growth = shared_growth.min(inliner.growth_left);
    }
}

fn placed(definition: &Definition, fault: CatalogFinding) -> (Arc<Document>, CatalogFinding) {
    (definition.document.clone(), CatalogFinding { key: Some(definition.key.clone()), ..fault })
}

fn entry(
    definition: &Definition,
    message: Result<MessageTree, CatalogFinding>,
    is_source: bool,
) -> MessageEntry {
    let Definition { key, document, span, .. } = definition;
    let (message, findings) = match message {
        Ok(message) if is_source => (
            MessageTree { written: document.text[message.span.range()].into(), ..message },
            Vec::new(),
        ),
        Ok(message) => (message, Vec::new()),
        Err(fault) => {
            (MessageTree { span: *span, is_broken: true, ..MessageTree::default() }, vec![fault])
        }
    };
    MessageEntry {
        key: key.to_string(),
        document: document.clone(),
        span: *span,
        message,
        findings,
    }
}
