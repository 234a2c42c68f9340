//! `add`

use std::fs::{self, File};
use std::time::SystemTime;

use slashfmt_locale::{PluralRule, Tag};
use tempfile::TempDir;

use crate::{findings, objects, ok, package, programs, read, refused, write};

/// Adds Polish, and checks its file, that it is untranslated, and that filling it in gives no finding.
#[track_caller]
fn adds(options: &str, name: &str, [source, expected]: [&str; 2], blank: [&str; 2]) {
    let [en, pl] = ["en", "pl"].map(|tag| format!("l/{}", name.replace('@', tag)));
    let root = package(options, &[(&en, source)]);
    ok(&root, "add pl");
    assert_eq!((&*read(&root, &pl), findings(&root)), (expected, vec![]));
    assert_eq!(count(&root, "translated"), 0);
    write(&root, &pl, expected.replace(blank[0], blank[1]));
    assert_eq!((findings(&root), count(&root, "missing")), (vec![], 0));
}

fn count(root: &TempDir, column: &str) -> u64 {
    objects(&ok(root, "status --only pl --format json"))[0][column].as_u64().unwrap()
}

#[test]
fn toml_and_fluent_are_commented_out() {
    adds(
        "",
        "@.toml",
        [
            "'Save as' = '''\na\n\"b\"'''\n[menu.files]\n'=0' = 'none'\none = 'a {n}'\nother = '{n}'\n",
            "# \"Save as\" = \"a\\n\\\"b\\\"\"\n\n[menu]\n\n[menu.files]\n# \"=0\" = \"none\"\n# one = \"a {n}\"\n# few = \"{n}\"\n# many = \"{n}\"\n",
        ],
        ["# ", ""],
    );
    adds(
        "",
        "@/app.ftl",
        [
            "-brand = X\n\na = { $n ->\n    [0] none\n    [one] a { $n }\n   *[other] { $n }\n  }\n  .title = { -brand }\n",
            "# -brand = X\n\n# a = { $n ->\n#     [0] none\n#     [one] a { $n }\n#     [few] { $n }\n#    *[many] { $n }\n#   }\n#   .title = { -brand }\n",
        ],
        ["# ", ""],
    );
}

