//! Choosing among the locales of one catalog.

use super::{Offer, Preference, Tag, UnknownLocale};

/// A catalog's locales, in the order of its `Locale` enum.
#[derive(Clone, Copy, Debug)]
pub struct Locales {
    /// The tags as the files name them.
    pub tags: &'static [&'static str],
    /// The same tags in their canonical form, with the script that their texts turned out to have.
    pub canonical: &'static [&'static str],
    /// The index of the source locale.
    pub source: usize,
    /// The sorted indices of the locales that have no text yet. Negotiation skips them.
    pub empty: &'static [usize],
    /// What [`Offer::write_memo`] wrote for them, or nothing.
    pub memo: &'static [u8],
}

impl Locales {
    /// The index of the locale that serves `request` best.
    #[must_use]
    pub fn negotiate(&self, request: &str) -> usize {
        self.with_offer(|offer| offer.negotiate(request))
    }

    /// The locales that serve `request`, and then the source.
    #[must_use]
    pub fn prefer(&self, request: &str) -> Preference {
        self.with_offer(|offer| offer.prefer(request))
    }

    /// Shows `read` these locales as negotiation sees them.
    pub fn with_offer<T>(&self, read: impl FnOnce(Offer<'_>) -> T) -> T {
        let (count, canonical) = (self.canonical.len(), &|index: usize| self.canonical[index]);
        read(Offer { count, canonical, source: self.source, empty: self.empty, memo: self.memo })
    }

    /// The index of the locale that `text` names, in any spelling: `pt_br` finds `pt-BR`.
    ///
    /// # Errors
    ///
    /// If the catalog has no such locale.
    pub fn find(&self, text: &str) -> Result<usize, UnknownLocale> {
        let wanted = Tag::parse_name(text).map(Tag::canonical);
        let index = wanted.and_then(|wanted| {
            // Testing the prefix first avoids parsing the tags of other languages.
            let language = wanted.language.as_str();
            let is_wanted =
                |tag: &&str| tag.starts_with(language) && Tag::parse(tag) == Some(wanted);
            let means_it = |tag: &&str| Tag::parse(tag).map(Tag::canonical) == Some(wanted);
            let index = self.tags.iter().position(is_wanted);
            index.or_else(|| self.tags.iter().position(means_it))
        });
        index.ok_or(UnknownLocale::new(self.tags))
    }
}
