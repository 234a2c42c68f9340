//! Merges a folder that is loaded at run time with the files that the program was compiled from.

use std::collections::HashMap;

use slashfmt_locale::Tag;

use crate::containers;
use crate::folder::Folder;
use crate::lock::{Lock, Suspects};
use crate::model::{Catalog, Findings, FolderLocale, SourceLocale, Translation};
use crate::options::{Audience, Options};
use crate::pseudo::add_pseudo;
use crate::read::{CatalogReader, finish};

/// Gives the `compiled` catalog with every valid text of `folder` merged in, and the findings about
/// `folder`. Gives `None` if `compiled` has no source.
///
/// The messages keep their indices, but the locales may not. Each loaded locale is checked as a
/// translation, even one with the source's tag.
pub fn overlay(
    compiled: &dyn Folder,
    folder: &dyn Folder,
    options: &Options,
) -> Option<(Catalog, Findings)> {
    // The compiled files passed `missing = "deny"`, and loaded ones need not.
    let (mut findings, mut own_findings) = (Findings::new(false), Findings::new(true));
    let (lock, own_lock) =
        (Lock::read(compiled, &mut findings), Lock::read(folder, &mut own_findings));
    let options = &Options {
        deny_missing: false,
        is_locked: lock.is_some() || own_lock.is_some(),
        ..options.clone()
    };
    let listing = containers::open(compiled, None, options, &mut findings)?;
    let mut base = CatalogReader {
        folder: compiled,
        options,
        listing,
        findings,
        suspects: Suspects::default(),
    };
    let (mut source, mut translations) = base.all(lock.as_ref())?;
    let (mut locales, source_index) = (base.listing.locales.clone(), base.listing.source?);
    let syntax = base.listing.dialect.syntax();

    let options = &Options { is_overlay: true, audience: Audience::Loader, ..options.clone() };
    let (mut findings, mut loaded) = (own_findings, Vec::new());
    if let Some(listing) = containers::open(folder, Some(base.listing), options, &mut findings) {
        let suspects = own_lock.map(|it| Suspects::new(&it, &source, options)).unwrap_or_default();
        (loaded, findings) = load(
            CatalogReader { folder, options, listing, findings, suspects },
            &source,
            base.suspects,
        );
    }
    let indices: HashMap<Tag, usize> =
        locales.iter().map(|it| it.tag.canonical()).zip(0..).collect();
    for (locale, Translation { mut messages, .. }) in loaded.into_iter().rev() {
        match indices.get(&locale.tag.canonical()) {
            _ if messages.is_empty() => {}
            Some(&index) if index == source_index => {
                messages
                    .into_iter()
                    .for_each(|(at, message)| source.signatures[at].message = message);
            }
            Some(&index) => {
                // The sort is stable, so of two texts the loaded one comes first, and stays.
                messages.append(&mut translations[index].messages);
                messages.sort_by_key(|(at, _)| *at);
                messages.dedup_by_key(|(at, _)| *at);
                translations[index].messages = messages;
            }
            None => {
                locales.push(locale);
                translations.push(Translation { messages, ..Translation::default() });
            }
        }
    }
    // Of two equally near locales, the earlier one is chosen. So they are sorted as they would be
    // if the program were rebuilt with these files.
    let source_tag = locales[source_index].tag;
    let mut all: Vec<_> = locales.into_iter().zip(translations).collect();
    all.sort_by_cached_key(|(locale, _)| locale.tag.to_string());
    let (locales, translations): (Vec<_>, Vec<_>) = all.into_iter().unzip();
    let index = locales.iter().position(|locale| locale.tag == source_tag)?;
    let mut catalog = finish(locales, (index, syntax), source, translations, &mut findings);
    if options.pseudo {
        add_pseudo(&mut catalog);
    }
    Some((catalog, findings))
}

/// The texts of each loaded locale, and after them the compiled texts that those change.
fn load(
    mut reader: CatalogReader<'_>,
    source: &SourceLocale,
    compiled_suspects: Suspects,
) -> (Vec<(FolderLocale, Translation)>, Findings) {
    let (own, dependent) = (reader.listing.locales.len(), reader.listing.dependent.len());
    let read = |reader: &mut CatalogReader<'_>, index: usize| {
        (reader.listing.locale(index).clone(), reader.translation(index, source))
    };
    let mut texts: Vec<_> = (0..own).map(|index| read(&mut reader, index)).collect();
    // Notices about compiled texts are none of the folder's business.
    let mut findings = std::mem::replace(&mut reader.findings, Findings::new(false));
    reader.suspects = compiled_suspects;
    texts.extend((own..own + dependent).map(|index| read(&mut reader, index)));
    for fault in reader.findings.list {
        // The loaded terms that all locales share may have been checked here too.
        let is_message = fault.key.as_deref().is_some_and(|key| source.find(key).is_some());
        let note = "a loaded text that it refers to causes this, so it stays as it was";
        findings.push(if is_message { fault.note(note) } else { fault });
    }
    (texts, findings)
}
