use icu_locale::fallback::LocaleFallbacker;
use icu_locale::{Locale, LocaleCanonicalizer, LocaleExpander};
use slashfmt_locale::{Distance, Locales, Profile};

use crate::{all_regions, tag};

/// A catalog of these tags. The first is the source.
pub fn locales(tags: &str) -> Locales {
    let leak = |text: String| &*text.leak();
    let canonical = tags.split(' ').map(|text| leak(tag(text).canonical().to_string()));
    let plain = Locales {
        tags: tags.split(' ').map(|text| leak(text.into())).collect::<Vec<_>>().leak(),
        canonical: canonical.collect::<Vec<_>>().leak(),
        source: 0,
        empty: &[],
        memo: &[],
    };
    let mut memo = Vec::new();
    plain.with_offer(|offer| offer.write_memo(&mut |record| memo.extend_from_slice(record)));
    Locales { memo: memo.leak(), ..plain }
}

#[track_caller]
pub fn check(tags: &str, cases: &[(&str, &str)]) {
    let locales = locales(tags);
    for (request, expected) in cases {
        assert_eq!(locales.tags[locales.negotiate(request)], *expected, "{request}");
    }
}

#[test]
fn scripts_and_regions() {
    check(
        "en zh-CN zh-TW",
        &[("zh-HK", "zh-TW"), ("zh-Hant", "zh-TW"), ("zh", "zh-CN"), ("zh-SG", "zh-CN")],
    );
    check("en zh zh-HK zh-TW", &[("zh-MO", "zh-HK"), ("zh-Hant", "zh-TW"), ("zh-Hans-HK", "zh")]);
    check("en es es-419 es-AR", &[("es-MX", "es-419"), ("es-ES", "es"), ("es-AR", "es-AR")]);
    check("en es-ES es-MX", &[("es-CO", "es-MX"), ("es-419", "es-MX"), ("es", "es-ES")]);
    check("en pt pt-BR pt-PT", &[("pt-AO", "pt-PT"), ("pt", "pt"), ("pt-US", "pt")]);
    check("en pt-AO pt-PT", &[("pt-BR", "pt-PT")]);
    check("fr de-AT de-DE", &[("de", "de-DE"), ("de-CH", "de-DE")]);
    check("en en-AU en-GB", &[("en-NZ", "en-GB"), ("en-US", "en"), ("en-DE", "en-GB")]);
    check(
        "en sr sr-Latn",
        &[("sr-ME", "sr-Latn"), ("sr_RS@latin", "sr-Latn"), ("sh", "sr-Latn"), ("sr-RS", "sr")],
    );
    check("en ca-ES ca-valencia", &[("ca_ES@valencia", "ca-valencia"), ("ca", "ca-ES")]);
}

#[test]
fn only_the_first_32_names_are_read() {
    let request = |before: usize| "fi;q=0,5,,".repeat(before) + "de";
    check("en de", &[(&request(31), "de"), (&request(32), "en")]);
}

#[test]
fn old_codes_and_norwegian() {
    check(
        "en he id fil nb",
        &[("iw", "he"), ("in-ID", "id"), ("tl", "fil"), ("no", "nb"), ("nn", "nb")],
    );
    check("en iw no", &[("he-IL", "iw"), ("nb_NO", "no")]);
    check("en nb nn no", &[("no-NO", "no"), ("nb", "nb"), ("nn-NO", "nn")]);
    check("en nn", &[("nb", "en")]);
    check("en fi ka", &[("fil", "en"), ("kab", "en")]);
}

#[test]
fn chinese_serves_the_languages_that_it_covers() {
    check(
        "en zh-CN zh-TW",
        &[("zh-yue", "zh-TW"), ("yue-CN", "zh-CN"), ("wuu", "zh-CN"), ("bo", "en")],
    );
    check("en yue zh-TW", &[("zh-yue-HK", "yue"), ("zh-HK", "zh-TW")]);
    check("en yue", &[("zh-TW", "en")]);
}

#[test]
fn a_pseudo_locale_serves_only_those_who_name_it() {
    check(
        "fr ar-XB en-GB en-XA",
        &[("en", "en-GB"), ("en-US", "en-GB"), ("en-XA", "en-XA"), ("ar-EG,en;q=0.9", "en-GB")],
    );
}

#[test]
fn the_source_wins_a_tie() {
    assert_eq!(Locales { source: 1, memo: &[], ..locales("de-AT de-CH") }.negotiate("de"), 1);
    assert_eq!(Locales { source: 1, memo: &[], ..locales("de-DE de-CH") }.negotiate("de"), 0);
}

#[test]
fn another_script_comes_after_every_listed_language() {
    check(
        "en de zh-CN",
        &[("zh-TW", "zh-CN"), ("zh-TW,de;q=0.1", "de"), ("zh-HK,zh;q=0.9,de;q=0.5", "zh-CN")],
    );
}

