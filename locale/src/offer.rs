//! Finds the locale of a catalog that serves one name of a request best.

use super::preference::Choice;
use super::profile::{PaddedCode, Profile};
use super::{Distance, Tag, UserSymbols};

/// What negotiation needs of a catalog. Both `Locales` and a loaded bundle can give it.
#[derive(Clone, Copy)]
pub struct Offer<'a> {
    /// The number of locales.
    pub count: usize,
    /// The tag of the locale with an index, in its canonical form.
    pub canonical: &'a dyn Fn(usize) -> &'a str,
    /// The index of the source locale.
    pub source: usize,
    /// The sorted indices of the locales that have no text, and so are never chosen.
    pub empty: &'a [usize],
    /// What [`write_memo`](Self::write_memo) wrote for these locales, or nothing.
    pub memo: &'a [u8],
}

/// How a locale is related to the name that it serves, from best to worst. This counts for more than
/// the name's weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kinship {
    SameLanguage,
    /// The language, in a script that the user may not read.
    OtherScript,
    NearLanguage,
}

/// The best locale for one name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Served {
    pub(super) kinship: Kinship,
    pub(super) choice: Choice,
}

impl Offer<'_> {
    /// The best locale for `name`, of those that are not refused.
    pub(super) fn serve(
        &self,
        name: &str,
        is_refused: &dyn Fn(&Profile) -> bool,
    ) -> Option<Served> {
        let wanted = Profile::new(Tag::parse_request(name)?);
        let near = wanted.near_languages();
        let ranked = self.candidates(&wanted, near.as_slice()).filter_map(|(index, offered)| {
            let (kinship, distance) = match Distance::between(&wanted, &offered) {
                Some(far) if far.crosses_scripts() => (Kinship::OtherScript, far),
                Some(distance) => (Kinship::SameLanguage, distance),
                None => {
                    (Kinship::NearLanguage, Distance::to_near(&wanted, near.as_slice(), &offered)?)
                }
            };
            let rank =
                (kinship, distance.with_regions(&wanted, &offered), index != self.source, index);
            (!is_refused(&offered)).then_some((rank, offered))
        });
        let ((kinship, .., index), offered) = ranked.min_by_key(|(rank, _)| *rank)?;
        let symbols = match kinship {
            Kinship::SameLanguage => UserSymbols::of(&wanted.meaning, name),
            _ => UserSymbols::NONE,
        };
        let is_last = index == self.source || self.falls_to_source(&offered);
        Some(Served { kinship, choice: Choice::new(index, symbols, is_last) })
    }

    /// Whether the source is of the language and script of `locale`.
    fn falls_to_source(&self, locale: &Profile) -> bool {
        let near = [(self.canonical)(self.source)].into_iter().filter(may_be_of(locale, &[]));
        let source = near.filter_map(Tag::parse).next().map(Profile::new);
        source
            .and_then(|source| Distance::between(locale, &source))
            .is_some_and(|it| !it.crosses_scripts())
    }

    /// The locales with text that may be of a language that serves `wanted`, or of one `near` it.
    pub(super) fn candidates(
        &self,
        wanted: &Profile,
        near: &[PaddedCode],
    ) -> impl Iterator<Item = (usize, Profile)> {
        let may_match = may_be_of(wanted, near);
        (0..self.count)
            .filter(move |&index| may_match(&(self.canonical)(index)))
            .filter_map(|index| Some((index, self.profile(index)?)))
    }

    /// The profile of a locale, if it has text.
    pub(super) fn profile(&self, index: usize) -> Option<Profile> {
        self.empty.binary_search(&index).err()?;
        Tag::parse((self.canonical)(index)).map(Profile::new)
    }
}

/// A test of a canonical tag's text, which spares parsing most of those that can't serve `wanted`.
fn may_be_of(wanted: &Profile, near: &[PaddedCode]) -> impl Fn(&&str) -> bool {
    // One bit for each letter that starts one of the languages.
    let bit = |name: &[u8]| name.first().map_or(0, |letter| 1_u32 << (letter % 32));
    let initials = wanted.languages().iter().chain(near).fold(0, |bits, code| bits | bit(code));
    move |tag| {
        let starts = |code: &PaddedCode| tag.as_bytes().first_chunk::<2>() == code.first_chunk();
        (initials & bit(tag.as_bytes()) != 0 && wanted.languages().iter().chain(near).any(starts))
            || Tag::may_change_language(tag)
    }
}
