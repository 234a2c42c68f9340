//! Where a text comes from, and which locales a bundle has.

use std::borrow::Cow;

use slashfmt::Bundle;

use crate::plain::{Locale, t};
use crate::{codes, load, tags, terms};

#[test]
fn a_text_is_the_loaded_one_then_the_compiled_one_then_the_next_locales() {
    let bundle = load::<Locale>(&[
        ("de.json", r#"{"cancel": "Verwerfen", "save": "{x}"}"#),
        ("de-AT.toml", "hello = 'Servus, {name}'\ncancel = 'Weg'"),
        ("en.toml", "quit = 'Leave'\nsave = 'Keep'"),
    ]);
    assert_eq!(codes(&bundle), ["foreign-placeholder"]);
    let texts = |tag: &str| {
        let to = bundle.negotiate(tag);
        [t!(to, "cancel"), t!(to, "save"), t!(to, "quit"), t!(&to, "hello", name = "A")]
    };
    assert_eq!(texts("de"), ["Verwerfen", "Speichern", "Leave", "Servus, A"]);
    assert_eq!(texts("de-AT"), ["Weg", "Speichern", "Leave", "Servus, A"]);
    assert_eq!(texts("ja"), ["Cancel", "Keep", "Leave", "Hello, A"]);
    assert!(matches!(texts("de")[0], Cow::Borrowed(_)));
    assert_eq!(t!(Locale::De, "cancel"), "Abbrechen");
}

#[test]
fn a_file_for_the_source_is_checked_against_the_compiled_source() {
    let bundle =
        load::<Locale>(&[("en.toml", "hello = 'Hi'\nlink_html = '<script></script>{name}'")]);
    assert_eq!(codes(&bundle)[..2], ["dropped-placeholder", "html"]);
    let english = bundle.negotiate("en");
    assert_eq!(t!(english, "hello", name = "A"), "Hello, A");
    assert_eq!(t!(english, "link_html", name = "A").as_ref(), r#"<a href="/u/A">A</a>"#);
}

#[test]
fn a_locale_is_added_only_with_a_valid_text() {
    let bundle = load::<Locale>(&[
        ("iw.toml", "save = 'שמור'"),
        ("sv.toml", "save = '{x}'"),
        ("da.toml", ""),
    ]);
    let hebrew = bundle.negotiate("sv, da;q=0.9, he-IL;q=0.5");
    assert_eq!(tags(&bundle), ["de", "en", "fr", hebrew.tag(), "pt-MZ"]);
    assert_eq!((hebrew.native_name(), hebrew.is_rtl()), ("עברית", true));
    assert_eq!([t!(hebrew, "save"), t!(hebrew, "quit")], ["שמור", "Quit"]);
    let copy = bundle.clone();
    assert_eq!((t!(copy.negotiate("he"), "save"), codes(&copy)), ("שמור".into(), codes(&bundle)));
}

#[test]
fn a_compiled_locale_without_text_is_offered_once_it_has_one() {
    let request = "fr, de;q=0.5";
    assert_eq!(Bundle::<Locale>::builtin().negotiate(request).tag(), "de");
    assert_eq!(load::<Locale>(&[("ar.toml", "save = 'حفظ'")]).negotiate(request).tag(), "de");
    assert_eq!(load::<Locale>(&[("fr.toml", "save = 'Garder'")]).negotiate(request).tag(), "fr");
}

#[test]
fn of_two_equally_near_locales_the_first_tag_serves_as_after_a_rebuild() {
    let bundle = load::<Locale>(&[
        ("pt-AO.toml", "cancel = 'Cancelar (AO)'"),
        ("pt-CV.toml", "save = 'Guardar'"),
    ]);
    assert_eq!(t!(bundle.negotiate("pt-CV"), "cancel"), "Cancelar (AO)");
    assert_eq!(bundle.negotiate("pt-GW").tag(), "pt-AO");
}

// No other test of this program calls `set_locale`, or depends on it.
#[test]
fn current_follows_the_request_among_the_loaded_locales_too() {
    let (bundle, builtin) =
        (load::<Locale>(&[("sv.toml", "save = 'Spara'")]), Bundle::<Locale>::builtin());
    let current = || [bundle.current().tag(), builtin.current().tag()];
    assert_eq!(current(), ["en", "en"]);
    slashfmt::set_locale("sv-FI, de;q=0.5");
    assert_eq!(current(), ["sv", "de"]);
    assert_eq!([t!(bundle.current(), "save"), t!("save")], ["Spara", "Speichern"]);
    slashfmt::set_locale("de");
    assert_eq!(current(), ["de", "de"]);
}

#[test]
fn a_loaded_text_uses_the_compiled_terms_and_messages() {
    let bundle = load::<terms::Locale>(&[
        ("de.ftl", "welcome = { $name }: { -brand }, { about }\n"),
        ("sv/main.ftl", "about = Om { -brand }\n"),
    ]);
    assert_eq!(codes(&bundle), [""; 0]);
    assert_eq!(terms::t!(bundle.negotiate("de"), "welcome", name = "A"), "A: Akme, Über Akme");
    assert_eq!(terms::t!(bundle.negotiate("sv"), "about"), "Om Acme");
}

#[test]
fn a_loaded_term_changes_the_compiled_texts_that_refer_to_it() {
    let texts = |files: &[(&str, &str)], tag: &str| {
        let bundle = load::<terms::Locale>(files);
        assert_eq!(codes(&bundle), [""; 0]);
        let to = bundle.negotiate(tag);
        [terms::t!(to, "about"), terms::t!(to, "welcome", name = "A")].join("|")
    };
    let english = [("en.ftl", "-brand = Zenith\n")];
    assert_eq!(texts(&english, "en"), "About Zenith|Welcome to Zenith, A");
    assert_eq!(texts(&english, "de"), "Über Akme|Welcome to Zenith, A");
    assert_eq!(texts(&[("de.ftl", "-brand = Zenit\n")], "de"), "Über Zenit|Welcome to Acme, A");
    let both = [("en.ftl", "about = All about { -brand }\n-brand = Zenith\n")];
    assert_eq!(texts(&both, "en"), "All about Zenith|Welcome to Zenith, A");
}

#[test]
fn a_compiled_text_stays_if_a_loaded_term_would_spoil_it() {
    let bundle = load::<terms::Locale>(&[("de.ftl", "-brand = { $case }\n")]);
    assert_eq!(terms::t!(bundle.negotiate("de"), "about"), "Über Akme");
    let [fault] = bundle.findings() else { panic!("{:?}", bundle.findings()) };
    assert_eq!((fault.code(), fault.key()), ("reference", Some("about")));
}

#[test]
fn a_file_must_go_with_the_catalogs_format() {
    assert_eq!(codes(&load::<Locale>(&[("sv.ftl", "save = Spara\n")])), ["file-name"]);
    assert_eq!(codes(&load::<terms::Locale>(&[("sv.toml", "about = 'Om'")])), ["file-name"]);
}

#[test]
fn a_loaded_shared_term_serves_the_locales_that_lack_it() {
    let files = [("core.ftl", "-brand = Shared"), ("fr.ftl", "about = Sur { -brand }")];
    let bundle = load::<crate::terms::Locale>(&files);
    let about = |tag| bundle.negotiate(tag).lookup("about", &[]).unwrap();
    assert_eq!(["fr", "de", "en"].map(about), ["Sur Shared", "Über Akme", "About Acme"]);
}

#[test]
fn fluent_numbers_take_leading_zeros_and_significant_digits() {
    let text = "welcome = { NUMBER($name, minimumIntegerDigits: 2) } \
        { NUMBER($name, maximumSignificantDigits: 2) } { NUMBER(5, minimumSignificantDigits: 3) }";
    let bundle = load::<crate::terms::Locale>(&[("de.ftl", text)]);
    let text = |name: f64| bundle.negotiate("de").lookup("welcome", &[("name", &name)]).unwrap();
    assert_eq!(
        [7.0, 1250.0, 0.0449].map(text),
        ["07 7 5,00", "1.250 1.300 5,00", "00,0449 0,045 5,00"]
    );
}

#[test]
fn a_translator_names_the_nearest_compiled_locale() {
    use crate::plain::Locale;
    let bundle = load::<Locale>(&[("de-CH.toml", "save = 'x'"), ("sv.toml", "save = 'Spara'")]);
    let nearest = ["de-CH", "sv", "sv, de", "pt"].map(|request| bundle.negotiate(request).locale());
    assert_eq!(nearest, [Locale::De, Locale::En, Locale::De, Locale::PtMz]);
    assert_eq!(bundle.negotiate("sv, de").lookup("cancel", &[]).unwrap(), "Abbrechen");
}

#[test]
fn the_compiled_translator_allocates_nothing() {
    let work = || crate::plain::Locale::translator("de-AT, fr;q=0.5, it;q=0").lookup("cancel", &[]);
    assert_eq!(crate::allocator::allocations(work), 0);
}

#[test]
fn a_loaded_text_with_a_fault_reaches_no_other() {
    let bundle =
        load::<crate::terms::Locale>(&[("sv.ftl", "about = Om\nwelcome = { about } { $name }")]);
    assert_eq!(bundle.negotiate("sv").lookup("welcome", &[("name", &1)]).unwrap(), "Om 1");
    let bundle = load::<crate::terms::Locale>(&[(
        "sv.ftl",
        "welcome = { about } { $name }\nabout = Om { $x }",
    )]);
    assert_eq!(crate::codes(&bundle), ["foreign-placeholder"]);
    assert_eq!(bundle.negotiate("sv").lookup("welcome", &[("name", &1)]).unwrap(), "About Acme 1");
}
