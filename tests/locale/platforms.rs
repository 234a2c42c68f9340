//! The names that other platforms give a locale, and the names that mean the same.

use serde_json::Value;
use slashfmt_locale::Tag;

use crate::negotiation::{canonical, check, locales};
use crate::{all_regions, programs, tag};

#[test]
fn the_listed_requests() {
    let file: Value = serde_json::from_str(include_str!("../cases/locales.json")).unwrap();
    let cases = file["cases"].as_array().unwrap();
    assert_eq!(cases.len(), 14);
    for case in cases {
        let has: Vec<String> = serde_json::from_value(case["has"].clone()).unwrap();
        // One answer is a sentence. The module `fallback` tests the rest of it.
        let answer = case["answer"].as_str().unwrap().trim_start_matches("the file ");
        let answer = answer.split(',').next().unwrap();
        check(&has.join(" "), &[(case["request"].as_str().unwrap(), answer)]);
    }
}

#[test]
fn every_platform_is_read() {
    let cases = [
        ("de_DE@collation=phonebook;currency=DEM", "de-DE"),
        ("sr_Latn_RS@calendar=gregorian", "sr-Latn-RS"),
        ("sr_RS.UTF-8@latin@rg=rszzzz", "sr-Latn-RS"),
        ("be_BY@latin.UTF-8", "be-Latn-BY"),
        ("zh-Hans_HK", "zh-Hans-HK"),
        ("es__TRADITIONAL", "es"),
        ("de__POSIX", "de-posix"),
        ("en_US_WIN", "en-US"),
        ("sr__#Latn", "sr-Latn"),
        ("ca_ES_VALENCIA_#Latn", "ca-Latn-ES-valencia"),
        ("zh_TW_#Hant_x-java", "zh-Hant-TW-x-java"),
        ("zh_TW_#Hant-u-ca-roc", "zh-Hant-TW"),
        ("en_US_#u-mu-celsius", "en-US"),
        ("no_NO_NY", "nn-NO"),
        ("b+es+419", "es-419"),
        ("b+ca+ES+valencia", "ca-ES-valencia"),
        ("values-pt-rBR", "pt-BR"),
        ("en-r001", "en-001"),
        ("ar-arz-EG", "arz-EG"),
        ("sgn-ase", "ase"),
        ("de-DEU", "de-DE"),
        ("ru_RUS", "ru-RU"),
        ("I-KLINGON", "tlh"),
        ("zh_min_nan_TW", "nan-TW"),
        ("no-bok-NO", "nb-NO"),
        ("en-GB-oed", "en-GB-oxendict"),
    ];
    for (spelling, normal) in cases {
        assert_eq!(Tag::parse_request(spelling), Some(tag(normal)), "{spelling}");
    }
    for text in
        ["", "C", "b+", "_US", "#Hant", "@rg=x", "en-old", "en_old", "pt-rev", "i-none", "é_#é"]
    {
        assert_eq!(Tag::parse_request(text), None, "{text}");
    }
}

#[test]
fn parsing_a_locale_takes_no_alias_and_no_other_platform() {
    let locales = locales("en en-GB nn sr-Latn");
    for text in ["en-UK", "no-nyn", "no-nynorsk", "b+sr+Latn", "sr__#Latn", "en@rg=gbzzzz"] {
        assert!(locales.find(text).is_err(), "{text}");
    }
}

#[test]
fn both_of_javas_spellings_negotiate_alike() {
    if !programs::installed(&["java"]) {
        return;
    }
    let program = "class Names { public static void main(String[] arguments) {
        for (var locale : java.util.Locale.getAvailableLocales())
            System.out.println(locale + \" \" + locale.toLanguageTag());
    } }";
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("Names.java"), program).unwrap();
    let output = programs::run(folder.path(), &["java", "Names.java"], "");
    assert!(output.status.success(), "{output:?}");
    let output = String::from_utf8(output.stdout).unwrap();

    // The root locale has the empty name.
    let pairs = output.lines().map(|line| line.split_once(' ').unwrap());
    let pairs: Vec<(&str, &str)> = pairs.filter(|(name, _)| !name.is_empty()).collect();
    let unfit = pairs.iter().filter(|(name, _)| Tag::parse(name).is_none()).count();
    println!("{} names, of which {unfit} could name no file", pairs.len());
    assert!(pairs.len() > 500 && unfit > 20);

    // `x-lvariant` keeps Java's old variants, which choose a calendar or digits.
    let usual = |bcp47: &str| tag(bcp47.split("-x-lvariant").next().unwrap()).to_string();
    let tags: std::collections::BTreeSet<String> = pairs.iter().map(|pair| usual(pair.1)).collect();
    let all = locales(&format!("qaa {}", Vec::from_iter(tags).join(" ")));
    for (name, bcp47) in pairs {
        assert_eq!(all.tags[all.negotiate(name)], usual(bcp47), "{name}");
        assert_eq!(all.negotiate(name), all.negotiate(bcp47), "{name}");
    }
}

