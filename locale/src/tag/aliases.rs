//! Tags that mean the same to a reader, such as `en-UK` and `en-GB`. Matching treats them alike,
//! but a catalog may have a file for each.

use super::{Subtag, Tag, cldr};

/// The words that gettext and KDE catalogs use for a script, as in `mni@bengali`.
const SCRIPT_NAMES: [(&str, &[u8; 4]); 16] = [
    ("adlam", b"Adlm"),
    ("arabic", b"Arab"),
    ("aran", b"Aran"),
    ("bengali", b"Beng"),
    ("cyrillic", b"Cyrl"),
    ("devanagari", b"Deva"),
    ("gurmukhi", b"Guru"),
    ("hebrew", b"Hebr"),
    ("jawi", b"Arab"),
    ("latin", b"Latn"),
    ("meiteimayek", b"Mtei"),
    ("olchiki", b"Olck"),
    ("roman", b"Latn"),
    ("shahmukhi", b"Arab"),
    ("shavian", b"Shaw"),
    ("tifinagh", b"Tfng"),
];

/// POSIX modifiers whose BCP 47 variant has another name.
const VARIANT_NAMES: [(&str, &str); 4] = [
    ("ekavian", "ekavsk"),
    ("ijekavian", "ijekavsk"),
    ("polytoni", "polyton"),
    ("polytonic", "polyton"),
];

/// Countries whose code people use for their language. None is the code of another language.
fn language_of_country(code: &[u8]) -> Option<&'static [u8; 3]> {
    match code {
        b"cn" => Some(b"zh."),
        b"cz" => Some(b"cs."),
        b"dk" => Some(b"da."),
        b"jp" => Some(b"ja."),
        b"ua" => Some(b"uk."),
        _ => None,
    }
}

/// Each retired tag of several subtags, in sorted order, with its replacement.
pub(super) fn retired_tags() -> impl DoubleEndedIterator<Item = (&'static str, &'static str)> {
    cldr::RETIRED_TAGS.split(' ').filter_map(|pair| pair.split_once('='))
}

impl Tag {
    /// The tag that is meant, if this one has a country's code for its language: `ja` for `jp`.
    #[must_use]
    pub fn for_country(self) -> Option<Self> {
        let language = language_of_country(self.language.0.strip_suffix(b".")?)?;
        Some(Self { language: Subtag(*language), ..self })
    }

    /// The tag with `script`, if it names none, and `script` is another of its language's than the
    /// one that it implies.
    #[must_use]
    pub fn in_other_script(self, script: &str) -> Option<Self> {
        let other = Self { script: Subtag::new(script, 1)?, ..self };
        let plain = self.without_aliases();
        let is_other = plain.script.is_empty() && plain.likely_script() != other.script.0;
        (is_other && crate::names::is_known(&other)).then_some(other)
    }

    /// A canonical tag as matching sees it: `en-UK` is `en-GB`, `no-nynorsk` is `nn`, and
    /// `sr@ijekavianlatin` is `sr-Latn-ijekavsk`.
    pub(crate) fn without_aliases(mut self) -> Self {
        self = self.for_country().unwrap_or(self);
        if !self.region.is_empty()
            && let Some(region) = cldr::REGION_ALIASES.get(&self.region.0, &[])
        {
            let part = cldr::SPLIT_REGIONS.get(&self.language.0, &self.region.0);
            self.region = Subtag(part.unwrap_or(region));
        }
        if !self.variants.is_empty() || &self.language.0 == b"sgn" {
            self = self.replacement().or_else(|| self.with_modifier_read()).unwrap_or(self);
        }
        // `Hani` covers both simplified and traditional Han, so for Chinese it adds nothing.
        let unmarked = Self { script: Subtag::EMPTY, ..self };
        if &self.script.0 == b"Hani" && matches!(&unmarked.likely_script(), b"Hans" | b"Hant") {
            return unmarked;
        }
        self
    }

    /// A quick test on the text of a canonical tag: whether
    /// [`without_aliases`](Self::without_aliases) might change its language. That happens only with
    /// a variant, as in `aa-saaho`, for a sign language, or for a country's code.
    #[inline]
    pub(crate) fn may_change_language(text: &str) -> bool {
        let is_variant = |subtag: &[u8]| subtag.len() > 4;
        text.starts_with("sgn")
            || text.as_bytes().get(..2).and_then(language_of_country).is_some()
            || text.len() > 7 && text.as_bytes().split(|&byte| byte == b'-').any(is_variant)
    }

    /// Replaces a retired pair of a language and a variant or region with today's language code:
    /// `aa-saaho` becomes `ssy`.
    fn replacement(mut self) -> Option<Self> {
        let (language, region, variants) =
            (self.language.as_str(), self.region.as_str(), self.variants.as_str());
        let (is_variant, new) = retired_tags().find_map(|(old, new)| {
            let rest = old.strip_prefix(language)?.strip_prefix('-')?;
            (rest == variants || rest == region).then_some((rest == variants, new))
        })?;
        self.language = Subtag::new(new, 0)?;
        if is_variant {
            self.variants = Subtag::EMPTY;
        } else {
            self.region = Subtag::EMPTY;
        }
        Some(self)
    }

    /// The tag with the script and variant that its POSIX modifier names, if it names either.
    fn with_modifier_read(mut self) -> Option<Self> {
        // Parsing cut a long modifier into private-use subtags, so join them again.
        let variants = self.variants.as_str();
        let letters = variants.strip_prefix("x-").unwrap_or(variants).bytes();
        let mut joined = Subtag::<32>::EMPTY;
        for (slot, letter) in joined.0.iter_mut().zip(letters.filter(|&byte| byte != b'-')) {
            *slot = letter;
        }

        let (rest, script) = split_script(joined.as_str());
        let variant = VARIANT_NAMES.iter().find(|(name, _)| *name == rest);
        if script.is_none() && variant.is_none() {
            return None;
        }
        self.script = self.script.or(script.unwrap_or(Subtag::EMPTY));
        if rest.is_empty() {
            self.variants = Subtag::EMPTY;
        } else if let Some((_, variant)) = variant {
            self.variants = Subtag::new(variant, 0)?;
        }
        Some(self)
    }
}

/// Splits a POSIX modifier into its script and the rest. The script is a code, as in `hant`, or a
/// name at the end, as in `ijekavianlatin`.
fn split_script(modifier: &str) -> (&str, Option<Subtag<4>>) {
    let code = Subtag::new(modifier, 1).filter(|code| cldr::KNOWN_SCRIPTS.contains(&code.0));
    if code.is_some() {
        return ("", code);
    }
    let named = SCRIPT_NAMES.iter().find_map(|(name, script)| {
        // Only these names may follow other letters. The others also end ordinary words, as `roman`
        // ends `galloroman`.
        let may_follow = matches!(*name, "latin" | "cyrillic" | "arabic" | "devanagari");
        let rest = modifier.strip_suffix(name).filter(|rest| may_follow || rest.is_empty())?;
        Some((rest, Some(Subtag(**script))))
    });
    named.unwrap_or((modifier, None))
}
