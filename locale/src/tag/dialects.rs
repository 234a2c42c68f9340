//! Parses the locale names that only platforms produce. They are accepted in a request, but not as
//! the name of a catalog's file.

use core::iter::once;

use super::parse::{is_letters, is_region, is_variant};
use super::{Subtag, Tag, aliases, cldr};

impl Tag {
    /// [`parse`](Self::parse), and also `th_TH@calendar=buddhist` from ICU and Apple, `zh_HK_#Hant`
    /// from Java, `b+sr+Latn` from Android, and retired tags such as `no-nyn`.
    #[must_use]
    pub fn parse_request(text: &str) -> Option<Self> {
        // Every form starts with a letter. Trying them all on junk would make a long request slow.
        if !text.as_bytes().first()?.is_ascii_alphabetic() {
            return None;
        }
        let text = match text.rsplit_once('@') {
            // Keywords choose calendars, digits and the like, and don't affect which texts are
            // shown.
            Some((name, keywords)) if keywords.contains('=') => name,
            // Some systems put the character set last: `be_BY@latin.UTF-8`.
            Some((_, modifier)) => {
                &text[..text.len() - modifier.find('.').map_or(0, |dot| modifier.len() - dot)]
            }
            None => text,
        };
        Self::parse_with(text, |name| {
            let name = name.strip_prefix("values-").unwrap_or(name);
            Self::from_subtags(name.split(['-', '_']))
                .or_else(|| Self::from_subtags(name.strip_prefix("b+")?.split('+')))
                .or_else(|| odd_second_subtag(name))
                .or_else(|| retired(name))
                .or_else(|| java(name))
        })
    }
}

/// Parses a name with an unusual second subtag: Android's `es-r419`, a language after its
/// macrolanguage as in `ar-arz`, or a three-letter region as in `de-DEU`.
fn odd_second_subtag(name: &str) -> Option<Tag> {
    let mut subtags = name.split(['-', '_']);
    let (language, second) = (subtags.next()?, subtags.next()?);
    if is_letters(second, 3) && covers(language, second) {
        return Tag::from_subtags(once(second).chain(subtags));
    }
    let usual = Subtag::<3>::new(second, 3).and_then(|code| cldr::REGION_ALIASES.get(&code.0, &[]));
    let usual = usual.map(Subtag);
    let region = usual.as_ref().map(Subtag::as_str).or_else(|| second.strip_prefix('r'));
    let region =
        region.filter(|region| is_region(region) && (usual.is_some() || region.len() == 3));
    Tag::from_subtags([language, region?].into_iter().chain(subtags))
}

/// Whether BCP 47 lets the language code `narrow` follow the code `wide`, as in `ar-arz`.
fn covers(wide: &str, narrow: &str) -> bool {
    let (Some(wide), Some(narrow)) = (Subtag::<3>::new(wide, 0), Subtag::<3>::new(narrow, 0))
    else {
        return false;
    };
    let near = cldr::NEAR_LANGUAGES.get(&narrow.0, &[]);
    &wide.0 == b"sgn"
        || cldr::ALIASES.get(&narrow.0, &[]) == Some(wide.0) && !is_region_code(narrow)
        || near.is_some_and(|near| near.starts_with(&wide.0))
}

/// `DEU` in `de-DEU` is Germany, although `deu` is also German.
fn is_region_code(mut code: Subtag<3>) -> bool {
    code.0.make_ascii_uppercase();
    cldr::REGION_ALIASES.get(&code.0, &[]).is_some()
}

/// A name that starts with a retired tag. `no_NO_NY` is Java's own name for Nynorsk.
fn retired(name: &str) -> Option<Tag> {
    // Each retired tag has several subtags.
    name.find(['-', '_'])?;
    // From the end, so that `zh-min-nan` is tried before `zh-min`.
    aliases::retired_tags().rev().chain([("no-NO-NY", "nn-NO")]).find_map(|(old, new)| {
        let mut subtags = name.split(['-', '_']);
        let mut starts =
            |old: &str| subtags.next().is_some_and(|own| own.eq_ignore_ascii_case(old));
        old.split('-').all(&mut starts).then_some(())?;
        Tag::from_subtags(new.split('-').chain(subtags))
    })
}

/// Java's `language_REGION_variant_#Script_extensions`, where a missing region leaves its
/// underscore. ICU does that too, and both allow variants that BCP 47 can't spell, which are dropped.
fn java(name: &str) -> Option<Tag> {
    let (head, tail) = name.split_once("_#").unwrap_or((name, ""));
    let mut head = head.split('_').peekable();
    let mut tail = tail.split_terminator(['-', '_']).peekable();
    let is_script = |subtag: &&str| is_letters(subtag, 4);

    let language = head.next()?;
    let script = head.next_if(is_script).or_else(|| tail.next_if(is_script));
    let region = head.next().filter(|region| !region.is_empty());
    if !region.is_none_or(is_region) {
        return None;
    }
    let variants = head.filter(|variant| is_variant(variant));
    Tag::from_subtags(once(language).chain(script).chain(region).chain(variants).chain(tail))
}
