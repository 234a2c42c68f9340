//! A user's whole list of locales, and the way that they write numbers.

use icu_decimal::DecimalFormatter;
use slashfmt_locale::{Locales, NumberFormat, NumberSymbols};

use crate::negotiation::{check, locales};
use crate::{all_regions, tag};

fn listed(locales: &Locales, request: &str) -> String {
    let tags: Vec<_> =
        locales.prefer(request).choices().map(|it| locales.tags[it.locale()]).collect();
    tags.join(" ")
}

#[test]
fn the_list_ends_at_the_language_of_the_source() {
    let locales = locales("en ca de en-GB es fr it nl pl pt sv zh-CN");
    for (request, expected) in [
        ("", "en"),
        ("ca, es", "ca es en"),
        ("es;q=0.5, ca-ES, ca;q=0.9", "ca es en"),
        ("ca, en, es", "ca en"),
        ("ca, en-AU, es", "ca en-GB"),
        ("gsw, zh-TW, fr;q=0.1", "fr zh-CN de en"),
        ("ca, es, fr, es-MX;q=0, de;q=0, gsw", "ca es fr en"),
        ("ca:de:es:fr:it:nl:pl:pt:sv", "ca de es fr it nl pl en"),
    ] {
        assert_eq!(listed(&locales, request), expected, "{request}");
    }
}

#[test]
fn the_list_is_the_names_sorted_by_weight() {
    let locales = locales("en ca de es fr it nl pl pt sv uk");
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..5000 {
        let mut names: Vec<_> = (0..random.usize(..14))
            .map(|_| (*random.choice(locales.tags).unwrap(), random.u8(1..10)))
            .collect();
        let request: String = names.iter().map(|(name, q)| format!("{name};q=0.{q},")).collect();
        names.sort_by_key(|(_, q)| 10 - q);
        let mut expected = Vec::new();
        for (name, _) in names.into_iter().take_while(|(name, _)| *name != "en") {
            if !expected.contains(&name) && expected.len() < 7 {
                expected.push(name);
            }
        }
        expected.push("en");
        assert_eq!(listed(&locales, &request), expected.join(" "), "{request}");
        assert_eq!(locales.tags[locales.negotiate(&request)], expected[0]);
    }
}

#[test]
fn the_memo_changes_no_answer() {
    let with =
        locales("de aa-saaho az-Arab en-XA es es-MX fil he hr jp no pt-PT sr-Latn yue zh-TW");
    let without = Locales { memo: &[], ..with };
    let regions = [
        "", "-US", "-IR", "-MX", "-419", "-BR", "-HK", "-XA", "-UK", "-ME", "-us", "-\0\0", "-Hant",
    ];
    for first in 'a'..='z' {
        for second in 'a'..='z' {
            for name in regions.map(|region| format!("{first}{second}{region}")) {
                assert_eq!(with.prefer(&name), without.prefer(&name), "{name}");
            }
        }
    }
    assert!(with.memo.len() > 2500);
}

#[test]
fn regions_are_as_near_as_cldr_says() {
    check("de es es-MX", &[("es-AR", "es-MX"), ("es-US", "es-MX"), ("es-GQ", "es"), ("es", "es")]);
    check("de pt pt-PT", &[("pt-AO", "pt-PT"), ("pt-US", "pt"), ("pt-BR", "pt")]);
    check(
        "de en en-GB en-IN",
        &[("en-CA", "en"), ("en-PH", "en"), ("en-FR", "en-GB"), ("en-IN", "en-IN")],
    );
    check("de ar ar-MA", &[("ar-DZ", "ar-MA"), ("ar-SA", "ar")]);
    check("de zh-Hant zh-HK", &[("zh-MO", "zh-HK"), ("zh-Hant-US", "zh-Hant")]);
}

fn number(locales: &Locales, request: &str) -> String {
    let (choice, mut out) = (locales.prefer(request).0[0], String::new());
    let symbols = choice.symbols().or(NumberSymbols::of(&tag(locales.tags[choice.locale()])));
    symbols.write(&mut out, "-1234567.5", &NumberFormat::AS_PRINTED).unwrap();
    out
}

#[test]
fn a_user_s_numbers_equal_icu() {
    let icu = |name: &str| {
        let mut locale: icu_locale::Locale = name.parse().unwrap();
        icu_locale::LocaleCanonicalizer::new_extended().canonicalize(&mut locale);
        let formatter = DecimalFormatter::try_new(locale.into(), Default::default()).unwrap();
        formatter.format(&"-1234567.5".parse().unwrap()).to_string()
    };
    let mut wrong = Vec::new();
    let mut compare = |language: &str, names: Vec<String>| {
        let locales = locales(language);
        wrong.extend(names.into_iter().filter(|name| number(&locales, name) != icu(name)));
    };
    for language in ["ar", "de", "en", "es", "pt"] {
        compare(language, all_regions().map(|region| format!("{language}-{region}")).collect());
    }
    let systems = |name: &str| {
        ["latn", "arab", "arabext", "deva", "thai", "none"].map(|it| format!("{name}-u-nu-{it}"))
    };
    for name in [
        "ar", "ar-EG", "ar-MA", "ar-LB", "bn", "de-CH", "en", "fa", "hi", "mr", "ps", "th", "ur",
        "ur-IN",
    ] {
        compare(&name[..2], systems(name).into());
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn only_a_region_or_a_numbering_system_of_the_text_s_language_counts() {
    let locales = locales("de ar-EG es-MX sr-Latn");
    assert_eq!(number(&locales, "es"), "-1,234,567.5");
    assert_eq!(number(&locales, "de, de-CH;q=0.9, de-AT;q=0.8"), "-1'234'567.5");
    assert_eq!(number(&locales, "es-ES"), "-1.234.567,5");
    for request in ["en-US", "gsw-CH", "de-x-u-nu-thai", "de-u-ca-buddhist-t-nu-thai"] {
        assert_eq!(number(&locales, request), "-1.234.567,5", "{request}");
    }
    for request in ["ar-EG-u-ca-coptic-nu-latn", "ar_EG@numbers=latn", "ar_EG_#u-nu-LATN"] {
        assert_eq!(number(&locales, request), "\u{200e}-1,234,567.5", "{request}");
    }
}