#[test]
fn weights_and_odd_requests() {
    let cases = [
        ("de;q=0.5, fr;q=0.8", "fr"),
        ("fr,de", "fr"),
        ("de-AT,fr", "de"),
        ("ja, de ; Q = 0.001", "de"),
        ("de;q=1.000,fr", "de"),
        ("fr;q=.2,de;q=.3", "de"),
        ("fr;q=0.9;x=1,de;level=1", "de"),
        ("de;q=0", "en"),
        ("de;q=0.000,fr;q=0.1", "fr"),
        ("de;q=high,fr;q=0.1", "fr"),
        ("de;q=7,fr;q=0.1", "fr"),
        ("de;q=1.5,fr;q=0.1", "fr"),
        ("*,de;q=0.5", "de"),
        (",;,\u{0}é,fr\n", "fr"),
        ("de_DE.UTF-8", "de"),
        ("ja:fr_FR:de", "fr"),
        ("C.UTF-8", "en"),
        ("", "en"),
    ];
    check("en de fr", &cases);
}

/// The locale with its aliases replaced by ICU4X: `en-UK` is `en-GB`.
pub fn canonical(text: &str) -> Locale {
    let mut locale = text.parse().unwrap();
    LocaleCanonicalizer::new_extended().canonicalize(&mut locale);
    locale
}

#[test]
fn likely_scripts_equal_icu() {
    let expander = LocaleExpander::new_extended();
    for language in ["az", "en", "ha", "kk", "ku", "mn", "pa", "ru", "sd", "sr", "uz", "yue", "zh"]
    {
        for text in all_regions().map(|region| format!("{language}-{region}")) {
            let mut full = canonical(&text).id;
            expander.maximize(&mut full);
            let [wanted, offered] = [&text, &full.to_string()].map(|text| Profile::new(tag(text)));
            let distance = Distance::between(&wanted, &offered).unwrap();
            assert!(!distance.crosses_scripts(), "{text} is {full}");
        }
    }
}

/// ICU4X has no matcher, but where its fallback chain meets the catalog, the answers must agree.
#[test]
fn negotiation_follows_the_fallback_chain_of_icu() {
    let catalogs = [
        "en en-001 en-150 en-GB es es-419 es-AR pt pt-BR pt-PT zh zh-Hant zh-HK",
        "en de de-CH es es-MX fr fr-CA pt pt-PT sr sr-Latn uz uz-Arab zh zh-Hant",
    ];
    let fallbacker = LocaleFallbacker::new().for_config(Default::default());
    let mut compared = 0;
    for locales in catalogs.map(locales) {
        for language in ["de", "en", "es", "fr", "pt", "sr", "sr-Latn", "uz", "zh", "zh-Hant"] {
            for request in all_regions().map(|region| format!("{language}-{region}")) {
                let mut chain = fallbacker.fallback_for(canonical(&request).into());
                while !chain.get().is_unknown()
                    && !locales.tags.contains(&&*chain.get().to_string())
                {
                    chain.step();
                }
                // CLDR gives `zh-Hant-MO` the parent `zh-Hant-HK`, a step that ICU4X's chain skips.
                let is_skipped = ["zh-MO", "zh-Hant-MO"].contains(&&*request);
                // Matching goes further than a parent where CLDR has groups of regions.
                let has_groups =
                    ["en", "es", "pt"].contains(&language) && chain.get().to_string() != request;
                if !chain.get().is_unknown() && !is_skipped && !has_groups {
                    assert_eq!(
                        locales.tags[locales.negotiate(&request)],
                        chain.get().to_string(),
                        "{request}"
                    );
                    compared += 1;
                }
            }
        }
    }
    println!("compared {compared} requests");
    assert!(compared > 6_000, "only {compared} requests were compared");
}

/// Quadratic work on a megabyte would take hours.
#[test]
fn a_megabyte_of_any_shape_is_answered() {
    let locales = locales("en de es es-419 es-AR");
    let refusal = format!("{:200},", ",es;q=0,es-MX;q=0,5");
    let units =
        ["es-MX;q=0.5,", ",", ";", "a", "en-", "-u-aa", ";q=0", " ", "@", "0", "_", &refusal];
    for unit in units {
        let request = format!("de,xx{}", unit.repeat((1 << 20) / unit.len()));
        assert_eq!(locales.tags[locales.negotiate(&request)], "de", "{unit}");
        // Without the first name, what follows it has to be read.
        let expected = if unit.starts_with("es-MX") { "es-419" } else { "en" };
        assert_eq!(locales.tags[locales.negotiate(&request[3..])], expected, "{unit}");
    }
}
