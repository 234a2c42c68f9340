//! `syntax = "i18next"`, against i18next.

use fastrand::Rng;
use serde_json::{Map, Value, json};
use slashfmt_catalog::Options;

use crate::{NOTHING, open, options, oracle};

const LOCALES: [(&str, &[&str]); 5] = [
    ("en", &["one", "other"]),
    ("ru", &["one", "few", "many", "other"]),
    ("lv", &["zero", "one", "other"]),
    ("ar", &["zero", "one", "two", "few", "many", "other"]),
    ("ja", &["other"]),
];

/// A text that may refer to the first `before` plain messages.
fn text(random: &mut Rng, before: usize) -> String {
    let piece = |_| match random.u8(..8) {
        0 if before > 0 => format!(
            "$t({}plain.m{})",
            random.choice(["", "login:", "translation:"]).unwrap(),
            random.usize(..before)
        ),
        1..=3 => {
            random.choice(["{{name}}", "{{ name }}", "{{- name}}", "{{user.id}}"]).unwrap().into()
        }
        _ => random.choice(["é ", " {x} ", "$5 ", "<b>&", "' ", " }} ", "\\n"]).unwrap().to_owned(),
    };
    (0..3).map(piece).collect()
}

#[test]
fn seeded_catalogs_print_what_i18next_prints() {
    let mut random = Rng::with_seed(3);
    let (mut files, mut resources) = (Vec::new(), json!({}));
    for (locale, forms) in LOCALES {
        for namespace in ["translation", "login"] {
            let mut file = Map::new();
            let plain: Map<_, _> =
                (0..12).map(|at| (format!("m{at}"), json!(text(&mut random, at)))).collect();
            file.insert("plain".into(), plain.into());
            for at in 0..20 {
                // Each source has every argument, and no translation lacks a form.
                let all = if locale == "en" { "{{name}}{{user.id}}" } else { "" };
                let has_zero = random.bool().then_some(&"zero");
                for form in forms.iter().chain(has_zero) {
                    let text = format!("{form} {{{{count}}}} {all}{}", text(&mut random, 12));
                    file.insert(format!("p{at}_{form}"), text.into());
                }
                let is_empty = locale != "en" && random.bool();
                file.insert(
                    format!("just{at}_other"),
                    if is_empty { String::new() } else { format!("{locale} {{{{size, number}}}}") }
                        .into(),
                );
            }
            for form in
                if locale == "en" { &["one", "two", "few", "other"][..] } else { &["other"] }
            {
                file.insert(
                    format!("place_ordinal_{form}"),
                    format!("{{{{count}}}} {locale} {form}").into(),
                );
            }
            if locale == "en" {
                file["plain"].as_object_mut().unwrap().values_mut().for_each(|it| {
                    *it = format!("{} {{{{name}}}}{{{{user.id}}}}", it.as_str().unwrap()).into()
                });
            }
            files.push((
                format!("{locale}/{namespace}.json"),
                Value::from(file.clone()).to_string(),
            ));
            resources[locale][namespace] = file.into();
        }
    }
    let opened = open(&files, &Options { allow_unused: true, ..options("i18next") });
    assert_eq!(opened.found(), NOTHING);

    let mut calls = Vec::new();
    for signature in &opened.catalog.as_ref().unwrap().signatures {
        for (locale, count) in
            LOCALES.iter().flat_map(|it| [0, 1, 2, 3, 10, 11, 21, 100].map(|count| (it.0, count)))
        {
            let values = json!({"count": count, "name": "<A>", "user.id": 7, "size": 0.5, "ordinal": signature.key.ends_with("place")});
            calls.push((locale, &*signature.key, values));
        }
    }
    let Some(expected) = oracle("i18next.mjs", &json!([resources, calls])) else { return };
    assert_eq!(expected.len(), 2 * (12 + 20 + 20 + 1) * 5 * 8);
    for ((locale, key, values), expected) in calls.iter().zip(expected) {
        // i18next writes the numbers of an English fallback in the user's way.
        if !key.contains("just") || !expected.as_ref().unwrap().starts_with("en") || *locale == "en"
        {
            assert_eq!(opened.text(locale, key, values), expected, "{locale} {key} {values}");
        }
    }
}

fn opened(source: Value, locale: &str, translation: Value) -> crate::Opened {
    let files = [
        ("en.json".to_owned(), source.to_string()),
        (format!("{locale}.json"), translation.to_string()),
    ];
    open(&files, &options("i18next"))
}

