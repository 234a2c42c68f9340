//! Fluent files: their syntax, their references and their limits.

use slashfmt_catalog::model::{ArgumentName, Finding, MessagePart, MessageTree};
use slashfmt_catalog::{Audience, CheckedFolder, Options, read};

use crate::{Memory, NONE, english};

fn options() -> Options {
    Options { audience: Audience::Loader, ..english() }
}

fn reading(files: &[(&str, &str)]) -> CheckedFolder {
    read(&Memory(files), &options())
}

/// `<name>` for an argument, and `[name key(text) *key(text)]` for a selector.
fn outline(message: &MessageTree) -> String {
    let part = |part: &MessagePart| {
        let Some(argument) = part.argument() else {
            return if let MessagePart::Text(text) = part { text.clone() } else { unreachable!() };
        };
        let ArgumentName::Named(name) = &argument.name else {
            panic!("Fluent has no numbered arguments")
        };
        let name = argument.number.map_or(name.to_string(), |format| {
            format!(
                "{name}:{},{:?},{}",
                format.min_fraction, format.max_fraction, format.is_grouped
            )
        });
        let MessagePart::Selector(selector) = part else { return format!("<{name}>") };
        let arms = selector.arms.iter().enumerate().map(|(index, arm)| {
            format!(
                " {}{}({})",
                if index == selector.default { "*" } else { "" },
                arm.key,
                outline(&arm.message)
            )
        });
        format!(
            "[{name}{}{}]",
            if selector.is_ordinal { "th" } else { "" },
            arms.collect::<String>()
        )
    };
    message.parts.iter().map(part).collect()
}

/// `key=outline` for each message without a fault that the locale `tag` has itself.
fn texts_of(reading: &CheckedFolder, tag: &str) -> Vec<String> {
    let catalog = reading.catalog.as_ref().unwrap();
    let locale = catalog.locales.iter().position(|locale| locale.tag.to_string() == tag).unwrap();
    let text = |index: usize| {
        Some(format!(
            "{}={}",
            catalog.signatures[index].key,
            outline(catalog.message(locale, index)?)
        ))
    };
    (0..catalog.signatures.len()).filter_map(text).collect()
}

/// Each fault's code and key, and the text that it points at.
fn faults_of(reading: &CheckedFolder) -> Vec<String> {
    let shown = |fault: &Finding| {
        let place = fault.document.as_ref().map_or("", |file| &file.text[file.locate(fault.span)]);
        format!("{} {} @{place}", fault.code.name(), fault.key.as_deref().unwrap_or("?"))
    };
    reading.findings.list.iter().filter(|finding| finding.is_fault()).map(shown).collect()
}

#[track_caller]
fn texts(en: &str) -> Vec<String> {
    let reading = reading(&[("en.ftl", en)]);
    assert_eq!(faults_of(&reading), NONE);
    texts_of(&reading, "en")
}

fn faults(en: &str) -> Vec<String> {
    faults_of(&reading(&[("en.ftl", en)]))
}

fn titles(en: &str) -> Vec<String> {
    crate::titles_with(&[("en.ftl", en)], &english())
}

#[test]
fn attributes_are_keys_and_terms_are_not() {
    let en = "# c\n-t = T\n  .x = y\na = A\n  .b = B\n\n  .c = C\nd =\n  .e = { a.b }{ -t }";
    assert_eq!(texts(en), ["a=A", "a.b=B", "a.c=C", "d.e=BT"]);
}

