//! Merges a folder that is loaded at run time with the files that the program was compiled from.

use std::collections::HashMap;

use crate::check::SourceLocale;
use crate::formats::{self, Folder};
use crate::meaning;
use crate::model::{Catalog, Findings, Translation};
use crate::options::{Audience, Options};
use crate::read::{CatalogReader, read, suggest_keys};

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
    let Catalog { mut locales, source: source_index, signatures, root, mut translations } =
        read(compiled, options).catalog?;
    let mut source = SourceLocale { root, signatures, ..SourceLocale::default() };

    let options = Options { is_overlay: true, audience: Audience::Loader, ..options.clone() };
    let mut findings = Findings::new(true);
    let listing = formats::open_over(compiled, folder, &options, &mut findings);
    let mut loaded = Vec::new();
    if let Some(listing) = listing {
        let mut reader =
            CatalogReader { folder, options: &options, syntax: listing.syntax, findings };
        reader.check_names(&listing.locales);
        for (locale, contents) in listing.locales.into_iter().zip(listing.contents) {
            let messages = reader.translation(&locale, contents, &source).messages;
            loaded.push((locale, messages));
        }
        findings = reader.findings;
    }

    let indices: HashMap<String, usize> =
        locales.iter().map(|locale| locale.tag.canonical().to_string()).zip(0..).collect();
    for (locale, mut messages) in loaded.into_iter().filter(|(_, messages)| !messages.is_empty()) {
        match indices.get(&locale.tag.canonical().to_string()) {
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
                translations.push(Translation { messages, faulty: 0 });
            }
        }
    }
    // Of two equally near locales, the earlier one is chosen. So they are sorted as they would be
    // if the program were rebuilt with these files.
    let source_tag = locales[source_index].tag;
    let mut all: Vec<_> = locales.into_iter().zip(translations).collect();
    all.sort_by_cached_key(|(locale, _)| locale.tag.to_string());
    let (locales, translations): (Vec<_>, Vec<_>) = all.into_iter().unzip();
    let mut catalog = Catalog {
        source: locales.iter().position(|locale| locale.tag == source_tag)?,
        locales,
        signatures: source.signatures,
        root: source.root,
        translations,
    };
    meaning::read_scripts(&mut catalog);
    suggest_keys(&catalog, &mut findings.list);
    Some((catalog, findings))
}
