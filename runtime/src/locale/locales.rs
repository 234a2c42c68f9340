//! Choosing among the locales of one catalog.

use core::cmp::Reverse;

use super::distance::languages_for;
use super::{Distance, Tag, UnknownLocale, request};

/// A catalog's locales, in the order of its `Locale` enum.
#[derive(Clone, Copy, Debug)]
pub struct Locales {
    /// The tags as the files name them.
    pub tags: &'static [&'static str],
    /// The same tags in their canonical form.
    pub canonical: &'static [&'static str],
    /// The place of the source locale.
    pub source: usize,
    /// The sorted indices of the locales that have no text yet. Negotiation passes over them.
    pub empty: &'static [usize],
}

impl Locales {
    /// The place of the locale that serves `request` best.
    #[must_use]
    pub fn negotiate(&self, request: &str) -> usize {
        let matches = request::ranges(request).filter_map(|(wanted, weight)| {
            let (distance, place) = self.nearest(&wanted)?;
            // Any language that the user listed goes before a script that they may not read.
            Some(((distance.crosses_scripts(), Reverse(weight)), place))
        });
        matches.min_by_key(|&(rank, _)| rank).map_or(self.source, |(_, place)| place)
    }

    /// The place of the locale whose tag `text` spells.
    ///
    /// # Errors
    ///
    /// If the catalog has no such locale.
    pub fn find(&self, text: &str) -> Result<usize, UnknownLocale> {
        let wanted = Tag::parse_name(text).map(Tag::canonical);
        let place = wanted.and_then(|wanted| {
            self.candidates(wanted.language.as_str()).find(|&(_, tag)| tag == wanted)
        });
        place.map(|(place, _)| place).ok_or(UnknownLocale::new(self.tags))
    }

    fn nearest(&self, wanted: &Tag) -> Option<(Distance, usize)> {
        languages_for(wanted)
            .flat_map(|language| self.candidates(language))
            .filter(|(place, _)| self.empty.binary_search(place).is_err())
            .filter_map(|(place, tag)| Some((Distance::between(wanted, &tag)?, place)))
            .min_by_key(|&(distance, place)| (distance, place != self.source, place))
    }

    /// The locales that may be of `language`. The test on the text spares parsing all the others.
    fn candidates(&self, language: &str) -> impl Iterator<Item = (usize, Tag)> + use<'_> {
        let start = language.as_bytes().first_chunk::<2>().copied();
        let tags = self.canonical.iter().enumerate();
        tags.filter(move |(_, tag)| tag.as_bytes().first_chunk() == start.as_ref())
            .filter_map(|(place, tag)| Some((place, Tag::parse(tag)?)))
    }
}
