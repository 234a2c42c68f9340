//! `syntax = "icu"`, against intl-messageformat.

use fastrand::Rng;
use serde_json::{Map, Value, json};
use slashfmt_catalog::Options;

use crate::{NOTHING, open, options, oracle};

fn text(random: &mut Rng, depth: u8, in_plural: bool) -> String {
    let piece = |random: &mut Rng| match random.u8(..if depth < 2 { 12 } else { 8 }) {
        0..=2 => random
            .choice([
                "a ",
                "é, ",
                "it's ",
                "'' ",
                "'{x}' ",
                "' <' ",
                "1 < 2 > 0",
                "'<b>' ",
                "<br/>",
            ])
            .unwrap()
            .into(),
        3 => if in_plural { "#" } else { " # " }.into(),
        4 => " '#' ".into(),
        5 => random.choice(["{name}", "{ name }", "{who}"]).unwrap().into(),
        6 => "{size, number}".into(),
        7 => "{ size , number , integer }".into(),
        8 => format!("<b>{}</b>", text(random, depth + 1, in_plural)),
        9 => {
            let [one, female, other] = [(); 3].map(|()| text(random, depth + 1, false));
            format!("{{who, select, one {{{one}}} female{{{female}}}\n other {{{other}}}}}")
        }
        _ => {
            let (name, kind) = random
                .choice([("n", "plural"), ("n", "plural"), ("place", "selectordinal")])
                .unwrap();
            let mut arms = vec!["=0", "=1", "=-1", "zero", "one", "two", "few", "many"];
            arms.retain(|_| random.bool());
            arms.push("other");
            random.shuffle(&mut arms);
            let arms: String = arms
                .iter()
                .map(|arm| format!(" {arm} {{{}}}", text(random, depth + 1, true)))
                .collect();
            format!(
                "{{{name}, {kind},{}{arms}}}",
                random.choice(["", "", " offset:1", "offset: 2"]).unwrap()
            )
        }
    };
    (0..random.usize(1..4)).map(|_| piece(random)).collect()
}

/// Compares each of `messages`, as the source of `locale`. It gives how many texts both print.
fn compare(locale: &str, messages: &[String], may_refuse: fn(&str) -> bool) -> Option<usize> {
    let file: Map<String, Value> =
        messages.iter().enumerate().map(|(at, it)| (at.to_string(), json!(it))).collect();
    let options = Options { source: locale.into(), allow_unused: true, ..options("icu") };
    let opened = open(&[(format!("{locale}.json"), Value::from(file).to_string())], &options);
    let counts = [
        json!(0),
        json!(1),
        json!(2),
        json!(3),
        json!(-1),
        json!(22),
        json!(1.5),
        json!(0.25),
        json!(12345),
    ];
    let values = |turn: usize| {
        let (who, size) = (["female", "one", "x"][turn % 3], [1234.5678, 0.5, 2.5][turn % 3]);
        json!({"n": counts[turn], "place": turn * 3, "name": "{A}'", "who": who, "size": size, "x": 0})
    };
    let calls: Vec<(usize, Value)> = (0..messages.len())
        .flat_map(|at| (0..counts.len()).map(move |turn| (at, turn)))
        .map(|(at, turn)| (at, values(turn)))
        .collect();
    let input: Value =
        calls.iter().map(|(at, values)| json!([locale, messages[*at], values])).collect();
    let mut printed = 0;
    for ((at, values), expected) in calls.iter().zip(oracle("icu.mjs", &input)?) {
        let (key, ours) = (at.to_string(), opened.text(locale, &at.to_string(), values));
        let mut faults = opened.findings.iter().filter(|it| it.key.as_deref() == Some(&key));
        if ours.is_some() || !faults.any(|fault| may_refuse(&fault.message)) {
            assert_eq!(ours, expected, "{locale} {:?} {values}", messages[*at]);
            printed += usize::from(ours.is_some());
        }
    }
    Some(printed)
}

#[test]
fn seeded_messages_print_what_formatjs_prints() {
    let mut random = Rng::with_seed(1);
    for locale in ["en", "de", "ru", "pl", "cy", "ja", "sl"] {
        let messages: Vec<String> = (0..150).map(|_| text(&mut random, 0, false)).collect();
        let Some(printed) =
            compare(locale, &messages, |fault| fault.contains("too many selectors"))
        else {
            return;
        };
        assert!(printed > 1000, "{printed}");
    }
}

