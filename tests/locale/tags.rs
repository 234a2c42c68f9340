use icu_locale::{LanguageIdentifier, Locale, LocaleCanonicalizer, LocaleDirectionality};
use slashfmt_locale::Tag;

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
        ("zh-CHS", "zh-Hans"),
        ("zh-CHT", "zh-Hant"),
        ("zh-yue-HK", "yue-HK"),
        ("zh-cmn-Hans", "cmn-Hans"),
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
        "pt-rev", "zh-bak", "zh-CHN", "zh-deu", long,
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

#[test]
fn a_name_has_no_suffix_but_utf_8() {
    for text in ["de", "de.utf8", "de.UTF-8@euro"] {
        assert_eq!(Tag::parse_name(text), Some(tag("de")), "{text}");
    }
    for text in ["de.php", "de.toml", "de.old@euro", "de."] {
        assert_eq!(Tag::parse_name(text), None, "{text}");
    }
}

#[test]
fn four_letters_need_not_be_a_script() {
    for text in ["de", "sr-Latn", "zh-hant", "ja-Jpan", "ur-Aran", "my-Qaag", "tlh-Piqd"] {
        assert_eq!(tag(text).unknown_script(), None, "{text}");
    }
    for (text, script) in [("de-copy", "Copy"), ("zh-Hnas-CN", "Hnas"), ("en-Qaby", "Qaby")] {
        assert_eq!(tag(text).unknown_script(), Some(script));
    }
}
