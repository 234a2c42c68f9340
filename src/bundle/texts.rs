//! A bundle's locales and messages. None of it is generic, so it is compiled once for all catalogs.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use slashfmt_runtime::__private::locale::{Body, MessageTable, Messages, Offer, Tag};

use super::key_index::KeyIndex;

type LoadedText = Cow<'static, str>;

#[derive(Clone)]
pub(super) struct Texts {
    /// In the order of their tags.
    pub(super) locales: Vec<LoadedLanguage>,
    pub(super) source: usize,
    /// The sorted indices of the locales that have no text.
    pub(super) empty: Vec<usize>,
    /// One table for each message, with its text in every locale.
    pub(super) tables: Vec<LoadedText>,
    pub(super) keys: KeyIndex,
}

#[derive(Clone)]
pub(super) struct LoadedLanguage {
    pub(super) tag: LoadedText,
    pub(super) canonical: LoadedText,
    pub(super) name: LoadedText,
    pub(super) is_rtl: bool,
}

impl Texts {
    /// The texts that `catalog!` compiled for `L`.
    pub(super) fn compiled<L: Messages>() -> Self {
        let compiled = L::LOCALES;
        let language =
            |((&tag, &canonical), &name): ((&&'static str, &&'static str), &&'static str)| {
                LoadedLanguage {
                    tag: tag.into(),
                    canonical: canonical.into(),
                    name: name.into(),
                    is_rtl: Tag::parse(canonical).is_some_and(|tag| tag.is_rtl()),
                }
            };
        let locales =
            compiled.tags.iter().zip(compiled.canonical).zip(L::NAMES).map(language).collect();
        Self {
            locales,
            source: compiled.source,
            empty: compiled.empty.into(),
            tables: L::TABLES.iter().map(|&table| table.into()).collect(),
            keys: KeyIndex::new(L::KEYS),
        }
    }

    pub(super) fn negotiate(&self, request: &str) -> usize {
        let (count, canonical) = (self.locales.len(), &|at: usize| &*self.locales[at].canonical);
        Offer { count, canonical, source: self.source, empty: &self.empty }.negotiate(request)
    }

    #[inline]
    pub(super) fn body(&self, message: usize, locale: usize) -> Body<'_> {
        MessageTable(&self.tables[message]).body(locale)
    }
}
