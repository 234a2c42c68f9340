//! How well one locale serves the reader of another. Negotiation and fallback both rank by it.

use super::cldr;
use super::profile::{PaddedCode, Profile};

/// Wanted and offered scripts that go together, besides CLDR's: old styles of a script, Han with
/// Bopomofo, and Korean, which today is nearly all Hangul.
const KINDRED_SCRIPTS: [(&[u8; 4], &[u8; 4]); 6] = [
    (b"Bopo", b"Hanb"),
    (b"Cyrs", b"Cyrl"),
    (b"Hanb", b"Hant"),
    (b"Kore", b"Hang"),
    (b"Latf", b"Latn"),
    (b"Latg", b"Latn"),
];

/// The distance from a wanted locale to an offered one. Less is nearer, field by field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance {
    script: ScriptMatch,
    language: usize,
    variants: Variants,
    region: Region,
    spelling: Spelling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum ScriptMatch {
    Same,
    /// `ja` for `ja-Hira`: Hiragana is part of the usual Japanese mix.
    Kindred,
    Other,
}

/// Parts `zh-TW` from `zh-Hant-TW`, and `en-GB` from `en-UK`, should a catalog have both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Spelling {
    Exact,
    SameScriptSubtag,
    OtherScriptSubtag,
    Alias,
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
    /// The distance within one language and its stand-ins, or `None` if `offered` can't serve.
    #[must_use]
    pub fn between(wanted: &Profile, offered: &Profile) -> Option<Self> {
        let position = |code: PaddedCode| wanted.languages().iter().position(|&own| own == code);
        if let Some(language) = position(offered.meaning.language.0) {
            return Self::new(wanted, offered, language);
        }
        // `hy-arevmda` means the language `hyw`, but is still a variant of `hy` by its name.
        let distance = Self::new(wanted, offered, position(offered.name.language.0)?)?;
        Some(Self { variants: Variants::Other, ..distance })
    }

    /// The distance to a locale of one of the `near` languages. It must share the script.
    pub(super) fn to_near(
        wanted: &Profile,
        near: &[PaddedCode],
        offered: &Profile,
    ) -> Option<Self> {
        let language = near.iter().position(|&code| code == offered.meaning.language.0)?;
        Self::new(wanted, offered, language).filter(|distance| !distance.crosses_scripts())
    }

    /// Whether the two locales are written in different scripts.
    #[must_use]
    pub fn crosses_scripts(self) -> bool {
        self.script == ScriptMatch::Other
    }

    fn new(wanted: &Profile, offered: &Profile, language: usize) -> Option<Self> {
        if offered.meaning.is_pseudo() && offered.meaning.region != wanted.meaning.region {
            return None;
        }
        Some(Self {
            script: script(&wanted.script, &offered.script),
            language,
            variants: variants(wanted, offered),
            region: region(wanted, offered),
            spelling: spelling(wanted, offered),
        })
    }
}

fn script(wanted: &[u8; 4], offered: &[u8; 4]) -> ScriptMatch {
    if wanted == offered {
        ScriptMatch::Same
    } else if cldr::SCRIPT_PARTS.get(wanted, offered).is_some()
        || KINDRED_SCRIPTS.contains(&(wanted, offered))
    {
        ScriptMatch::Kindred
    } else {
        ScriptMatch::Other
    }
}

fn variants(wanted: &Profile, offered: &Profile) -> Variants {
    if offered.meaning.variants == wanted.meaning.variants {
        Variants::Same
    } else if offered.meaning.variants.is_empty() {
        Variants::None
    } else {
        Variants::Other
    }
}

fn region(wanted: &Profile, offered: &Profile) -> Region {
    let (lineage, tag) = (wanted.regions(), &offered.meaning);
    if tag.region.is_empty() {
        Region::None
    } else if let Some(steps) = lineage.iter().position(|&region| region == tag.region.0) {
        Region::Inherited(steps)
    } else if offered.regions().iter().any(|region| lineage.contains(region)) {
        let is_british = (&tag.language.0, &tag.region.0) == (b"en.", b"GB.");
        if is_british { Region::British } else { Region::Sibling }
    } else if offered.is_at_home() {
        Region::Home
    } else {
        Region::Other(offered.regions().len())
    }
}

fn spelling(wanted: &Profile, offered: &Profile) -> Spelling {
    if offered.name == wanted.name {
        Spelling::Exact
    } else if offered.name != offered.meaning {
        Spelling::Alias
    } else if offered.name.script == wanted.meaning.script {
        Spelling::SameScriptSubtag
    } else {
        Spelling::OtherScriptSubtag
    }
}
