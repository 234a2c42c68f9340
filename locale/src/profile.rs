//! The facts about a locale that matching compares. They are looked up once, since each locale is
//! compared with many others.

use super::tag::Subtag;
use super::{Tag, cldr};

/// A language or region code, padded as in the CLDR tables.
pub(super) type PaddedCode = [u8; 3];

const NO_CODE: PaddedCode = Subtag::EMPTY.0;

/// A wanted or offered locale, ready to be compared with many others.
#[derive(Clone, Copy, Debug)]
pub struct Profile {
    /// The language code as it was written, which may be an alias.
    code: PaddedCode,
    /// The canonical tag. Two files with the same one are duplicates.
    pub(super) name: Tag,
    /// The name with its aliases resolved. Two files may have the same one, as `en-UK` and `en-GB`
    /// do.
    pub(super) meaning: Tag,
    pub(super) script: [u8; 4],
    languages: Codes,
    regions: Codes,
}

/// A short list of codes that needs no heap.
#[derive(Clone, Copy, Debug)]
pub(super) struct Codes {
    codes: [PaddedCode; 4],
    len: usize,
}

impl Codes {
    /// The first four different codes, leaving out empty ones.
    fn new(all: impl IntoIterator<Item = PaddedCode>) -> Self {
        let mut list = Self { codes: [NO_CODE; 4], len: 0 };
        for code in all {
            if list.len < list.codes.len() && !list.codes.contains(&code) {
                list.codes[list.len] = code;
                list.len += 1;
            }
        }
        list
    }

    pub(super) fn as_slice(&self) -> &[PaddedCode] {
        &self.codes[..self.len]
    }
}

impl Profile {
    /// The profile of any tag, canonical or not.
    #[must_use]
    pub fn new(tag: Tag) -> Self {
        let name = tag.canonical();
        let meaning = name.without_aliases();
        let own = meaning.language.0;
        // Norwegian has three codes, and `zh` covers the other Chinese languages.
        let stand_ins: &[PaddedCode] = match &own {
            b"nb." => &[*b"no."],
            b"nn." => &[*b"no.", *b"nb."],
            b"no." => &[*b"nb.", *b"nn."],
            _ if cldr::CHINESE.contains(&own) => &[*b"zh."],
            _ => &[],
        };
        let languages = [own].into_iter().chain(stand_ins.iter().copied()).chain([name.language.0]);
        Self {
            code: tag.language.0,
            name,
            meaning,
            script: meaning.likely_script(),
            languages: Codes::new(languages),
            regions: Codes::new(meaning.regions()),
        }
    }

    /// The languages that can serve this locale, nearest first. The first is its own.
    #[must_use]
    pub fn languages(&self) -> &[[u8; 3]] {
        self.languages.as_slice()
    }

    /// The variants and private-use subtags, joined. Most locales have none.
    #[must_use]
    pub fn variants(&self) -> &str {
        self.meaning.variants.as_str()
    }

    /// The locale's region, then those that it inherits from.
    pub(super) fn regions(&self) -> &[PaddedCode] {
        self.regions.as_slice()
    }

    /// Whether the region is the likeliest for the language and script, as in `de-DE`.
    pub(super) fn is_at_home(&self) -> bool {
        self.home() == Some(self.meaning.region.0)
    }

    /// The locale's region, or else the likeliest, and whether that is in its language's group of near
    /// regions.
    pub(super) fn likely_region(&self) -> (PaddedCode, bool) {
        let region = self.regions().first().copied().or_else(|| self.home()).unwrap_or(NO_CODE);
        let ([a, b, c], [d, e, f, g]) = (self.meaning.language.0, self.script);
        (region, cldr::REGION_GROUPS.get(&[a, b, c, d, e, f, g], &region).is_some())
    }

    fn home(&self) -> Option<PaddedCode> {
        cldr::HOME_REGIONS.get(&self.meaning.language.0, &self.script)
    }

    /// Other languages that this locale's readers can follow, nearest first: `de` for `gsw`.
    pub(super) fn near_languages(&self) -> Codes {
        // `sh` is near Bosnian and Croatian, but its replacement `sr-Latn` is not.
        let near = cldr::NEAR_LANGUAGES.get(&self.meaning.language.0, &[]);
        let near = near.or_else(|| cldr::NEAR_LANGUAGES.get(&self.code, &[]));
        Codes::new(near.iter().flat_map(|codes| codes.as_chunks().0).copied())
    }

    /// Takes this locale as a requested range. If `locale` has every subtag of the range, gives how
    /// many the range has besides its language. So `de` covers `de-CH` with 0, and `de-CH` does not
    /// cover `de`.
    pub(super) fn coverage(&self, locale: &Self) -> Option<u8> {
        let (range, tag) = (&self.meaning, &locale.meaning);
        let subtags = [
            (!range.script.is_empty(), self.script == locale.script),
            (!range.region.is_empty(), range.region == tag.region),
            (!range.variants.is_empty(), range.variants == tag.variants),
        ];
        let has_all = subtags.iter().all(|&(is_given, is_same)| is_same || !is_given);
        (range.language == tag.language && has_all)
            .then(|| subtags.iter().map(|&(is_given, _)| u8::from(is_given)).sum())
    }
}
