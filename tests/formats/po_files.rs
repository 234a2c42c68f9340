//! PO files as tools and people write them, and what is checked in them.

use serde_json::json;
use slashfmt_catalog::Options;

use crate::{NOTHING, Opened, open, options};

const RUSSIAN: &str = "nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;";
const ENGLISH: &str = "nplurals=2; plural=n != 1;";

fn header(charset: &str, rule: &str) -> String {
    format!(
        "#, fuzzy\nmsgid \"\"\nmsgstr \"\"\n\"Content-Type: text/plain; charset={charset}\\n\"\n\"Plural-Forms: {rule}\\n\"\n\n"
    )
}

fn german(file: impl AsRef<[u8]>) -> Opened {
    open(&[("de.po", file)], &options(""))
}

fn plural(rule: &str, [one, many]: [&str; 2], forms: &[&str]) -> Opened {
    let forms: String =
        forms.iter().enumerate().map(|(at, it)| format!("msgstr[{at}] \"{it}\"\n")).collect();
    german(format!("{}msgid \"{one}\"\nmsgid_plural \"{many}\"\n{forms}", header("UTF-8", rule)))
}

#[test]
fn every_way_to_save_a_file_gives_its_text() {
    let entry = "#. A note\n#: a.rs:1\n#| msgid \"old\"\nmsgid \"\"\n\"Open \"\n\"{}\"\nmsgstr \"\"\n\"{} \"\n\"öffnen\"\n\n#~| msgid \"x\"\n#~ msgid \"y\"\n#~ msgstr \"z\"";
    let with = |charset| header(charset, ENGLISH) + entry;
    let latin: Vec<u8> = with("ISO-8859-1").chars().map(|c| c as u8).collect();
    let wide: Vec<u8> =
        format!("\u{feff}{}", with("UTF-8")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        with("utf-8"),
        with("CHARSET"),
        with("ASCII"),
        with("UTF-8").replace('\n', "\r\n"),
        format!("\u{feff}{}", with("UTF-8")),
        entry.into(),
        header("UTF-8", "nplurals=INTEGER; plural=EXPRESSION;") + entry,
    ];
    for file in texts.map(String::into_bytes).into_iter().chain([latin, wide]) {
        let opened = german(&file);
        assert_eq!(opened.found(), NOTHING);
        assert_eq!(opened.text("de", "Open {}", &json!({"1": "x"})).unwrap(), "x öffnen");
    }
}

