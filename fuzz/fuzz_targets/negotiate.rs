//! `Locale::negotiate` takes any text, and weighs ranges as a naive model does.
#![no_main]

use std::sync::LazyLock;

use icu_locale_core::LanguageIdentifier;
use libfuzzer_sys::fuzz_target;
use slashfmt_locale::{Locales, Tag};

const TAGS: [&str; 9] = ["en", "de", "es", "es-419", "he", "nb", "sr-Latn", "zh-CN", "zh-TW"];
const PLAIN: Locales = Locales { tags: &TAGS, canonical: &TAGS, source: 0, empty: &[], memo: &[] };
static LOCALES: LazyLock<Locales> = LazyLock::new(|| {
    let mut memo = Vec::new();
    PLAIN.with_offer(|offer| offer.write_memo(&mut |record| memo.extend_from_slice(record)));
    Locales { memo: memo.leak(), ..PLAIN }
});

/// The step of negotiation at which a locale serves a range.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Listed,
    OtherScript,
    Near,
}
use Step::{Listed, Near, OtherScript};

/// A range, the locales that serve it, best first, and those that it covers, with its number of
/// subtags besides the language.
type Range = (&'static str, &'static [(&'static str, Step)], &'static [&'static str], u8);

const RANGES: [Range; 16] = [
    ("de-AT", &[("de", Listed)], &[], 1),
    ("de@collation=phonebook", &[("de", Listed)], &["de"], 0),
    ("gsw", &[("de", Near)], &[], 0),
    ("EN_gb", &[("en", Listed)], &[], 1),
    ("es", &[("es", Listed), ("es-419", Listed)], &["es", "es-419"], 0),
    ("es-MX", &[("es-419", Listed), ("es", Listed)], &[], 1),
    ("es-r419", &[("es-419", Listed), ("es", Listed)], &["es-419"], 1),
    ("iw", &[("he", Listed)], &["he"], 0),
    ("no", &[("nb", Listed)], &[], 0),
    ("sr", &[("sr-Latn", OtherScript)], &["sr-Latn"], 0),
    ("zh", &[("zh-CN", Listed), ("zh-TW", OtherScript)], &["zh-CN", "zh-TW"], 0),
    ("zh-HK", &[("zh-TW", Listed), ("zh-CN", OtherScript)], &[], 1),
    ("zh__#Hant", &[("zh-TW", Listed), ("zh-CN", OtherScript)], &["zh-TW"], 1),
    ("ja", &[], &[], 0),
    ("*", &[], &[], 0),
    ("", &[], &[], 0),
];

fuzz_target!(|data: &[u8]| {
    any_text(&String::from_utf8_lossy(data));
    known_ranges(data);
});

fn any_text(text: &str) {
    let answer = LOCALES.negotiate(text);
    assert_eq!(LOCALES.prefer(text), PLAIN.prefer(text));
    assert_eq!(LOCALES.prefer(text).0[0].locale(), answer);
    if let Ok(place) = LOCALES.find(text) {
        assert_eq!(answer, place);
    }
    if let Some(tag) = Tag::parse(text) {
        assert_eq!(Tag::parse(&tag.to_string()), Some(tag));
        assert_eq!(Tag::parse_request(text), Some(tag));
    }
    // ICU4X sorts variants and ours have a bounded length, so tags with variants are left out.
    if let Some(icu) = text.parse::<LanguageIdentifier>().ok().filter(|id| id.variants.is_empty()) {
        assert_eq!(Tag::parse(text).map(|tag| tag.to_string()), Some(icu.to_string()));
    }
}

/// Each two bytes choose a range and its weight.
fn known_ranges(data: &[u8]) {
    let mut request = String::new();
    let mut listed: Vec<(Range, u8)> = Vec::new();
    for pair in data.chunks_exact(2) {
        let range = RANGES[usize::from(pair[0]) % RANGES.len()];
        let (tenths, point) = (pair[1] % 12, if pair[1] < 128 { '.' } else { ',' });
        request += &match tenths {
            11 => format!("{},", range.0),
            _ => format!(" {}; q={}{point}{},", range.0, tenths / 10, tenths % 10),
        };
        if !range.0.is_empty() && listed.len() < 32 {
            listed.push((range, tenths.min(10)));
        }
    }

    // No range here covers the source, so `*` changes nothing.
    let is_refused = |tag: &&str| {
        let covering = listed.iter().filter(|(range, _)| range.2.contains(tag));
        matches!(covering.map(|&(range, tenths)| (range.3, tenths)).max(), Some((_, 0)))
    };
    let refused: Vec<&str> = TAGS.into_iter().filter(is_refused).collect();
    let mut wishes = [Listed, OtherScript, Near]
        .into_iter()
        .flat_map(|step| (1..=10).rev().map(move |tenths| (step, tenths)));
    let best = wishes.find_map(|(step, tenths)| {
        let ranges = listed.iter().filter(|(_, weight)| *weight == tenths);
        let mut offers = ranges.flat_map(|(range, _)| range.1);
        offers.find(|offer| offer.1 == step && !refused.contains(&offer.0))
    });
    assert_eq!(TAGS[LOCALES.negotiate(&request)], best.map_or("en", |offer| offer.0), "{request}");
}
