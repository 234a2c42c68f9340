//! Names, selectors and notices, in slashfmt's own formats.

use slashfmt_catalog::model::{ArgumentName, MessagePart, MessageTree};
use slashfmt_catalog::{Audience, Options, read};

use crate::{Memory, NONE, english, run};

fn options() -> Options {
    Options { audience: Audience::Loader, ..english() }
}

/// Each finding's code and key, with `?` before a notice.
fn codes_with(files: &[(&str, &str)], options: &Options) -> Vec<String> {
    let findings = read(&Memory(files), options).findings.list;
    let shown = findings.iter().map(|finding| {
        let mark = if finding.is_fault() { "" } else { "?" };
        format!("{mark}{} {}", finding.code.name(), finding.key.as_deref().unwrap_or("-"))
    });
    shown.collect()
}

fn source(en: &str) -> Vec<String> {
    codes_with(&[("en.toml", en)], &options())
}

fn translated(en: &str, name: &str, text: &str) -> Vec<String> {
    codes_with(&[("en.toml", en), (name, text)], &options())
}

fn outline(message: &MessageTree) -> String {
    let name = |name: &ArgumentName| match name {
        ArgumentName::Number(number) => format!("#{number}"),
        ArgumentName::Named(name) => name.to_string(),
    };
    let part = |part: &MessagePart| match part {
        MessagePart::Text(text) => text.clone(),
        MessagePart::Argument(argument) => format!("<{}>", name(&argument.name)),
        MessagePart::Selector(selector) => {
            let arms =
                selector.arms.iter().map(|arm| format!(" {}({})", arm.key, outline(&arm.message)));
            format!("[{}{}]", name(&selector.argument.name), arms.collect::<String>())
        }
    };
    message.parts.iter().map(part).collect()
}

const SUMMARY: &str = "[a]\n'$plural' = 'files'\n'=0' = 'None'\none = 'One in {folder}'\nother = '{files} in {folder}'";
const SHARED: &str = "[a]\n'$select' = 'gender'\nfemale = 'her {n}'\nother = { '$plural' = 'n', one = 'one', other = 'their {n}' }";

#[test]
fn tables_become_selectors() {
    for (en, de, expected) in [
        (
            SUMMARY,
            "a = { one = 'x{folder}', other = '{files:n}{folder}', '=01.50' = '{folder}' }",
            "[files =1.5(<folder>) one(x<folder>) other(<files><folder>)]",
        ),
        (
            SHARED,
            "a = { male = '{n}', other = { one = '1', other = '{n}' } }",
            "[gender other([n one(1) other(<n>)]) male(<n>)]",
        ),
        ("a = '{count}'", "a = { one = '1', other = '{count}' }", "[count one(1) other(<count>)]"),
        ("a = '{1}'", "a = { one = '1', other = '{1}' }", "[#0 one(1) other(<#0>)]"),
        ("a = 's'", "a = { '$kind' = 'empty' }", ""),
    ] {
        let reading = read(&Memory(&[("en.toml", en), ("de.toml", de)]), &options());
        assert!(
            reading.findings.list.iter().all(|finding| !finding.is_fault()),
            "{:#?}",
            reading.findings
        );
        assert_eq!(outline(reading.catalog.unwrap().message(0, 0).unwrap()), expected);
    }
}

#[test]
fn a_key_is_any_text() {
    let catalog = read(
        &Memory(&[("en.toml", "'Done. Go on?' = 'x'\n'a-b' = ''\na_b = ''\nm.n = ''")]),
        &options(),
    )
    .catalog
    .unwrap();
    let keys: Vec<&str> = catalog.signatures.iter().map(|signature| &*signature.key).collect();
    assert_eq!(keys, ["Done. Go on?", "a-b", "a_b", "m.n"]);
}

#[test]
fn faults_of_the_source() {
    for (en, expected) in [
        ("a = '{name} {1}'", "syntax a"),
        ("a = '{}'", "syntax a"),
        ("a = '{n:x}'", "syntax a"),
        ("a = '{n:+}'", "syntax a"),
        ("a = '{a→}'", "syntax a"),
        ("a = { '$select' = 'g', male = 'x' }", "missing-form a"),
        ("a = { '$plural' = '{n}', one = 'x', other = 'y' }", "syntax a"),
        ("a = { '$plural' = 'n', '$select' = 'g', one = 'x', other = 'y' }", "bad-key -"),
        ("a = { '=1' = 'x', '=1.0' = 'x', other = 'y' }", "duplicate-key a"),
        ("a = { '=0' = 'x', other = 'y' }", "missing-form a"),
        ("a = { '$kind' = 'empty', b = 'x' }", "shape a"),
        ("a = { one = '{count}', other = 'many' }", "dropped-placeholder a"),
    ] {
        assert_eq!(source(en), [expected], "{en}");
    }
    assert_eq!(source("a = { '=1' = 'x', other = '{count:>5.1n} {total-size}' }"), NONE);
}

