use slashfmt_catalog::{Options, Syntax};

use crate::reading::{by_key, findings, only_finding, texts};
use crate::{Memory, NONE};

fn options() -> Options {
    Options { syntax: Syntax::RustI18n, ..by_key() }
}

#[track_caller]
fn clean(files: &[(&str, &str)]) -> Vec<String> {
    assert_eq!(findings(&Memory(files), &options()), NONE);
    texts(&Memory(files), &options())
}

#[test]
fn files_of_both_layouts_are_merged() {
    let files = [
        ("en.yml", "_version: 1\na:\n  one: x\n  other: y\n$kind: ~"),
        ("deep/more.en.json", r#"{"a.one": "x", "n": 1.5}"#),
        ("app.toml", "_version = 2\n[a.one]\nde = ''\n[m]\nen = 'M'\nzh_CN = 'Z'\nsub.en = 'S'"),
    ];
    assert_eq!(
        clean(&files),
        [
            "de a.one=",
            "en m=M",
            "en m.sub=S",
            "en a.one=x",
            "en n=1.5",
            "en a.other=y",
            "en $kind=",
            "zh-CN m=Z"
        ]
    );
}

#[test]
fn only_percent_and_braces_make_an_argument() {
    let file = r"a: '{x} \n $y 5% %{} %%{a} %{b c} %{open %{d}} %{'";
    assert_eq!(clean(&[("en.yml", file)]), [r"en a={x} \n $y 5% %{} %<a> <b c> %{open <d>} %{"]);
}

#[test]
fn a_key_without_a_source_text_is_its_own() {
    let file = "_version: 2\nHello, %{name}.:\n  de: Hallo, %{name}.\n  fr:\n  it: ~";
    assert_eq!(
        clean(&[("app.yml", file)]),
        ["de Hello, %{name}.=Hallo, <name>.", "en Hello, %{name}.=Hello, <name>."]
    );
    let files = [("en.yml", "a: x"), ("de.yml", "b: y")];
    assert_eq!(findings(&Memory(&files), &options()), ["?unknown-key de.yml de"]);
}

#[test]
fn a_rare_locale_one_slip_from_another_is_a_notice() {
    let keys: String = (0..9).map(|n| format!("k{n}: {{en: x, zh_CN: x}}\n")).collect();
    let file = format!("_version: 2\n{keys}last: {{en: x, zh_CH: x, zh_TW: x}}");
    let (notice, marked) = only_finding(&Memory(&[("app.yml", file)]), &options());
    assert_eq!((notice.is_fault(), &*marked), (false, "zh_CH"));
    assert_eq!(notice.message, "`zh-CH` has only 1 text, and `zh-CN` has 9");
}

#[test]
fn each_mistake_is_one_finding_at_its_place() {
    for (name, text, words, marked) in [
        ("de.yml", "a: é %{m}", "uses `%{m}`", "%{m}"),
        ("de.json", r#"{"a": "x"}"#, "drops `%{n}`", "\"x\""),
        ("de.yml", "a: %{n} x", "bad YAML", "%"),
        ("x.en.yml", "a: other", "duplicate key", "a"),
        ("app.yml", "_version: 3", "neither 1 nor 2", "3"),
        ("app.yml", "_version: 2\nb: {en: x, comment: y}", "no language tag", "comment"),
        ("app.yml", "_version: 2\nb: x", "has no locales", "b"),
        ("app.yml", "b: {en: x}", "no `_version`", ""),
        ("de/app.yml", "a: x", "not from its folder", ""),
        ("de.yml", "days: [a, b]", "an array", "["),
        ("de.ftl", "", "is Fluent", ""),
    ] {
        let files = [("en.yml", "a: x %{n}"), (name, text)];
        let found = only_finding(&Memory(&files), &options());
        assert!(found.0.message.contains(words) && found.1 == marked, "{found:?}");
        assert_eq!(
            texts(&Memory(&files), &options()).iter().filter(|text| *text == "en a=x <n>").count(),
            1
        );
    }
}

#[test]
fn the_options_that_are_lacking_are_named() {
    let files = [("app.yml", "_version: 2\na: {en: x}")];
    assert_eq!(
        findings(&Memory(&files), &by_key())[..2],
        ["folder - -", "foreign-syntax app.yml -"]
    );
}

#[test]
fn a_repeated_key_must_have_the_same_text_and_arguments() {
    let files = |second| [("en.yml", "a: x %{n}"), ("more.en.yml", second)];
    assert_eq!(clean(&files("a: x %{n}")), ["en a=x <n>"]);
    for second in ["a: x %{m}", "a: y %{n}", "a: x %{n} y"] {
        let (fault, _) = only_finding(&Memory(&files(second)), &options());
        assert!(fault.message.contains("duplicate key"), "{second}: {fault:?}");
    }
}

#[test]
fn an_empty_key_adds_no_dot_and_is_not_named_after_its_locale() {
    assert_eq!(clean(&[("en.yml", "'': {a: x}")]), ["en a=x"]);
    assert_eq!(clean(&[("app.yml", "_version: 2\n'': {en: x, de: y}")]), ["de =y", "en =x"]);
}

#[test]
fn a_key_without_locales_is_named() {
    let (notice, _) = only_finding(&Memory(&[("app.yml", "_version: 2\nb: x")]), &options());
    assert_eq!(notice.message, "`b` has no locales, so it is not read");
}

#[test]
fn a_list_is_a_notice_and_no_message() {
    let files = [("en.yml", "a: x\ndays: [a, b]")];
    assert_eq!(findings(&Memory(&files), &options()), ["?shape en.yml en"]);
    assert_eq!(texts(&Memory(&files), &options()), ["en a=x"]);
    assert_eq!(findings(&Memory(&[("en.yml", "a: !include x")]), &options()), ["shape en.yml en"]);
}

#[test]
fn a_language_of_three_letters_may_have_nested_keys() {
    let files = [("en.yml", "menu: {open: x}"), ("kab.yml", "menu: {open: y}")];
    assert_eq!(clean(&files), ["en menu.open=x", "kab menu.open=y"]);
}

#[test]
fn what_a_broken_file_may_hold_is_not_reported_as_missing() {
    let options = Options { deny_missing: true, ..options() };
    let found = |app| {
        let files = [("en.yml", "a: x\nb: x"), ("de.yml", "a: y"), ("app.yml", app)];
        findings(&Memory(&files), &options)
    };
    assert_eq!(found("_version: 2"), ["missing en.yml de"]);
    assert_eq!(found("_version: 2\nb: {de: 'y}"), ["syntax app.yml -"]);
}
