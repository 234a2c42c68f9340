//! How well one locale serves the reader of another. Negotiation and fallback both rank by it.

use super::{Tag, cldr};

/// The languages that stand in for each other, nearest first: Norwegian has three codes.
const STAND_INS: [(&str, &[&str]); 3] =
    [("nb", &["no"]), ("nn", &["no", "nb"]), ("no", &["nb", "nn"])];

/// The distance from a wanted locale to an offered one. Less is nearer, field by field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance {
    other_script: bool,
    language: usize,
    variants: Variants,
    region: Region,
    /// Parts `zh-TW` from `zh-Hant-TW`, should a catalog have both.
    other_spelling: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Variants {
    Same,
    None,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Region {
    /// The wanted region, or the one that it inherits from after so many steps.
    Inherited(usize),
    /// `en-GB` for all that inherit from `en-001`, which few catalogs have. CLDR's matching data
    /// makes the same exception.
    British,
    None,
    /// A region with an ancestor in common: `es-AR` for `es-MX`.
    Sibling,
    Home,
    /// Any other, with its number of ancestors: `pt-PT` goes before `pt-AO`.
    Other(usize),
}

impl Distance {
    /// The distance between two canonical tags, or `None` if the offered one can't serve at all.
    #[must_use]
    pub fn between(wanted: &Tag, offered: &Tag) -> Option<Self> {
        if offered.is_pseudo() && offered.region != wanted.region {
            return None;
        }
        let language = languages_for(wanted).position(|code| code == offered.language.as_str())?;
        let variants = if offered.variants == wanted.variants {
            Variants::Same
        } else if offered.variants.is_empty() {
            Variants::None
        } else {
            Variants::Other
        };
        Some(Self {
            other_script: wanted.likely_script() != offered.likely_script(),
            language,
            variants,
            region: region(wanted, offered),
            other_spelling: wanted.script != offered.script,
        })
    }

    /// Whether the two locales are written in different scripts.
    #[must_use]
    pub fn crosses_scripts(self) -> bool {
        self.other_script
    }

    /// Whether the offered locale has a variant that was not asked for.
    #[must_use]
    pub fn adds_variant(self) -> bool {
        self.variants == Variants::Other
    }
}

/// The language codes that can serve `wanted`, nearest first.
pub(super) fn languages_for(wanted: &Tag) -> impl Iterator<Item = &str> {
    let own = wanted.language.as_str();
    let others = STAND_INS.iter().find(|(code, _)| *code == own).map_or(&[][..], |(_, all)| all);
    let chinese = cldr::CHINESE.contains(&wanted.language.0).then_some("zh");
    core::iter::once(own).chain(others.iter().copied()).chain(chinese)
}

fn region(wanted: &Tag, offered: &Tag) -> Region {
    let inherits_from = |region: [u8; 3]| wanted.regions().any(|own| own == region);
    if let Some(steps) = wanted.regions().position(|region| region == offered.region.0) {
        Region::Inherited(steps)
    } else if offered.region.is_empty() {
        Region::None
    } else if offered.regions().any(inherits_from) {
        let is_british = (offered.language.as_str(), offered.region.as_str()) == ("en", "GB");
        if is_british { Region::British } else { Region::Sibling }
    } else if offered.is_at_home() {
        Region::Home
    } else {
        Region::Other(offered.regions().count())
    }
}