#[test]
fn placeholders_are_compared_along_each_path() {
    let dropped: &[&str] = &["dropped-placeholder a"];
    for (en, name, text, expected) in [
        (
            SUMMARY,
            "de.toml",
            "a = { '=0' = '', one = '{folder}', other = '{files} {folder}' }",
            &[][..],
        ),
        (
            SUMMARY,
            "de.toml",
            "a = { '=0' = 'x', '=2' = 'x', one = '{folder}', other = '{files} {folder}' }",
            dropped,
        ),
        (
            SUMMARY,
            "ru.toml",
            "a = { one = '{folder}', few = '{files}{folder}', many = '{files}{folder}' }",
            dropped,
        ),
        (SUMMARY, "zh.toml", "a = '{files}{folder}'", &[]),
        (SUMMARY, "zh.toml", "a = '{folder}'", dropped),
        (SUMMARY, "zh.toml", "a = '{file}{folder}'", &["foreign-placeholder a"]),
        (
            SUMMARY,
            "zh.toml",
            "a = { '$select' = 'x', other = '{files}{folder}' }",
            &["foreign-placeholder a"],
        ),
        (SHARED, "zh.toml", "a = '{n}'", &[]),
        (
            SHARED,
            "de.toml",
            "a = { '$plural' = 'n', one = 'x', other = { '$select' = 'gender', female = 'x', other = '{n}' } }",
            dropped,
        ),
    ] {
        assert_eq!(translated(en, name, text), expected, "{text}");
    }
}

#[test]
fn lenient_plurals_are_notices_in_both_styles() {
    let en = "a = { one = 'x', other = '{1}' }";
    for (de, code) in [
        ("a = '{1}'", "missing-form a"),
        ("a = { other = '{1}' }", "missing-form a"),
        ("a = { one = 'x', few = 'y', other = '{1}' }", "spare-form a"),
    ] {
        let files = [("en.toml", en), ("de.toml", de)];
        assert_eq!(codes_with(&files, &options()), [code]);
        assert_eq!(
            codes_with(&files, &Options { lenient_plurals: true, ..options() }),
            [format!("?{code}")]
        );
        assert!(run(&files, &Options { lenient_plurals: true, ..english() }).is_ok());
    }
    // The only arm serves every number, and so needs the count.
    let files = [("en.toml", en), ("de.toml", "a = { one = 'x' }")];
    assert_eq!(
        codes_with(&files, &Options { lenient_plurals: true, ..options() }),
        ["?missing-form a", "dropped-placeholder a"]
    );
}

#[test]
fn an_unknown_key_gets_the_nearest_one() {
    let files =
        [("en.toml", "menu.open = 'x'"), ("de.toml", "menu.opne = 'x'\nzzz = 'y'\nblank = ''")];
    assert_eq!(codes_with(&files, &options()), ["?unknown-key menu.opne", "?unknown-key zzz"]);
    assert!(run(&files, &english()).is_ok());
    let errors = run(&files, &Options { deny_unknown: true, ..english() }).unwrap_err();
    assert!(
        errors[0].message.contains("did you mean `menu.open`?")
            && !errors[1].message.contains("did you")
    );
}

#[test]
fn other_tools_syntax_is_never_misread() {
    let strict = Options { is_strict_on_purpose: true, ..options() };
    for text in ["{ $name }", "{ name }", "%{name}", "%s", "%1$d of", "%(name)s", "%.2f", "$t(key)"]
    {
        let files = [("en.toml", &*format!("a = 'x {text}'"))];
        assert_eq!(codes_with(&files, &options()), ["foreign-syntax a"], "{text}");
        assert_eq!(codes_with(&files, &strict), ["?foreign-syntax a"], "{text}");
    }
    for (en, name) in [
        ("a = '{n, plural, one {x} other {y}}'", "ICU MessageFormat"),
        ("a = 'Hi {{name}}'", "i18next"),
        ("a_one = 'x'\na_other = 'y'", "i18next"),
    ] {
        let findings = read(&Memory(&[("en.toml", en)]), &options()).findings.list;
        assert!(
            matches!(&findings[..], [only] if only.is_fault() && only.message.contains(name)),
            "{findings:?}"
        );
    }
    assert_eq!(source(r"a = '100%sure, 5 % s, a%2d, \{ x \}, { 1: 2 }, {n}%'"), NONE);
}

