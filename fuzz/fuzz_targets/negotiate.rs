//! `Locale::negotiate` takes any text, and weighs ranges as a naive model does.
#![no_main]

use icu_locale_core::LanguageIdentifier;
use libfuzzer_sys::fuzz_target;
use slashfmt_runtime::__compiler::locale::{Locales, Tag};

const TAGS: [&str; 9] = ["en", "de", "es", "es-419", "he", "nb", "sr-Latn", "zh-CN", "zh-TW"];
const LOCALES: Locales = Locales { tags: &TAGS, canonical: &TAGS, source: 0, empty: &[] };

/// Ranges, with the locale that serves each and whether that is in another script.
const RANGES: [(&str, Option<(&str, bool)>); 12] = [
    ("de-AT", Some(("de", false))),
    ("EN_gb", Some(("en", false))),
    ("es", Some(("es", false))),
    ("es-MX", Some(("es-419", false))),
    ("iw", Some(("he", false))),
    ("no", Some(("nb", false))),
    ("sr", Some(("sr-Latn", true))),
    ("zh", Some(("zh-CN", false))),
    ("zh-HK", Some(("zh-TW", false))),
    ("ja", None),
    ("*", None),
    ("", None),
];

fuzz_target!(|data: &[u8]| {
    any_text(&String::from_utf8_lossy(data));
    known_ranges(data);
});

fn any_text(text: &str) {
    let answer = LOCALES.negotiate(text);
    assert!(answer < TAGS.len());
    if let Ok(place) = LOCALES.find(text) {
        assert_eq!(answer, place);
    }
    if let Some(tag) = Tag::parse(text) {
        assert_eq!(Tag::parse(&tag.to_string()), Some(tag));
    }
    // ICU4X sorts variants and ours have a bounded length, so tags with variants are left out.
    if let Some(icu) = text.parse::<LanguageIdentifier>().ok().filter(|id| id.variants.is_empty()) {
        assert_eq!(Tag::parse(text).map(|tag| tag.to_string()), Some(icu.to_string()));
    }
}

/// Each two bytes choose a range and its weight.
fn known_ranges(data: &[u8]) {
    let mut request = String::new();
    let mut offers = Vec::new();
    for pair in data.chunks_exact(2) {
        let (range, offer) = RANGES[usize::from(pair[0]) % RANGES.len()];
        let tenths = pair[1] % 12;
        request += &match tenths {
            11 => format!("{range},"),
            _ => format!(" {range}; q={}.{},", tenths / 10, tenths % 10),
        };
        offers.extend(offer.map(|offer| (offer, tenths.min(10))));
    }

    let mut wishes =
        [false, true].into_iter().flat_map(|other| (1..=10).rev().map(move |q| (other, q)));
    let best = wishes.find_map(|wish| offers.iter().find(|&&((_, other), q)| (other, q) == wish));
    let expected = best.map_or("en", |((tag, _), _)| tag);
    assert_eq!(TAGS[LOCALES.negotiate(&request)], expected, "{request}");
}