#[test]
fn a_text_is_a_fault_where_formatjs_throws() {
    let pieces = [
        "{",
        "}",
        "}",
        "'",
        "''",
        "#",
        " ",
        ",",
        "<b>",
        "</b>",
        "<",
        ">",
        "</i>",
        "{name",
        "{name}",
        "{n, plural,",
        "{who, select,",
        "other {",
        "other {#}}",
        "=1 {",
        "one{x}",
        "offset:1",
        ".",
    ];
    let mut random = Rng::with_seed(2);
    let soup =
        |_| (0..random.usize(1..8)).map(|_| random.choice(pieces).unwrap()).collect::<String>();
    // The tests pass only some names, so FormatJS throws for any other.
    let has_known_names = |text: &String| {
        text.split('{')
            .skip(1)
            .all(|rest| !rest.trim_start().starts_with(['o']) && !rest.contains("nameo"))
    };
    let messages: Vec<String> = (0..6000).map(soup).filter(has_known_names).collect();
    let printed = compare("en", &messages, |fault| fault.contains("starts a quotation"));
    assert!(printed.is_none_or(|printed| printed > 3000));
}

fn found(source: &str, locale: &str, translation: &str) -> Vec<String> {
    let file = |text: &str| json!({"a": text}).to_string();
    open(
        &[("en.json".to_owned(), file(source)), (format!("{locale}.json"), file(translation))],
        &options("icu"),
    )
    .found()
}

#[test]
fn a_mistake_is_pointed_at() {
    for (text, place) in [
        ("{n, number, percent}", "{n, number, percent}"),
        ("{n, number, ::currency/EUR}", "{n, number, ::currency/EUR}"),
        ("{n, Mehrzahl, one {x}}", "{n, Mehrzahl"),
        ("{n, plural, one {x}}", "{n, plural"),
        ("{n, plural, other {x} other {y}}", "other"),
        ("{n, plural, one {x}, other {y}}", ","),
        ("é\n l'{n}", "'{"),
        ("d'{n} et l'ami", "'{"),
        ("{n} <b>x", "<b>"),
        ("{n} <a href=\"x\">x</a>", "<a"),
        ("{n}</b>", "</"),
        ("｛n} {né!", "{né!"),
    ] {
        assert_eq!(found("{n}", "de", text), [format!("fault syntax @{place}")], "{text}");
    }
}

#[test]
fn tags_are_compared_as_placeholders_are() {
    assert_eq!(found("<b>x</b><i>y</i>", "de", "<i><b>y</b></i><br/>"), NOTHING);
    assert_eq!(found("<b>x</b>", "de", "<f>x</f>"), [r#"fault foreign-placeholder @"<f>x</f>""#]);
    assert_eq!(found("<b>x</b>", "de", "x"), [r#"fault dropped-placeholder @"x""#]);
}

#[test]
fn a_form_for_few_counts_may_leave_out_one_argument() {
    let source =
        "{count, plural, one {{counter} post by {name}} other {{counter} posts by {name}}}";
    let with = |locale, one: &str| {
        found(
            source,
            locale,
            &format!("{{count, plural, one {{{one}}} other {{{{counter}} {{name}}}}}}"),
        )
    };
    assert_eq!(with("de", "ein {name}"), ["notice dropped-placeholder @{ein {name}}"]);
    assert_eq!(with("de", "ein"), ["fault dropped-placeholder @{ein}"]);
    // Icelandic `one` is also for 21.
    assert_eq!(with("is", "ein {name}"), ["fault dropped-placeholder @{ein {name}}"]);
}

#[test]
fn a_missing_or_spare_form_is_a_notice() {
    let source = "{n, plural, one {#} other {#}}";
    assert_eq!(found(source, "ru", source), ["notice missing-form @{n, plural"]);
    assert_eq!(found(source, "ja", source), ["notice spare-form @one"]);
    assert_eq!(
        found(source, "de", "{n, plural, 1 {x} one {#} other {#}}"),
        ["notice spare-form @1"]
    );
}

#[test]
fn a_date_is_the_caller_s_text_and_a_table_is_a_namespace() {
    let file = "[kind]\none = 'On {d, date, ::yMMMd} at {t, time}'\nother = 'x'";
    let opened = open(&[("en.toml", file)], &options("icu"));
    assert_eq!(
        opened.text("en", "kind.one", &json!({"d": "1 May", "t": "noon"})).unwrap(),
        "On 1 May at noon"
    );
}

#[test]
fn the_files_of_formatjs_extract_are_read() {
    let files = [
        ("en.json", r#"{"app.hi": {"defaultMessage": "Hi, {name}", "description": "a {"}}"#),
        ("de.json", r#"{"app.hi": {"line": 3, "defaultMessage": "Hallo, {name}"}}"#),
        ("pl.json", r#"{"app.hi": "Hej, {name}"}"#),
    ];
    let opened = open(&files, &options("icu"));
    assert_eq!(opened.found(), NOTHING);
    for (locale, text) in [("en", "Hi, A"), ("de", "Hallo, A"), ("pl", "Hej, A")] {
        assert_eq!(opened.text(locale, "app.hi", &json!({"name": "A"})).unwrap(), text);
    }
    // With any other key, the table is a namespace.
    let files = [("en.json", r#"{"form": {"defaultMessage": "a", "title": "b"}}"#)];
    assert_eq!(open(&files, &options("icu")).tables.len(), 2);
}
