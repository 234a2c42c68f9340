use slashfmt_locale::native_name;

use crate::{all_languages, tag};

fn name(locale: &str) -> String {
    native_name(&tag(locale)).to_string()
}

#[test]
fn a_locale_is_named_in_its_own_language_and_pattern() {
    for (locale, expected) in [
        ("de", "Deutsch"),
        ("pt-BR", "português (Brasil)"),
        ("es-419", "español (Latinoamérica)"),
        ("sr", "српски"),
        ("sr-Latn-RS", "srpski (latinica, Srbija)"),
        ("zh_CN", "中文（中国）"),
        ("zh-TW", "中文（台灣）"),
        ("zh-Hant-TW", "中文（繁體，台灣）"),
        ("ko-KR", "한국어(대한민국)"),
        ("ca-valencia", "català (valencià)"),
        ("en-CC", "English (Cocos [Keeling] Islands)"),
        ("iw", "עברית"),
        ("zu", "isiZulu"),
    ] {
        assert_eq!(name(locale), expected);
    }
}

#[test]
fn what_has_no_name_is_shown_by_its_code() {
    assert_eq!(name("de-JP"), "Deutsch (JP)");
    assert_eq!(name("en-x-pirate"), "English (x-pirate)");
    for locale in ["aaa", "qaa-DE", "zzz", "ru-Latn"] {
        assert_eq!(name(locale), locale);
    }
}

#[test]
fn the_search_finds_every_line_of_the_table() {
    let table = include_str!("../../locale/src/cldr/names.rs");
    let lines = table.lines().filter_map(|line| line.split('|').next()?.split_once('='));
    let mut found = 0;
    for (key, language) in lines.filter(|(key, _)| key.len() == 7) {
        let (locale, language) = (
            format!("{}-{}", key[..3].trim_end_matches('.'), &key[3..]),
            language.split('\\').next().unwrap(),
        );
        assert!(name(&locale).starts_with(language), "{locale} is {}", name(&locale));
        found += 1;
    }
    assert!(found > 250, "only {found} lines");
    assert!(all_languages().all(|language| !name(&language).contains(['|', '=', '\n'])));
}
