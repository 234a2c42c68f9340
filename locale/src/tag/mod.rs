//! Language tags such as `zh-Hant-TW`, and what CLDR knows about them.
//!
//! `parse` reads the spellings that a catalog's file may have, `dialects` reads those that only
//! platforms produce, and `aliases` maps tags that mean the same to one.

mod aliases;
mod dialects;
mod parse;
mod subtag;

use core::{fmt, iter};

pub(super) use subtag::Subtag;

use super::cldr;

/// The ISO 15924 codes that a translation may use, but that CLDR has no facts on.
const OTHER_SCRIPTS: [&[u8; 4]; 12] = [
    b"Aran", b"Cyrs", b"Geok", b"Hntl", b"Hrkt", b"Latf", b"Latg", b"Piqd", b"Syre", b"Syrj",
    b"Syrn", b"Teng",
];

/// A language tag, with each subtag in its conventional case. `Display` gives the BCP 47 spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tag {
    pub(super) language: Subtag<3>,
    pub(super) script: Subtag<4>,
    pub(super) region: Subtag<3>,
    /// Variants and private use, joined: `valencia`, `x-pirate`.
    pub(super) variants: Subtag<32>,
}

impl Tag {
    /// `und`, which names no language.
    pub const UNKNOWN: Self = Self::of(Subtag(*b"und"));

    /// The tag with an old or long language code replaced: `iw` is `he`, and `sh` is `sr-Latn`.
    #[must_use]
    pub fn canonical(mut self) -> Self {
        let alias = self.language.0;
        if let Some(language) = cldr::ALIASES.get(&alias, &[]) {
            self.language = Subtag(language);
            if let Some([a, b, c, d, region @ ..]) = cldr::ALIAS_EXTRAS.get(&alias, &[]) {
                self.script = self.script.or(Subtag([a, b, c, d]));
                self.region = self.region.or(Subtag(region));
            }
        }
        self
    }

    /// The language's code, such as `pt`.
    #[must_use]
    pub fn language(&self) -> &str {
        self.language.as_str()
    }

    /// Whether the locale is written from right to left.
    #[must_use]
    pub fn is_rtl(&self) -> bool {
        cldr::RIGHT_TO_LEFT.contains(&self.canonical().likely_script())
    }

    /// The script subtag, if it is not a known script: `Copy` in `de-copy`.
    #[must_use]
    pub fn unknown_script(&self) -> Option<&str> {
        let is_private = (b"Qaaa"..=b"Qabx").contains(&&self.script.0);
        let is_known =
            cldr::KNOWN_SCRIPTS.contains(&self.script.0) || OTHER_SCRIPTS.contains(&&self.script.0);
        (!self.script.is_empty() && !is_private && !is_known).then(|| self.script.as_str())
    }

    /// Whether this is a locale of made-up texts for testing, such as `en-XA`.
    pub(super) fn is_pseudo(&self) -> bool {
        matches!(&self.region.0, b"XA." | b"XB." | b"XC.")
    }

    /// The script that the tag names, or else the one in use for its language and region.
    pub(super) fn likely_script(&self) -> [u8; 4] {
        match &self.script.0 {
            // ISO 15924's codes for styles of Arabic and Syriac, which CLDR has no facts on.
            b"Aran" => *b"Arab",
            b"Syre" | b"Syrj" | b"Syrn" => *b"Syrc",
            script if !self.script.is_empty() => *script,
            _ => cldr::REGIONAL_SCRIPTS
                .get(&self.language.0, &self.region.0)
                .or_else(|| cldr::SCRIPTS.get(&self.language.0, &[]))
                .unwrap_or(*b"Latn"),
        }
    }

    /// The language and its likely script, as the tables of numbers and names spell them.
    pub(super) fn language_and_script(&self) -> [u8; 7] {
        let ([a, b, c], [d, e, f, g]) = (self.language.0, self.likely_script());
        [a, b, c, d, e, f, g]
    }

    /// The tag's region, then those that it inherits from: `MX`, `419` for `es-MX`.
    pub(super) fn regions(&self) -> impl Iterator<Item = [u8; 3]> {
        let first = (!self.region.is_empty()).then_some(self.region.0);
        iter::successors(first, |region| cldr::PARENT_REGIONS.get(&self.language.0, region))
    }

    const fn of(language: Subtag<3>) -> Self {
        Self { language, script: Subtag::EMPTY, region: Subtag::EMPTY, variants: Subtag::EMPTY }
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.language.as_str())?;
        [self.script.as_str(), self.region.as_str(), self.variants.as_str()]
            .into_iter()
            .filter(|subtag| !subtag.is_empty())
            .try_for_each(|subtag| write!(f, "-{subtag}"))
    }
}