/// The catalog offers the name's replacement among other regions and languages.
#[track_caller]
fn check_against_icu(name: &str) -> bool {
    let icu = canonical(name);
    let (language, expected) = (icu.id.language, icu.to_string());
    if expected != name {
        check(&format!("qaa {language}-QZ {language} {expected}"), &[(name, &expected)]);
    }
    expected != name
}

#[test]
fn aliases_of_regions_and_whole_tags_equal_icu() {
    let regions = || all_regions().chain((0..1000).map(|number| format!("{number:03}")));
    let names = ["en", "hy", "sl", "sr", "uz"]
        .iter()
        .flat_map(|language| regions().map(move |region| format!("{language}-{region}")));
    assert!(names.filter(|name| check_against_icu(name)).count() > 1500);

    let names =
        "aa-saaho art-lojban hy-arevmda no-bokmal no-nynorsk sgn-BR sgn-US zh-guoyu zh-hakka";
    assert!(names.split(' ').all(check_against_icu));
}

#[test]
fn an_exact_tag_beats_an_alias() {
    check("en-UK en en-GB", &[("en-UK", "en-UK"), ("en-GB", "en-GB"), ("en-AU", "en-GB")]);
    check("en en-UK", &[("en-GB", "en-UK"), ("en-826", "en-UK")]);
    check("en nn no-nynorsk", &[("nn", "nn"), ("no-nynorsk", "no-nynorsk"), ("nn-NO", "nn")]);
    check("en nb no-nynorsk", &[("nn", "no-nynorsk"), ("no", "nb")]);
    check("en hy", &[("hy-arevmda", "hy")]);
    check("en hy-arevmda", &[("hy", "hy-arevmda"), ("hyw", "hy-arevmda")]);
}

#[test]
fn a_modifier_may_name_a_script() {
    check(
        "en sr sr@ijekavian sr@ijekavianlatin sr@latin",
        &[
            ("sr-Latn", "sr@latin"),
            ("sr_BA@ijekavianlatin", "sr@ijekavianlatin"),
            ("sr-Latn-ijekavsk", "sr@ijekavianlatin"),
            ("sr-ijekavsk", "sr@ijekavian"),
        ],
    );
    check("en zh zh@Hant", &[("zh-TW", "zh@Hant"), ("zh-SG", "zh")]);
    check("en pa pa-Arab", &[("pa@shahmukhi", "pa-Arab"), ("pa_PK@gurmukhi", "pa")]);
    check("en en@piglatin en@quot", &[("en-US", "en"), ("en@piglatin", "en@piglatin")]);
}

#[test]
fn a_script_may_be_part_of_the_usual_one() {
    let cases = [
        ("ja-Hira,en", "ja"),
        ("ja-Hrkt,en", "ja"),
        ("ko-Hani,en", "ko"),
        ("de-Latf,en", "de"),
        ("zh-Hani-TW,en", "zh-TW"),
        ("zh-Hani,en", "zh"),
        ("ja-Latn,en", "en"),
    ];
    check("en de ja ko zh zh-TW", &cases);
    check("en ja ja-Hira ko-Hang", &[("ja-Hira", "ja-Hira"), ("ja", "ja"), ("ko,en", "ko-Hang")]);
}

#[test]
fn a_near_language_comes_after_every_listed_one() {
    let cases = [
        ("lb", "de"),
        ("da", "nb"),
        ("bs", "hr"),
        ("sh", "hr"),
        ("id", "ms"),
        ("arz;q=0.5,gsw", "de"),
        ("gsw,en;q=0.1", "en"),
        ("gsw,zh-TW;q=0.1", "zh"),
        ("gsw,de;q=0", "en"),
        // Too far, or in another script.
        ("af", "en"),
        ("azb", "en"),
        ("bs-Cyrl", "en"),
    ];
    check("en ar az de hr ms nb nl zh", &cases);
    check("en de de-CH", &[("gsw-CH", "de-CH")]);
    check("en arz gsw", &[("ar", "en"), ("de", "en")]);
}
