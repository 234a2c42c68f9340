use slashfmt_catalog::{Member, Options};

use crate::{NONE, english, run, titles, titles_with};

/// What a source table with these keys is taken for.
fn shape(keys: &str) -> &'static str {
    let lines: String = keys.split(' ').map(|key| format!("{key} = 'x'\n")).collect();
    match run(&[("en.toml", format!("[t]\n{lines}"))], &english()) {
        Ok(catalog) if matches!(catalog.members[0], Member::Module(_)) => "namespace",
        Ok(_) => "plural",
        Err(errors) if errors[0].message.contains("\"$kind\"") => "doubt",
        Err(errors) => panic!("{errors:?}"),
    }
}

#[test]
fn the_keys_decide_what_a_table_is() {
    assert_eq!(shape("other one"), "plural");
    for keys in [
        "one",
        "one two",
        "male female other",
        "one title",
        "other others_too",
        "others",
        "new others",
        "one others title",
    ] {
        assert_eq!(shape(keys), "namespace", "{keys}");
    }
    for keys in [
        "other",
        "one other title",
        "oen other",
        "on other",
        "onne other",
        "ome other",
        "One other",
        "one others",
        "One Other",
    ] {
        assert_eq!(shape(keys), "doubt", "{keys}");
    }
}

#[test]
fn a_complete_plural_without_other_is_in_doubt() {
    let russian = Options { source: "ru".to_owned(), ..english() };
    let complete = "[t]\none = '{1}'\nfew = '{1}'\nmany = '{1}'\n";
    assert!(run(&[("ru.toml", complete)], &russian).unwrap_err()[0].message.contains("$kind"));
    for settled in [format!("{complete}'$kind' = 'plural'"), format!("{complete}title = 'x'")] {
        assert!(run(&[("ru.toml", &settled)], &russian).is_ok(), "{settled}");
    }
}

#[test]
fn kind_settles_a_doubt() {
    assert_eq!(titles(&[("en.json", r#"{"t.other": "x", "t.$kind": "namespace"}"#)]), NONE);
    let japanese = Options { source: "ja".to_owned(), ..english() };
    let catalog = run(&[("ja.toml", "[t]\n'$kind' = 'plural'\nother = 'x'")], &japanese).unwrap();
    assert!(matches!(&catalog.members[0], Member::Function(function) if function.arity == 1));
}

#[test]
fn a_translation_has_the_shape_of_the_source() {
    let source = "text = 'x'\nplural = { one = 'x', other = 'x' }\nspace = { a = 'x' }";
    let cases = [
        ("text.a = 'x'", "`text` is a table here, but a text in the source"),
        ("plural = 'x'", "`plural` is a text here, but a plural in the source"),
        (
            "plural = { '$kind' = 'namespace', a = 'x' }",
            "`plural` is a namespace here, but a plural in the source",
        ),
        ("space = 'x'", "`space` is a text here, but a namespace in the source"),
        (
            "space = { one = 'x', other = 'x' }",
            "`space` is a plural here, but a namespace in the source",
        ),
    ];
    let skipping = Options { skip_faults: true, ..english() };
    for (translation, expected) in cases {
        let files = [("en.toml", source), ("de.toml", translation)];
        assert_eq!(titles(&files), [expected]);
        let warning = run(&files, &skipping).unwrap().warning.unwrap();
        assert!(warning.starts_with("skipped 1 faulty translation: 1 in de.toml;"), "{warning}");
    }
    assert_eq!(
        titles(&[("en.toml", source), ("de.toml", "text = {}\nplural = ''\nspace = ''")]),
        NONE
    );
}

#[test]
fn keys_under_the_name_of_the_locale_are_not_ignored() {
    let titles = |source, name, text| titles(&[("en.toml", source), (name, text)]);
    assert_eq!(
        titles("a = 'x'", "pt_br.json", r#"{"pt-BR": {"a": "x"}}"#),
        ["all keys stand under `pt-BR`, which the source lacks"]
    );
    assert_eq!(titles("id.a = 'x'", "id.toml", "id.a = 'x'"), NONE);
    for stale in ["no = 'x'", "old.a = 'x'", "a = 'x'\nno.a = 'x'"] {
        assert_eq!(titles("a = 'x'", "no.toml", stale), NONE);
    }
}

#[test]
fn a_skipped_translation_is_a_missing_one() {
    let options = Options { skip_faults: true, deny_missing: true, ..english() };
    let files = [("en.toml", "a = '{1}'\nb = 'x'\nc = ''"), ("de.toml", "a = 'x'\nb = ''")];
    let expected =
        ["`a` drops `{1}`, which the source has", "`locales/de.toml` has no translation of `b`"];
    assert_eq!(titles_with(&files, &options), expected);
}

#[test]
fn no_option_relaxes_a_fault_of_a_file_or_of_the_source() {
    let options = Options { skip_faults: true, allow_unused: true, ..english() };
    for translation in ["a =", "a = ''\na = ''", "a = 1", "unknown = []", "'$a' = ''"] {
        let files = [("en.toml", "a = 'x'"), ("de.toml", translation)];
        assert_eq!(titles_with(&files, &options).len(), 1, "{translation}");
    }
    assert_eq!(titles_with(&[("en.toml", "a = '{0}'")], &options).len(), 1);
}