#[test]
fn json_and_yaml_have_null() {
    adds(
        "",
        "@.json",
        [
            "{\n\t\"a.b\": \"{n}\",\n\t\"c\": {\"one\": \"{n}\", \"other\": \"{n}\"}\n}",
            "{\n\t\"a.b\": null,\n\t\"c\": {\n\t\t\"one\": null,\n\t\t\"few\": null,\n\t\t\"many\": null\n\t}\n}\n",
        ],
        ["null", "\"{n}\""],
    );
    adds(
        "",
        "@.yml",
        ["a:\n  'b: c': x\n  'no': x\n", "a:\n  \"b: c\": null\n  \"no\": null\n"],
        ["null", "y"],
    );
    adds(r#"syntax = "rust-i18n""#, "app.@.yml", ["a: x\n", "a: null\n"], ["null", "y"]);
    adds(
        r#"syntax = "i18next""#,
        "@/ns.json",
        [
            r#"{"a_one": "{{count}}", "a_other": "{{count}}"}"#,
            "{\n  \"a_one\": null,\n  \"a_few\": null,\n  \"a_many\": null,\n  \"a_other\": null\n}\n",
        ],
        ["null", "\"{{count}}\""],
    );
}

#[test]
fn a_file_of_all_locales_gets_one_beside_it() {
    let root =
        package(r#"syntax = "rust-i18n""#, &[("l/app.yml", "_version: 2\nSave it:\n  de: x\n")]);
    ok(&root, "add pl");
    assert_eq!((&*read(&root, "l/app.pl.yml"), findings(&root)), ("Save it: null\n", vec![]));
}

#[test]
fn it_touches_the_source_and_refuses_a_bad_name() {
    let root = package("", &[("l/en.toml", "a = 'x'"), ("l/pt_BR.toml", "")]);
    for (name, reason) in
        [("pt-br", "already has `pt-BR`"), ("../x", "no language tag"), ("jp", "`ja`")]
    {
        refused(&root, &format!("add {name}"), reason);
    }
    let source = root.path().join("l/en.toml");
    File::options()
        .write(true)
        .open(&source)
        .unwrap()
        .set_modified(SystemTime::UNIX_EPOCH)
        .unwrap();
    assert_eq!(ok(&root, "add FR_ca.UTF-8"), "wrote `l/fr_CA.toml`\n");
    assert!(fs::metadata(source).unwrap().modified().unwrap() > SystemTime::UNIX_EPOCH);
}

#[test]
fn gettext_chooses_the_forms_that_cldr_does() {
    if !programs::installed(&["msgfmt", "python3"]) {
        return;
    }
    let entry = "msgid \"a {n}\"\nmsgid_plural \"{n}\"\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n";
    let root = package("", &[("l/de.po", entry)]);
    for name in
        ["ar", "cs", "cy", "fr", "ga", "he", "is", "ja", "lt", "lv", "mt", "pl", "ro", "ru", "sl"]
    {
        ok(&root, &format!("add {name}"));
        let path = format!("l/{name}.po");
        let filled = (0..6).fold(read(&root, &path), |text, form| {
            text.replace(&format!("[{form}] \"\""), &format!("[{form}] \"{form}\""))
        });
        assert!(programs::run(root.path(), &["msgfmt", "-c", "-"], &filled).status.success());
        let script = "import gettext\nt = gettext.GNUTranslations(open('messages.mo', 'rb'))\n\
                      print(*(t.ngettext('a {n}', '{n}', n) for n in range(1200)))";
        let forms = programs::run(root.path(), &["python3", "-c", script], "").stdout;
        let rule = PluralRule::of(&Tag::parse(name).unwrap()).unwrap();
        let forms = str::from_utf8(&forms).unwrap().split_whitespace();
        let mut pairs: Vec<_> = forms.zip((0..).map(|n| rule.category(n))).collect();
        pairs.sort();
        pairs.dedup();
        let is_ordered = pairs.windows(2).all(|it| it[0].0 < it[1].0 && it[0].1 < it[1].1);
        assert!(!pairs.is_empty() && is_ordered, "{name}: {pairs:?}");
    }
    assert_eq!(findings(&root), [""; 0]);
}

#[test]
fn a_form_for_many_counts_starts_from_a_text_that_shows_the_count() {
    for (name, source) in [
        ("toml", "[a]\n'$plural' = 'n'\none = 'One'\nother = '{n} of them'\n"),
        ("ftl", "a = { $n ->\n    [one] One\n   *[other] { $n } of them\n  }\n"),
    ] {
        let root = package("", &[(&format!("l/en.{name}"), source)]);
        ok(&root, "add uk");
        let path = format!("l/uk.{name}");
        write(&root, &path, read(&root, &path).replace("# ", ""));
        assert_eq!(findings(&root), [""; 0]);
    }
}

#[test]
fn only_a_fault_that_hides_a_part_of_the_source_stops_it() {
    let root = package("", &[("l/en.ftl", "a = A\nb = {\n"), ("l/de.ftl", "a = B")]);
    refused(&root, "add pl", "en.ftl");
    write(&root, "l/en.ftl", "a = A");
    write(&root, "l/de.ftl", "a = {\n");
    ok(&root, "add pl");
}

#[test]
fn a_language_with_no_known_rule_gets_the_forms_that_its_format_assumes() {
    let fluent = "a = { $n ->\n    [one] 1\n   *[other] { $n }\n  }\n";
    for (options, format, source, has_one) in [
        ("", "ftl", fluent, true),
        (r#"syntax = "i18next""#, "json", r#"{"a_one": "1", "a_other": "{{count}}"}"#, true),
        ("", "json", r#"{"a": {"one": "{n}", "other": "{n}"}}"#, false),
    ] {
        let root = package(options, &[(&format!("l/en.{format}"), source)]);
        ok(&root, "add tlh");
        assert_eq!(read(&root, &format!("l/tlh.{format}")).contains("one"), has_one, "{source}");
    }
}

#[test]
fn a_choice_by_words_and_an_ordinal_keep_their_texts() {
    let choice = "a = { $who ->\n    [her] Hers\n   *[other] Theirs\n  }\n";
    let root = package("", &[("l/en.ftl", choice)]);
    ok(&root, "add uk");
    assert_eq!(read(&root, "l/uk.ftl").replace("# ", ""), choice);
    let root = package("", &[("l/en.toml", ORDINAL)]);
    ok(&root, "add en-GB");
    assert!(read(&root, "l/en-GB.toml").contains("# two = \"{n}nd\""));
}

const ORDINAL: &str =
    "[a]\n'$ordinal' = 'n'\none = '{n}st'\ntwo = '{n}nd'\nfew = '{n}rd'\nother = '{n}th'\n";

#[test]
fn json_has_the_indent_of_the_source_and_i18next_keeps_a_form_for_zero() {
    let source = "{\n\t\"a_zero\": \"0\",\n\t\"a_one\": \"1\",\n\t\"a_other\": \"{{count}}\"\n}";
    let root = package(r#"syntax = "i18next""#, &[("l/en.json", source)]);
    ok(&root, "add ja");
    assert_eq!(read(&root, "l/ja.json"), "{\n\t\"a_zero\": null,\n\t\"a_other\": null\n}\n");
}

#[test]
fn an_i18next_form_for_many_counts_starts_from_other() {
    let source = "a_zero = 'None'\na_one = 'One'\na_other = '{{count}}'\n";
    let root = package(r#"syntax = "i18next""#, &[("l/en.toml", source)]);
    for (tag, one) in [("uk", "{{count}}"), ("de", "One")] {
        ok(&root, &format!("add {tag}"));
        let file = read(&root, &format!("l/{tag}.toml"));
        assert!(file.starts_with(&format!("# a_zero = \"None\"\n# a_one = \"{one}\"\n")), "{file}");
    }
}
