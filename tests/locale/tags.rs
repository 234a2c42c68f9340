use icu_locale::{LanguageIdentifier, Locale, LocaleCanonicalizer, LocaleDirectionality};
use slashfmt::__private::locale::Tag;

use crate::{all_languages, tag};

#[test]
fn every_usual_spelling_is_read() {
    let cases = [
        ("pt-BR", "pt-BR"),
        ("pt_br", "pt-BR"),
        ("PT-br", "pt-BR"),
        ("pt-rBR", "pt-BR"),
        ("zh-rTW", "zh-TW"),
        ("es_419", "es-419"),
        ("zh-hans", "zh-Hans"),
        ("zh_Hant_HK", "zh-Hant-HK"),
        ("zh-CHT", "zh-Hant"),
        ("zh-yue-HK", "yue-HK"),
        ("sr@latin", "sr-Latn"),
        ("sr_RS.UTF-8@latin", "sr-Latn-RS"),
        ("de_DE.ISO-8859-15@euro", "de-DE"),
        ("ca@valencia", "ca-valencia"),
        ("ca-ES-VALENCIA", "ca-ES-valencia"),
        ("de-CH-1901", "de-CH-1901"),
        ("en@quot", "en-x-quot"),
        ("sr@ijekavian", "sr-x-ijekavia-n"),
        ("th-TH-u-ca-buddhist", "th-TH"),
        ("en-u-nu-latn-x-Pirate", "en-x-pirate"),
        ("pr", "pr"),
    ];
    for (spelling, normal) in cases {
        assert_eq!(tag(spelling).to_string(), normal);
        assert_eq!(tag(normal), tag(spelling));
    }
}

#[test]
fn a_style_of_a_script_has_its_direction() {
    assert!(["ur-Aran", "syr-Syre", "syr-Syrj", "syr-Syrn"].iter().all(|text| tag(text).is_rtl()));
}

#[test]
fn what_is_no_tag_is_refused() {
    let long = "en-aaaaaaaa-bbbbbbbb-cccccccc-dddddddd";
    for text in [
        "", "C", "POSIX", "*", "e", "english", "en-", "-en", "en--US", "en US", "en-US-GB",
        "en-old", "en-u", "en-x", "en-u-x-a", "en.", "en@", "en@a b", "é", "en-ÜS", "12", "en-12",
        long,
    ] {
        assert_eq!(Tag::parse(text), None, "{text}");
    }
}

#[test]
fn aliases_equal_icu() {
    let canonicalizer = LocaleCanonicalizer::new_extended();
    for language in all_languages() {
        let mut icu: Locale = language.parse().unwrap();
        canonicalizer.canonicalize(&mut icu);
        assert_eq!(tag(&language).canonical().to_string(), icu.to_string());
    }
}

#[test]
fn directions_equal_icu() {
    let icu = LocaleDirectionality::new_extended();
    let others = ["pa-PK", "uz-AF", "az-Arab", "ku-IQ", "ar-Latn", "sd-IN", "ff-Adlm", "iw"];
    for text in all_languages().chain(others.map(String::from)) {
        let id: LanguageIdentifier = tag(&text).canonical().to_string().parse().unwrap();
        assert_eq!(tag(&text).is_rtl(), icu.is_right_to_left(&id), "{text}");
    }
    assert!(tag("ur-Aran").is_rtl());
}