#[test]
fn literals_and_lines() {
    let en = r#"a = {"{\"\\\u00e9\U01F600"}{ 007 } { -0.50 } { { { $x } } }\n{""}"#;
    assert_eq!(texts(en), [r#"a={"\é😀7 -0.50 <x>\n"#]);
    assert_eq!(
        texts("a =\n\n    one\n      two  \n\n    three  \n\n"),
        ["a=one\n  two  \n\nthree"]
    );
    assert_eq!(texts("a = {\n$x\n}\nb = {\na\n} (\"c: ->"), ["a=<x>", "b=<x> (\"c: ->"]);
}

#[test]
fn selectors_nest_and_number_takes_options() {
    let en = "a = { $g ->\n *[x] { $n ->\n [01.0] one\n *[other] {$n}\n }\n [y] {$n}\n}!";
    assert_eq!(texts(en), ["a=[g *x([n =1(one) *other(<n>)]) y(<n>)]!"]);
    let en = r#"a = { NUMBER($n) } { NUMBER(NUMBER($n, useGrouping: "false"), minimumFractionDigits: 1, maximumFractionDigits: 2) }"#;
    assert_eq!(texts(en), ["a=<n:0,None,true> <n:1,Some(2),false>"]);
    assert_eq!(
        texts("a = { NUMBER($n, type: \"ordinal\") ->\n [two] nd\n *[other] th\n}"),
        ["a=[nth two(nd) *other(th)]"]
    );
    assert_eq!(
        texts("a = { NUMBER($n, minimumFractionDigits: 2, maximumFractionDigits: 2) }"),
        ["a=<n:2,Some(2),true>"]
    );
    assert_eq!(texts("a = { NUMBER(1234.56, maximumFractionDigits: 1) }"), ["a=1,234.6"]);
}

#[test]
fn terms_are_decided_at_compile_time() {
    let terms = "-t = { $case ->\n *[nom] N\n [gen] G{ -u }{ $case }\n [one] 1\n [2] two\n}\n  .gender = female\n-u = u\n";
    let uses = "a = {-t} {-t(case: \"gen\")} {-t(case: 1)} {-t(case: 1.0)} {-t(case: 2)} {-t(case: \"2\")}\n\
                b = { -t.gender ->\n [female] she\n *[other] it\n} { -u.gender ->\n [female] she\n *[other] it\n}";
    assert_eq!(texts(&format!("{terms}{uses}")), ["a=N Gugen 1 N two N", "b=she it"]);
    assert_eq!(faults("-t = { $x }\na = { $x } { -t }"), ["reference a @-t"]);
}

#[test]
fn references_follow_the_fallback_chain() {
    let reading = reading(&[
        ("en.ftl", "-x = en-x\n  .g = f\n-y = en-y\nm = m {-x}\na = a\nb = b"),
        ("de.ftl", "-x = de-x"),
        ("de-AT.ftl", "a = {-x} {-y} {m}\nb = { -x.g ->\n [f] English\n *[n] default\n}"),
    ]);
    assert_eq!(faults_of(&reading), NONE);
    assert_eq!(texts_of(&reading, "de-AT"), ["a=de-x en-y m en-x", "b=default"]);
}

#[test]
fn a_plural_from_a_fallback_keeps_its_own_rules() {
    let en = "p = { $n ->\n [one] a file\n *[other] {$n} files\n}\na = {p}";
    let russian = reading(&[("en.ftl", en), ("ru.ftl", "a = {p}!")]);
    assert_eq!(texts_of(&russian, "ru"), ["a=[n =1(a file) *other(<n> files)]!"]);
    let files = [("ru.ftl", &*en.replace("a file", "{$n} file")), ("en.ftl", "a = {p}!")];
    let english = read(&Memory(&files), &Options { source: "ru".to_owned(), ..options() });
    assert_eq!(faults_of(&english), ["reference a @p"]);
}

#[test]
fn a_borrowed_variant_that_its_own_language_never_takes_is_left_out() {
    let en = "p = { $n ->\n [one] a file\n [few] never\n *[other] {$n} files\n}\na = {p}";
    let russian = reading(&[("en.ftl", en), ("ru.ftl", "a = {p}!")]);
    assert_eq!(texts_of(&russian, "ru"), ["a=[n =1(a file) *other(<n> files)]!"]);
}

#[test]
fn a_text_in_place_of_a_plural_is_reported_unless_the_language_has_one_category() {
    let en = "a = { $n ->\n [one] {$n} file\n *[other] {$n} files\n}";
    let files = [("en.ftl", en), ("de.ftl", "a = {$n} Dateien"), ("ja.ftl", "a = {$n} 件")];
    assert_eq!(crate::reading::findings(&Memory(&files), &options()), ["?missing-form de.ftl de"]);
}

#[test]
fn findings_in_inlined_text_point_at_the_reference() {
    let reading = reading(&[
        ("en.ftl", "# A long comment, past the end of de.ftl\nm = {$x}\na = a"),
        ("de.ftl", "a = { m }"),
    ]);
    assert_eq!(faults_of(&reading), ["foreign-placeholder a @m"]);
}

#[test]
fn isolation_marks() {
    let en = "-t = t\none = {$x}\na = {$x} {1} {\"s\"} {-t} {one} {{-t}} { $x ->\n *[a] {$x}\n [b] b{$x}\n}";
    let reading = read(&Memory(&[("en.ftl", en)]), &Options { isolate: true, ..options() });
    let shown =
        texts_of(&reading, "en").join("|").replace('\u{2068}', "«").replace('\u{2069}', "»");
    assert_eq!(shown, "one=<x>|a=«<x>» «1» s t <x> «t» «[x *a(<x>) b(b«<x>»)]»");
}

#[test]
fn a_language_that_cldr_lacks_counts_as_english() {
    let catalog =
        reading(&[("en.ftl", "a = b"), ("ja.ftl", ""), ("tlh.ftl", "\n")]).catalog.unwrap();
    let tags: Vec<String> =
        catalog.locales.iter().map(|locale| locale.plural_tag.to_string()).collect();
    assert_eq!(tags, ["en", "ja", "en"]);
}

#[test]
fn a_syntax_error_names_its_cause_and_spoils_one_message() {
    for (bad, title) in [
        ("a = {", "the message ends before its `{` is closed"),
        ("a = { $x", "the message ends before its `{` is closed"),
        ("a = { $x ->\n *[a] {$x}", "the message ends before its `{` is closed"),
        ("a = { $x\n\n# c", "the message ends before its `{` is closed"),
        ("a = { $x ->\n [a] b\n# c\n *[d] e\n}", "a comment can't stand inside a selector"),
        ("a = { $x ->\n *[a] b\nc\n}", "the line is not indented"),
        ("a = x }", "unexpected `}`"),
        ("a = { $x ->\n *[a] b }", "unexpected `}`"),
        ("a = { $x ->\n [a] b\n}", "the selector has no default variant"),
        ("a = { $x ->\n *}", "the selector has no default variant"),
        ("a = { $x ->\n *[a] b\n *[c] d\n}", "the selector has two default variants"),
        ("a = { $x ->\n *[a]\n}", "the variant has no text"),
        ("a = { $x->\n *[a] b\n}", "the `-` of `->` is read as a part of the name"),
        ("a = { x ->\n *[a] b\n}", "this can't choose a variant"),
        ("a = { $größe }", "expected `}`"),
        ("a = { \"x }", "the string is not closed"),
        (r#"a = { "\u00é" }"#, "unknown escape"),
        (r#"a = { "\U0001F" }"#, "unknown escape"),
        (r#"a = { "\{" }"#, "unknown escape"),
        ("a = { -t(x: y) }", "the value of a named argument must be a string or a number"),
        ("a =", "`a` has no text"),
        ("a =\n  .b =", "`a.b` has no text"),
        ("a =\n  [x] y", "a line of a text can't start with `.`, `[` or `*`"),
        ("a = x\n  * y", "a line of a text can't start with `.`, `[` or `*`"),
        ("a = x\n\ty", "Fluent does not take a tab for a space"),
        ("a =\n\t.b = y", "Fluent does not take a tab for a space"),
        ("a\t= x", "Fluent does not take a tab for a space"),
        ("a = { $x ->\n\t*[a] b\n}", "Fluent does not take a tab for a space"),
        ("#comment", "a comment needs a space after its `#`"),
        ("# c\n  .a = b", "the attribute belongs to no message"),
        ("a.b = c\n  d", "this is no name for a message"),
        ("just text", "expected a message, a term or a comment"),
    ] {
        let en = format!("before = 1\n{bad}\nafter = 2\n");
        assert_eq!(titles(&en), [title], "{bad}");
        assert_eq!(texts_of(&reading(&[("en.ftl", &en)]), "en"), ["before=1", "after=2"], "{bad}");
    }
    let reading = reading(&[("en.ftl", "a = 1\n  .b = {\n  .c = 3")]);
    assert_eq!(texts_of(&reading, "en"), ["a=1", "a.c=3"]);
}

#[test]
fn fallback_skips_and_counts_every_kind_of_fault() {
    let files =
        [("en.ftl", "-t = en\na = a\nb = b"), ("de.ftl", "junk\n-t = {\na = {\nb = de {-t}")];
    let reading = read(&Memory(&files), &Options { skip_faults: true, ..options() });
    assert_eq!(
        (faults_of(&reading), texts_of(&reading, "de")),
        (vec![], vec!["b=de en".to_owned()])
    );
    assert_eq!(reading.catalog.unwrap().translations[0].faulty, 3);
}

#[test]
fn a_file_reads_alike_however_it_was_saved() {
    let en = "a =\n  one\ttab\n\n  two\nb = { $n ->\n *[x] y\n}\n";
    for saved in [format!("\u{feff}{en}"), en.replace('\n', "\r\n"), en.trim_end().to_owned()] {
        assert_eq!(texts(&saved), ["a=one\ttab\n\ntwo", "b=[n *x(y)]"]);
    }
    assert_eq!([texts(""), texts("\u{feff}\r\n"), texts("# c")], [NONE; 3]);
}

#[test]
fn duplicates_functions_and_loose_references_are_faults() {
    for (en, fault) in [
        ("a = 1\na = 2", "duplicate-key a @a"),
        ("a =\n .b = 1\n .b = 2", "duplicate-key a.b @.b"),
        ("-t = 1\n-t = 2", "duplicate-key -t @-t"),
        ("a = { $n ->\n [1] a\n *[1.0] b\n}", "duplicate-key a @1.0"),
        ("a = { DATETIME($d) }", "function a @DATETIME"),
        ("a = { NUMBER() }", "function a @NUMBER"),
        ("a = { NUMBER(\"1\") }", "function a @\"1\""),
        ("a = { NUMBER($n, style: \"percent\") }", "function a @style"),
        ("a = { NUMBER($n, type: \"ordnial\") }", "function a @\"ordnial\""),
        ("a = { NUMBER($n, minimumFractionDigits: 21) }", "function a @21"),
        (
            "a = { NUMBER($n, minimumFractionDigits: 2, maximumFractionDigits: 1) }",
            "function a @NUMBER",
        ),
        ("a = { name }", "reference a @name"),
        ("a = { b }\nb =\n .c = d", "reference a @b"),
        ("a = { -t.x ->\n *[a] b\n}", "reference a @-t.x"),
        ("a = { a }", "reference a @a"),
        ("-unused = { -unused }", "reference -unused @-unused"),
    ] {
        assert_eq!(faults(en), [fault], "{en}");
    }
    assert_eq!(titles("a = {b}\nb = {a}")[0], "`a` refers to itself, through `b`");
}

#[test]
fn nesting_is_bounded_before_parsing() {
    let deep = |open: &str| format!("a = {{{}\nb = 1", open.repeat(20_000));
    for open in ["{", "F(", "-t(", "\n{", "F(\"))\",", "$x ->\n *[a] \")) {", "-t(a:F("] {
        assert_eq!(titles(&deep(open)), ["brackets are nested more than 32 deep"], "{open}");
    }
    assert_eq!(texts(&format!("a = {}$x{}", "{".repeat(32), "}".repeat(32))), ["a=<x>"]);
    assert_eq!(texts(&format!("a = {{\"{}\"}}{}", "{".repeat(99), "(".repeat(99))).len(), 1);
    let named: String = (0..101).map(|index| format!("a{index}: 1,")).collect();
    assert_eq!(
        titles(&format!("a = {{ -t({named}) }}")),
        ["the call has more than 100 named arguments"]
    );
}

#[test]
fn references_are_bounded() {
    let chain = |first: &str, count: usize, next: &str| {
        let line = |index: usize| {
            format!("m{} = {}\n", index + 1, next.replace('@', &format!("{{m{index}}}")))
        };
        format!("m0 = {first}\n{}", (0..count).map(line).collect::<String>())
    };
    assert_eq!(texts(&chain("x", 100, "@")).len(), 101);
    assert_eq!(titles(&chain("x", 101, "@")), ["references are nested more than 100 deep"]);
    assert_eq!(
        titles(&chain("x", 17, "{ $n ->\n *[a] @\n}")),
        ["selectors are nested more than 16 deep"]
    );
    for first in ["ha", "{\"\"}", "{$x}"] {
        assert_eq!(
            titles(&chain(first, 6, &"@".repeat(10)))[0],
            "the message grows past the limit of 1 MiB"
        );
    }
    let uses: String = (0..1000).map(|index| format!("m{index} = {{-t}}\n")).collect();
    let wide = format!("-t = {}\n{uses}", "x".repeat(100_000));
    assert_eq!(titles(&wide), ["references make the catalog too large"]);
    // These are few bytes, but each message has 4,096 ways through it.
    let selectors: String =
        (0..12).map(|index| format!("{{ $a{index} ->\n [a] x\n *[b] y\n}}")).collect();
    let uses_of_many: String = (0..2000).map(|index| format!("m{index} = {{t}}\n")).collect();
    let de = format!("t = {selectors}\n{uses_of_many}");
    let many = faults_of(&reading(&[("en.ftl", ""), ("de.ftl", &de)]));
    assert_eq!(many, ["limit m1618 @t"]);
    // One translation's excess leaves each other locale its own share.
    let reading =
        reading(&[("en.ftl", &format!("-t = en\n{uses}")), ("de.ftl", &wide), ("fr.ftl", &uses)]);
    assert!(texts_of(&reading, "de").len() < 200);
    assert_eq!(texts_of(&reading, "fr").len(), 1000);
}

#[test]
fn no_text_makes_the_reader_panic() {
    let pieces = [
        "\na = ", "\nb =", "\n-t = ", "\n .x = ", "{", "{", "}", "}", "$n", " ->\n", "*[one]",
        "[1]", "\n", "\n ", " ", "\"", "\\u", "\\", "é", "\r", "\t", "#", "a", "-t", ".x",
        "NUMBER(", "(", ")", "type:", ",", "1.5", "*",
    ];
    let mut random = fastrand::Rng::with_seed(10);
    for _ in 0..5000 {
        let text: String =
            (0..random.usize(..16)).map(|_| random.choice(pieces).unwrap()).collect();
        for finding in &reading(&[("en.ftl", &format!("c ={text}"))]).findings.list {
            assert!(slashfmt_catalog::render(finding).contains("en.ftl"), "{text:?}");
        }
    }
}

#[test]
fn every_locale_has_the_shared_terms_unless_it_has_its_own() {
    for name in ["core.ftl", "app.ftl", "brand-names.ftl"] {
        let about = "about = { -full }";
        let reading = reading(&[
            (name, "# Names\n-brand = Acme\n    .gender = n\n-full = { -brand } Pro\n"),
            ("de/a.ftl", "about = { -full }{ -brand.gender ->\n [n] !\n *[x] ?\n}"),
            ("en/a.ftl", &format!("-brand = Own\n{about}")),
            ("fr/a.ftl", &format!("-brand = Acmé\n{about}")),
        ]);
        assert_eq!(reading.findings.list.len(), 0, "{name}");
        let about = ["en", "de", "fr"].map(|tag| texts_of(&reading, tag).concat());
        assert_eq!(about, ["about=Own Pro", "about=Acme Pro!", "about=Acmé Pro"]);
        assert_eq!(reading.locales.len(), 3);
        assert_eq!(reading.locales[1].files, ["en/a.ftl", name]);
    }
}

#[test]
fn a_shared_file_is_checked_once_and_holds_no_messages() {
    let with =
        |core| faults_of(&reading(&[("core.ftl", core), ("de/a.ftl", ""), ("en/a.ftl", "")]));
    assert_eq!(with("-a = { -b }"), ["reference -a @-b"]);
    assert_eq!(with("-a = x\nb = y"), ["file-name ? @"]);
    // A language's file is a locale, whatever it holds.
    assert_eq!(reading(&[("en.ftl", ""), ("fil.ftl", "-a = x")]).locales.len(), 2);
}

#[test]
fn a_folder_named_templates_is_the_source_if_that_has_no_other() {
    let files =
        [("de/a.ftl", "a = de"), ("templates/a.ftl", "a = template"), ("en/a.ftl", "a = en")];
    assert_eq!(texts_of(&reading(&files[..2]), "en"), ["a=template"]);
    assert_eq!(reading(&files[..2]).findings.list.len(), 0);
    assert_eq!(texts_of(&reading(&files), "en"), ["a=en"]);
}

#[test]
fn only_a_number_or_a_category_of_the_source_makes_an_argument_a_count() {
    let is_counted = |arm: &str| {
        let reading = reading(&[("en.ftl", &format!("a = {{ $n ->\n [{arm}] x\n *[other] y\n}}"))]);
        assert!(arm != "zero" || reading.findings.list.is_empty());
        reading.catalog.unwrap().signatures[0].parameters[0].is_counted
    };
    assert_eq!(["zero", "many", "one", "0"].map(is_counted), [false, false, true, true]);
    // Where the source counts, such an arm is still a slip.
    let [en, de] = ["one", "zero"].map(|arm| format!("a = {{ $n ->\n [{arm}] x\n *[other] y\n}}"));
    let found = reading(&[("de.ftl", &de), ("en.ftl", &en)]).findings.list;
    assert!(found.iter().any(|finding| finding.code.name() == "spare-form"));
}