#[test]
fn a_missing_form_takes_other_and_without_that_the_source() {
    let source = json!({"f_one": "{{count}} file", "f_other": "{{count}} files"});
    let two = |opened: &crate::Opened| opened.text("ru", "f", &json!({"count": 2})).unwrap();
    let lacking = opened(
        source.clone(),
        "ru",
        json!({"f_one": "{{count}} a", "f_few": "", "f_other": "{{count}} b"}),
    );
    assert_eq!(
        (two(&lacking), lacking.found()),
        ("2 b".into(), vec![r#"notice missing-form @"f_one""#.into()])
    );
    let begun = opened(source, "ru", json!({"f_one": "{{count}} a", "f_other": null}));
    assert_eq!((two(&begun), begun.found()), ("2 files".into(), lacking.found()));
}

#[test]
fn a_translation_may_make_a_plural_of_a_text_with_a_count() {
    let both = opened(
        json!({"f": "Files: {{count}}"}),
        "de",
        json!({"f": "unused", "f_one": "Eine Datei", "f_other": "{{count}} Dateien"}),
    );
    assert_eq!(both.found(), NOTHING);
    assert_eq!(both.text("de", "f", &json!({"count": 1})).unwrap(), "Eine Datei");
}

#[test]
fn an_ordinal_beside_a_plural_has_a_key_of_its_own() {
    let source = json!({"f_one": "a", "f_other": "b", "f_ordinal_one": "st", "f_ordinal_two": "nd", "f_ordinal_few": "rd", "f_ordinal_other": "th"});
    let both = opened(source, "de", json!({"f_ordinal_other": "."}));
    let text = |locale, key| both.text(locale, key, &json!({"count": 2})).unwrap();
    assert_eq!(
        [text("en", "f"), text("en", "f_ordinal"), text("de", "f"), text("de", "f_ordinal")],
        ["b", "nd", "b", "."]
    );
}

#[test]
fn a_reference_that_a_translation_lacks_comes_from_the_source() {
    let both =
        opened(json!({"app": "Acme", "a": "About $t(app)"}), "de", json!({"a": "Über $t(app)"}));
    assert_eq!(both.text("de", "a", &json!({})).unwrap(), "Über Acme");
    let files = [
        ("en/translation.json", r#"{"a": "T"}"#),
        ("en/login.json", r#"{"a": "L", "own": "O", "b": "$t(a) $t(own)"}"#),
    ];
    assert_eq!(open(&files, &options("i18next")).text("en", "login:b", &json!({})).unwrap(), "T O");
}

#[test]
fn what_is_not_supported_is_a_fault_of_its_own_message() {
    for (text, expected) in [
        (json!("é {{n, currency(EUR)}}"), "fault function @{{n, currency(EUR)}}"),
        (json!("$t(b, {'count': 1})"), "fault reference @$t(b, {'count': 1})"),
        (json!("$t(c)"), "fault reference @$t(c)"),
        (json!("$t(a)"), "fault reference @$t(a)"),
        (json!("{{{n}}}"), "fault syntax @{{{n}}"),
        (json!("{{m}}"), "fault foreign-placeholder @{{m}}"),
        (json!("{n}"), r#"fault dropped-placeholder @"{n}""#),
        (json!(["x"]), r#"fault shape @["x"]"#),
    ] {
        let both = opened(json!({"a": "{{n}}", "b": "en"}), "de", json!({"a": text, "b": "de"}));
        assert_eq!(both.found(), [expected]);
        assert_eq!(both.text("de", "b", &json!({})).unwrap(), "de");
    }
    let wrapped = opened(json!({"a": "x"}), "de", json!({"de": {"translation": {"a": "y"}}}));
    assert_eq!(wrapped.found(), [r#"fault shape @"de""#]);
}

#[test]
fn a_suffix_makes_a_form_only_where_there_is_a_count() {
    let source = json!({"item": "{{count}} item", "item_other": "{{count}} items", "cat": "C", "cat_other": "Other", "step": "S"});
    let both = opened(
        source,
        "de",
        json!({"item": "Ein Ding", "item_other": "{{count}} Dinge", "step": "Schritt", "step_one": "1", "step_other": "2"}),
    );
    assert_eq!(
        both.found(),
        [r#"notice unknown-key @"step_one""#, r#"notice unknown-key @"step_other""#]
    );
    let text = |locale, key, count| both.text(locale, key, &json!({"count": count})).unwrap();
    assert_eq!(
        [text("en", "item", 1), text("en", "item", 5), text("de", "item", 1)],
        ["1 item", "5 items", "Ein Ding"]
    );
    assert_eq!([text("de", "step", 0), text("de", "cat_other", 0)], ["Schritt", "Other"]);
    let old = opened(json!({"a": "x", "a_plural": "{{count}}"}), "de", json!({}));
    assert_eq!(old.found(), [r#"fault foreign-syntax @"a_plural""#]);
}
