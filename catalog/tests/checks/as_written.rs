//! Translations as people and platforms write them.

use slashfmt_catalog::{Options, Syntax, read, tables};
use slashfmt_runtime::__private::Arg;
use slashfmt_runtime::__private::locale::MessageTable;

use crate::reading::{by_key, findings, only_finding, texts};
use crate::{Memory, NONE};

fn rust_i18n() -> Options {
    Options { syntax: Syntax::RustI18n, ..by_key() }
}

#[test]
fn null_is_not_translated() {
    let source = ("en.yml", "a: A\nb: B\nt:\n  c: C");
    for translation in [
        ("nl.json", r#"{"a": "x", "b": null, "t": null}"#),
        ("nl.yml", "a: x\nb: ~\nt:\n  c: null"),
        ("nl.yml", "a: x\nb:\nt:"),
    ] {
        for options in [by_key(), rust_i18n()] {
            let folder = Memory(&[source, translation]);
            assert_eq!(findings(&folder, &options), NONE);
            assert_eq!(texts(&folder, &options), ["en a=A", "en b=B", "en t.c=C", "nl a=x"]);
        }
    }
}

#[test]
fn a_root_that_names_a_locale_is_a_fault() {
    for root in ["sv", "sv-SE", "sv_SE", "en"] {
        let wrapped = format!("{root}:\n  start: Starta\n  stop: Stoppa");
        for options in [by_key(), rust_i18n()] {
            let folder = Memory(&[("en.yml", "start: Start\nstop: Stop"), ("sv.yml", &wrapped)]);
            let (fault, _) = only_finding(&folder, &options);
            assert!(fault.is_fault() && fault.message.contains(&format!("stand under `{root}`")));
        }
    }
    for options in [by_key(), rust_i18n()] {
        let folder = Memory(&[("en.yml", "a: A\nnav:\n  a: A"), ("sv.yml", "nav:\n  a: x")]);
        assert_eq!(findings(&folder, &options), NONE);
    }
}

#[test]
fn a_file_with_only_a_version_is_empty() {
    for more in ["_version: 2", "_version: 2.0\n"] {
        let folder = Memory(&[("app.yml", "_version: 2\nhi:\n  en: Hi"), ("more.yml", more)]);
        assert_eq!(findings(&folder, &rust_i18n()), NONE);
        assert_eq!(texts(&folder, &rust_i18n()), ["en hi=Hi"]);
    }
}

#[test]
fn a_slip_in_fluent_is_named() {
    for (text, words, marked) in [
        ("a = eins\rb = zwei\r", "carriage return", "\r"),
        ("a = eins\n b = zwei\n", "`b` is indented", "b"),
        ("a = eins\n  -t= x\n", "`-t` is indented", "-t"),
        ("a\u{a0}= eins", "no-break", "a\u{a0}= eins"),
        ("a = eins\n\u{a0}mehr", "no-break", "\u{a0}mehr"),
        ("#\u{a0}why", "no-break", "#\u{a0}why"),
        ("a = {\u{a0}-t }", "no-break", "\u{a0}"),
        ("a = { -t\u{202f}}", "no-break", "\u{202f}"),
    ] {
        let folder = Memory(&[("en.ftl", "a = one\nb = two\n-t = t"), ("de.ftl", text)]);
        let (fault, found) = only_finding(&folder, &by_key());
        assert!(fault.is_fault() && fault.message.contains(words), "{text}: {}", fault.message);
        assert_eq!(found, marked);
    }
    for text in ["a = x\n b = y\nb = z", "a = x\n c = y", "a = x\n b {\"=\"} y"] {
        let folder = Memory(&[("en.ftl", "a = one\nb = two"), ("de.ftl", text)]);
        assert_eq!(findings(&folder, &by_key()), NONE);
    }
}

#[test]
fn an_arm_or_a_precision_that_only_the_translation_has_gets_a_notice() {
    let select = |arms: &str| format!("m = {{ $g ->\n{arms}\n}}");
    let source = ("en.ftl", select("[female] her\n*[other] their"));
    let check = |arms| findings(&Memory(&[source.clone(), ("de.ftl", select(arms))]), &by_key());
    assert_eq!(check("[weiblich] ihr\n*[other] deren"), ["?spare-form de.ftl de"]);
    assert_eq!(check("[female] ihr\n*[andere] deren"), NONE);

    let folder = Memory(&[("en.yml", "a: x {n} {m:.1}"), ("de.yml", "a: x {n:.3} {m:.2}")]);
    let (notice, marked) = only_finding(&folder, &by_key());
    assert_eq!((notice.is_fault(), &*marked), (false, "{n:.3}"));
}

#[test]
fn a_name_that_is_no_language_gets_a_notice() {
    let folder =
        Memory(&["en.yml", "jp.yml", "gr.yml", "iw.yml", "kab.yml"].map(|name| (name, "")));
    assert_eq!(findings(&folder, &by_key()), ["?file-name gr.yml gr", "?file-name jp.yml jp"]);
}

#[test]
fn a_form_that_only_fractions_reach_may_drop_a_placeholder() {
    let source = ("en.ftl", "a = { $n ->\n[one] { $n }\n*[other] { $n }\n}".to_owned());
    let check = |arms: &str| {
        let polish = format!("a = {{ $n ->\n[one] {{ $n }}\n[few] {{ $n }}\n{arms}*[other] x\n}}");
        findings(&Memory(&[source.clone(), ("pl.ftl", polish)]), &by_key())
    };
    assert_eq!(check("[many] { $n }\n"), ["?dropped-placeholder pl.ftl pl"]);
    assert!(check("").contains(&"dropped-placeholder pl.ftl pl".to_owned()));
}

#[test]
fn a_suggestion_counts_characters() {
    let folder = Memory(&[("en.yml", "打开文件: x"), ("de.yml", "打开文档: x")]);
    assert!(only_finding(&folder, &by_key()).0.help.contains("did you mean `打开文件`?"));
}

#[test]
fn what_only_resembles_a_slip_is_no_fault() {
    let help = "help = Example:\n  name = value";
    let source = format!("{help}\nname = Name");
    assert_eq!(findings(&Memory(&[("en.ftl", &*source), ("de.ftl", help)]), &by_key()), NONE);
    let folder = Memory(&[("en.yml", "title: T"), ("de.yml", "ui:\n  title: x")]);
    assert_eq!(findings(&folder, &by_key()), ["?unknown-key de.yml de"]);
}

#[test]
fn letters_neither_displace_a_named_script_nor_decide_when_they_are_few() {
    let meanings = |files: &[(&str, &str)]| -> Vec<String> {
        let locales = read(&Memory(files), &by_key()).catalog.unwrap().locales;
        locales[1..].iter().map(|locale| locale.meaning.to_string()).collect()
    };
    let source = ("en.yml", "a: Wi-Fi\nb: Hello");
    let (latin, cyrillic) = ("a: WiFi\nb: Zdravo", ("sr.yml", "b: Здраво"));
    assert_eq!(meanings(&[source, cyrillic, ("sr-BA.yml", latin)]), ["sr", "sr-Latn-BA"]);
    assert_eq!(meanings(&[source, cyrillic, ("sr-BA.yml", "a: WiFi")]), ["sr", "sr-BA"]);
    assert_eq!(meanings(&[source, ("sr.yml", latin), ("sr-Latn.yml", latin)]), ["sr", "sr-Latn"]);
}

#[test]
fn a_fluent_plural_agrees_with_its_count_whichever_arm_is_the_default() {
    let print = |text: &str, count: &str| {
        let options = Options { source: "fr".to_owned(), ..by_key() };
        let catalog = read(&Memory(&[("fr.ftl", format!("a = {text}"))]), &options).catalog;
        let tables = tables(&catalog.unwrap()).unwrap();
        MessageTable(&tables[0]).body(0).fill(&[Arg::Str(count)]).into_owned()
    };
    for arms in
        ["[one] une\n[other] {$n} places\n*[many] {$n} de", "*[one] une\n[other] {$n} places"]
    {
        let text = format!("{{ $n ->\n{arms}\n}} {{ $n ->\n*[one] est\n[other] sont\n}}");
        assert_eq!([print(&text, "0"), print(&text, "1")], ["0 places sont", "une est"]);
    }
    let text = "{ NUMBER($n, maximumFractionDigits: 0) } { $n ->\n[one] heure\n*[other] heures\n}";
    assert_eq!(print(text, "1.6"), "2 heures");
}

#[test]
fn a_precision_does_not_cut_the_string_that_chooses_a_form() {
    let folder = Memory(&[("en.toml", "a = { one = 'a day', other = '{count:.0} days' }")]);
    let tables = tables(&read(&folder, &by_key()).catalog.unwrap()).unwrap();
    assert_eq!(MessageTable(&tables[0]).body(0).fill(&[Arg::Str("1")]), "a day");
    assert_eq!(MessageTable(&tables[0]).body(0).fill_displayed(&[&"1"]), "a day");
}

#[test]
fn a_link_to_another_site_gets_a_notice() {
    let options = Options { html: Some("*".to_owned()), ..by_key() };
    for (url, is_noticed) in [
        ("https://example.com/de/hilfe", false),
        ("HTTPS://Example.com?lang=de", false),
        ("/hilfe?a=1&amp;b=http://x", false),
        ("hilfe.html", false),
        ("https://example.org/help", true),
        ("https://example.com.example.org/", true),
        ("https://example.com@example.org/", true),
        ("http://example.com/help", true),
        (" //example.org/", true),
        ("/\\\\example.org/", true),
        ("/&#47;example.org/", true),
    ] {
        let link = |url: &str| format!("a = '<a href=\"{url}\">x</a>'");
        let files = [("en.toml", link("https://example.com/help")), ("de.toml", link(url))];
        let found = findings(&Memory(&files), &options);
        assert_eq!(found, ["?html de.toml de"][..usize::from(is_noticed)], "{url}");
    }
}
