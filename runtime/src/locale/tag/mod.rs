//! Language tags, and what CLDR says of them.

mod parse;
mod subtag;

use core::{fmt, iter};

use super::cldr;
pub(super) use subtag::Subtag;

/// A language tag in its normal case. `Display` gives the BCP 47 spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tag {
    pub(super) language: Subtag<3>,
    pub(super) script: Subtag<4>,
    pub(super) region: Subtag<3>,
    /// Variants and private use, joined: `valencia`, `x-pirate`.
    pub(super) variants: Subtag<32>,
}

impl Tag {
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

    /// Whether the locale is written from right to left.
    #[must_use]
    pub fn is_rtl(&self) -> bool {
        cldr::RIGHT_TO_LEFT.get(&self.canonical().likely_script(), &[]).is_some()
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

    /// Whether the tag's region is the likeliest for its language and script, as in `de-DE`.
    pub(super) fn is_at_home(&self) -> bool {
        cldr::HOME_REGIONS.get(&self.language.0, &self.likely_script()) == Some(self.region.0)
    }

    /// The tag's region, then those that it inherits from: `MX`, `419` for `es-MX`.
    pub(super) fn regions(&self) -> impl Iterator<Item = [u8; 3]> {
        let first = (!self.region.is_empty()).then_some(self.region.0);
        iter::successors(first, |region| cldr::PARENT_REGIONS.get(&self.language.0, region))
    }

    fn of(language: Subtag<3>) -> Self {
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