#[test]
fn help_leads_to_the_right_option() {
    for (en, advice) in [
        ("[files]\none = 'x'\nother = 'y'\nsave = 'Save'", "move it above the header `[files]`"),
        ("a = { one = 'st', two = 'nd', few = 'rd', other = 'th' }", "$ordinal"),
        ("a = '%{name}'", r#"`syntax = "rust-i18n"`"#),
        ("a = '{name}'", "macro_name"),
        ("a = { '$select' = 'g', other = 'x', male = 'y' }", "macro_name"),
        ("a = { one = 'x', other = '{count}' }", "macro_name"),
    ] {
        let errors = run(&[("en.toml", en)], &english()).unwrap_err();
        assert!(errors[0].message.contains(advice), "{}", errors[0].message);
    }
    let files = [
        ("en.toml", "save = 's'\n[files]\none = 'x'\nother = 'y'"),
        ("de.toml", "[files]\none = 'x'\nother = 'y'\nsave = 'S'"),
    ];
    assert!(
        run(&files, &english()).unwrap_err()[0]
            .message
            .contains("move it above the header `[files]`")
    );
}

#[test]
fn an_arm_that_the_source_lacks_is_a_notice() {
    let en = "a = { '$select' = 'g', female = 'her', male = 'his', m = 'x', other = 'their' }";
    for (arms, is_noticed) in [
        ("femal = 'x'", true),
        ("Female = 'x'", true),
        ("female = 'x', females = 'y'", true),
        ("neuter = 'x'", true),
        ("f = 'x'", true),
        ("female = 'x'", false),
    ] {
        let found = translated(en, "de.toml", &format!("a = {{ {arms}, other = 'z' }}"));
        assert_eq!(found, ["?spare-form a"][..usize::from(is_noticed)], "{arms}");
    }
    let fluent = |arm: &str| format!("a = {{ $g ->\n [{arm}] x\n *[other] y\n}}");
    let files = [("en.ftl", &*fluent("female")), ("de.ftl", &*fluent("femael"))];
    assert_eq!(codes_with(&files, &options()), ["?spare-form a"]);
}

#[test]
fn a_translation_changes_no_code() {
    let html = Options { html: Some("*".to_owned()), ..options() };
    for (pattern, en, de, is_faulty) in [
        ("<a href='§'>x</a>", "/en", "/de?a=1&amp;b=2", false),
        ("<a href='§'>x</a>", "/en", "java\tscript:g()", true),
        ("<a href='§'>x</a>", "/en", "&#106;avascript:g()", true),
        ("<a href='§'>x</a>", "/en", "javascript&colon;g()", true),
        ("<a href='§'>x</a>", "/en", "data:text/html,x", true),
        ("<a href='§'>x</a>", "javascript:f()", "javascript:f()", false),
        ("<a title='§'>x</a>", "A guide", "JavaScript: eine Anleitung", false),
        ("<a @click='§'>x</a>", "f()", "g()", true),
        ("<script src='§'></script>", "/a.js", "/b.js", true),
        ("<script>§</script>", "f()", "g()", true),
        ("<script>f({x})</script>§", "Hello", "Hallo", false),
        ("<style>§</style>", "/* a */", "/* b */", true),
        ("<meta http-equiv='refresh' content='§'>", "5", "0;url=/b", true),
        ("<meta name='description' content='§'>", "Shop", "Laden", false),
    ] {
        let file = |value: &str| format!("a = \"{}\"", pattern.replace('§', value));
        let found = codes_with(&[("en.toml", &file(en)), ("de.toml", &file(de))], &html);
        assert_eq!(found, ["html a"][..usize::from(is_faulty)], "{pattern} with {de}");
    }
}

#[test]
fn html_messages_keep_to_the_source() {
    let html = Options { html: Some("*_html".to_owned()), ..options() };
    let en = r#"a_html = '<a href="{url}" onclick="f()"><b>{name}</b></a><br>'"#;
    for (de, is_faulty) in [
        (r#"<B>{name}</B><br/><a href="/de?u={url}">x</a>"#, false),
        (r#"<i>{name}</i>{url}"#, true),
        (r#"<a href="{url}" title="{name}"></a>"#, true),
        (r#"<a href="{url}" onclick="g()">{name}</a>"#, true),
        (r#"<a href="javascript:g()">{url}{name}</a>"#, true),
        (r#"<a href={url}>{name}</a>"#, true),
        (r#"<b>{name}{url}"#, true),
        (r#"<b/>{name}{url}"#, true),
        (r#"<b><a>{name}</b></a>{url}"#, true),
        (r#"{name}{url}<b"#, true),
    ] {
        let found = codes_with(&[("en.toml", en), ("de.toml", &format!("a_html = '{de}'"))], &html);
        assert_eq!(found, ["html a_html"][..usize::from(is_faulty)], "{de}");
    }
    assert_eq!(codes_with(&[("en.toml", "a = '<{x}>'\nb_html = '<{x}>'")], &html), ["html b_html"]);
    for (pattern, expected) in
        [("*", 2), ("ab", 1), ("a*b", 2), ("a*x*b", 1), ("*a", 0), ("ab*b", 0)]
    {
        let options = Options { html: Some(pattern.to_owned()), ..options() };
        assert_eq!(
            codes_with(&[("en.toml", "ab = '<b'\naxb = '<b'")], &options).len(),
            expected,
            "{pattern}"
        );
    }
}