#[test]
fn a_file_that_cannot_be_read_names_the_cause() {
    for (file, place, cause) in [
        ("msgid \"a\"\nmsgstr \"say \"hi\"\"", "syntax @hi", r#"`\"` for a quote"#),
        ("msgid \"a\"\nmsgstr \"b\nc\"", "syntax @\"b", "not closed"),
        ("msgid \"a\"\nmsgstr “b”", "syntax @“", "straight quotes"),
        ("msgid \"a\"\nmsgstr\u{a0}\"b\"", "syntax @\u{a0}", "no-break"),
        ("msgid \"a\"\nmsgstr \"C:\\Users\"", "syntax @\\U", "no escape"),
        ("msgid \"a\"\nmsgstr \"\\351\"", "syntax @\"\\351\"", "no character"),
        ("msgid \"a\"\nmsgstr[0] \"b\"", "syntax @msgstr[0]", "msgid_plural"),
        (
            "msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[0] \"\"\nmsgstr[2] \"\"",
            "syntax @msgstr[2]",
            "`msgstr[1]`",
        ),
        ("msgid \"a\"\n", "syntax @\n", "the file ends"),
        ("<<<<<<< HEAD\nmsgid \"a\"", "syntax @<", "merge"),
        ("# a\rmsgid \"a\"\rmsgstr \"b\"\r", "syntax @\r", "CR alone"),
        (&(header("ISO-8859-1", ENGLISH) + "# ö"), "unreadable @", "is UTF-8, but"),
        (&header("EBCDIC", ENGLISH), "unreadable @", "not read"),
    ] {
        let opened = german(file);
        assert_eq!(opened.found(), [format!("fault {place}")], "{file}");
        let words = format!("{} {}", opened.findings[0].message, opened.findings[0].help);
        assert!(words.contains(cause), "{words}");
    }
    assert_eq!(german(b"msgid \"a\"\nmsgstr \"\xF6\"").found(), ["fault unreadable @\u{fffd}"]);
}

#[test]
fn a_faulty_rule_is_reported_once_and_spoils_only_the_plurals() {
    let entries = "msgid \"a\"\nmsgstr \"A\"\n".to_owned()
        + &["b", "c"]
            .map(|id| {
                format!("msgid \"{id}\"\nmsgid_plural \"many\"\nmsgstr[0] \"0\"\nmsgstr[1] \"1\"\n")
            })
            .concat();
    for (rule, place, cause) in [
        ("nplurals=INTEGER; plural=EXPRESSION;", "INTEGER", "not been filled in"),
        ("nplurals=2; plural=n%3;", "n%3", "gives the form 2 for 2"),
        ("nplurals=2; plural=1/(n-7)>0;", "1/(n-7)>0", "divides by zero for 7"),
        ("nplurals=2; plural=(n != 1;", "(n != 1", "lacks a `)`"),
        ("nplurals=2; plural=n = 1;", "n = 1", "has a `=`"),
        ("nplurals=9; plural=0;", "9", "from 1 to 6"),
        ("nplurals=2;", " nplurals=2", "needs both"),
    ] {
        let opened = german(header("UTF-8", rule) + &entries);
        assert_eq!(opened.found(), [format!("fault syntax @{place}")]);
        assert!(opened.findings[0].message.contains(cause), "{}", opened.findings[0].message);
        let text = |key| opened.text("de", key, &json!({"n": 2})).unwrap();
        assert_eq!([text("a"), text("b\0many")], ["A", "many"]);
    }
}

#[test]
fn a_plural_has_each_form_that_a_count_reaches() {
    let ids = ["a", "b"];
    assert_eq!(plural(RUSSIAN, ids, &["0", "", "2"]).found(), [r#"fault missing-form @"""#]);
    assert_eq!(plural(RUSSIAN, ids, &["0", "1"]).found(), [r#"fault missing-form @"a""#]);
    assert_eq!(plural(ENGLISH, ids, &["0", "1", "2"]).found(), [r#"fault spare-form @"2""#]);
    assert_eq!(plural("nplurals=3; plural=n != 1;", ids, &["0", "1", ""]).found(), NOTHING);
}

#[test]
fn only_a_form_for_at_most_two_counts_may_leave_out_the_count() {
    let dropped = |rule, ids, first| {
        plural(rule, ids, &[first, ids[1], ids[1]][..if rule == RUSSIAN { 3 } else { 2 }])
            .found()
            .len()
    };
    let (named, unnamed) =
        (["One file in {}", "{n} files in {}"], ["{} file in {}", "{} files in {}"]);
    assert_eq!(
        [ENGLISH, "nplurals=2; plural=n>1;", RUSSIAN].map(|rule| dropped(rule, named, "x {}")),
        [0, 0, 1]
    );
    assert_eq!(dropped(ENGLISH, named, "{n}"), 1);
    assert_eq!(["{1}", "x", "One in {}"].map(|first| dropped(ENGLISH, unnamed, first)), [0, 1, 1]);
    assert_eq!(
        [ENGLISH, RUSSIAN].map(|rule| dropped(rule, ["{} types", "{} and {} type"], "{}")),
        [0, 1]
    );
    let unsure = plural(ENGLISH, ["{user} has a file", "{user} has files"], &["x", "{user}"]);
    assert_eq!(unsure.found(), [r#"notice dropped-placeholder @"x""#]);
    // What only `msgid` has may be used, and need not be.
    assert_eq!(
        ["{who} {n}", "{n}"].map(|first| dropped(RUSSIAN, ["{who} types", "{n} type"], first)),
        [0, 0]
    );
}

#[test]
fn only_a_template_is_compared() {
    let with = |flags: &str, id: &str, text: &str| {
        let opened = german(format!("#, {flags}\nmsgid \"{id}\"\nmsgstr \"\"\n\"{text}\""));
        (opened.found(), opened.text("de", id, &json!({"1": "a", "2": "b", "x": 1.25})).unwrap())
    };
    for (flags, id, text, expected) in [
        ("", "{} to {}", "{1} <- {0}", "b <- a"),
        ("", "{-h --help} {{{}}} { x } {2019}", "{-h} }{ {{{}}} {a b}", "{-h} }{ {a} {a b}"),
        ("", "Open {file.txt}", "{datei.txt}", "{datei.txt}"),
        ("", "{x:>6}", "{x:*<5}", "1.25*"),
        ("", "Help", "{} {name} {:?}", "{} {name} {:?}"),
        ("c-format", "%d of %s", "%s {0}", "%s {0}"),
    ] {
        assert_eq!(with(flags, id, text), (vec![], expected.to_owned()));
    }
    assert_eq!(with("rust-format", "Help", r"\t{name}").0, ["fault foreign-placeholder @{name}"]);
    assert_eq!(with("c-format", "{}% done", "{x} {}").0, ["fault foreign-placeholder @{x}"]);
    assert_eq!(with("", "{}", "{:?}").0, ["fault syntax @{:?}"]);
    assert_eq!(with("", "{:?}", "{:?}!").0, ["notice syntax @{:?}"]);
}

#[test]
fn a_folder_may_have_any_of_gettext_s_layouts_and_its_other_files() {
    let entry = |text| format!("msgid \"Color\"\nmsgstr \"{text}\"");
    let mut files = vec![
        ("de.po", entry("Farbe")),
        ("fr/app.po", entry("Couleur")),
        ("es/LC_MESSAGES/app.po", entry("Tono")),
    ];
    let others = [
        "LINGUAS",
        "POTFILES.in",
        "Makevars",
        "meson.build",
        "app.pot",
        "de.gmo",
        "es/LC_MESSAGES/app.mo",
        "crowdin.yml",
        "de.po~",
    ];
    files.extend(others.map(|name| (name, "junk {".into())));
    let texts = |files: &[(&str, String)], tags: &str| {
        let opened = open(files, &options(""));
        assert_eq!(opened.found(), NOTHING);
        tags.split(' ')
            .map(|tag| opened.text(tag, "Color", &json!({})).unwrap())
            .collect::<Vec<_>>()
    };
    assert_eq!(texts(&files, "de fr es en"), ["Farbe", "Couleur", "Tono", "Color"]);
    files.push(("en.po", entry("Colour")));
    assert_eq!(texts(&files, "en"), ["Colour"]);
    let mistyped = Options { domain: Some("ap".into()), ..options("") };
    assert_eq!(open(&files[1..3], &mistyped).found(), ["fault folder @"]);
    files.push(("it.json", "{}".into()));
    assert_eq!(open(&files, &options("")).found(), ["fault file-name @"]);
    assert_eq!(open(&[("app.pot", "")], &options("")).catalog.unwrap().locales.len(), 1);
    assert_eq!(
        open(&[("de.po", ""), ("en.toml", "")], &options("")).found(),
        ["fault file-name @"]
    );
}

#[test]
fn what_is_missing_is_counted_in_each_file_s_own_entries() {
    let files = [
        ("de.po", "msgid \"a\"\nmsgstr \"\"\n#, fuzzy\nmsgid \"b\"\nmsgstr \"B\""),
        ("fr.po", "msgid \"c\"\nmsgstr \"C\""),
    ];
    let opened = open(&files, &Options { deny_missing: true, ..options("") });
    assert_eq!(opened.found(), [r#"fault missing @"a""#, r#"fault missing @"b""#]);
}
