//! How well an offered locale suits someone who wants another. Negotiation and fallback both rank
//! locales by this.

use super::cldr;
use super::profile::{PaddedCode, Profile};

/// Pairs of a wanted and an offered script that count as related, in addition to CLDR's: old styles
/// of a script, Han with Bopomofo, and Korean, which today is nearly all Hangul.
const KINDRED_SCRIPTS: [(&[u8; 4], &[u8; 4]); 6] = [
    (b"Bopo", b"Hanb"),
    (b"Cyrs", b"Cyrl"),
    (b"Hanb", b"Hant"),
    (b"Kore", b"Hang"),
    (b"Latf", b"Latn"),
    (b"Latg", b"Latn"),
];

/// The distance from a wanted locale to an offered one. Smaller is nearer. The derived order
/// compares the fields from first to last, so the script matters most. Each field's enum lists its
/// variants from nearest to farthest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance {
    script: ScriptMatch,
    /// The offered language's position among those that can serve the wanted one.
    language: usize,
    variants: Variants,
    /// CLDR's distance between the regions, where it counts.
    region_distance: u8,
    region: Region,
    spelling: Spelling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum ScriptMatch {
    Same,
    /// A related script, as with `ja` for `ja-Hira`: Hiragana is part of the usual Japanese mix.
    Kindred,
    Other,
}

/// The last tie-breaker. It tells `zh-TW` from `zh-Hant-TW`, and `en-GB` from `en-UK`, if a catalog
/// has both.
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
    /// The wanted region (0), or the one that it inherits from after this many steps.
    Inherited(usize),
    /// `en-GB` for any English that inherits from `en-001`, since few catalogs have `en-001`
    /// itself. CLDR's matching data makes the same exception.
    British,
    None,
    /// A region with an ancestor in common: `es-AR` for `es-MX`.
    Sibling,
    /// The language's likeliest region, as in `de-DE`.
    Home,
    /// Any other region, with its number of ancestors, so that `pt-PT` goes before `pt-AO`.
    Other(usize),
}

impl Distance {
    /// The distance to a locale of the wanted language, or of one that stands in for it, as `no`
    /// does for `nb`. Gives `None` if `offered` can't serve.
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

    /// The distance to a locale of one of the `near` languages, such as `de` for `gsw`. Gives
    /// `None` if it is written in another script.
    pub(super) fn to_near(
        wanted: &Profile,
        near: &[PaddedCode],
        offered: &Profile,
    ) -> Option<Self> {
        let language = near.iter().position(|&code| code == offered.meaning.language.0)?;
        Self::new(wanted, offered, language).filter(|distance| !distance.crosses_scripts())
    }

    /// With CLDR's distance between the regions, so that `es-AR` is nearer to `es-MX` than to `es`. That
    /// is right for a user. A regional file, though, is written to fall back to its own parent.
    pub(super) fn with_regions(self, wanted: &Profile, offered: &Profile) -> Self {
        let is_english = &offered.meaning.language.0 == b"en.";
        let region_distance = match (wanted.likely_region(), offered.likely_region()) {
            ((own, _), (other, _)) if own == other => 0,
            ((_, false), ([b'G', b'B', _], _)) if is_english => 3,
            ((_, is_in), (_, is_other_in)) if is_in == is_other_in => 4,
            _ => 5,
        };
        Self { region_distance, ..self }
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
            region_distance: 0,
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
