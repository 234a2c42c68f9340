use slashfmt_catalog::{Options, Syntax};

use crate::reading::{by_key, findings, only_finding, texts};
use crate::{Memory, NONE};

#[track_caller]
fn clean(text: &str) -> String {
    let files = [("en.yml", text)];
    assert_eq!(findings(&Memory(&files), &by_key()), NONE, "{text}");
    texts(&Memory(&files), &by_key()).join("|").replace("en ", "")
}

/// The only finding, as `message / help`, and what it marks.
#[track_caller]
fn refused(text: &str) -> (String, String) {
    let (fault, marked) = only_finding(&Memory(&[("en.yml", text)]), &by_key());
    assert!(fault.is_fault());
    (format!("{} / {}", fault.message, fault.help), marked)
}

#[test]
fn every_scalar_is_text() {
    assert_eq!(
        clean("no: no\non: 1.0\n007: 0x1F\nnull: 'null'\nd: 2001-01-01\nt: !!str ~\nu: ! '1'\ne:"),
        "no=no|on=1.0|007=0x1F|null=null|d=2001-01-01|t=~|u=1|e="
    );
    assert_eq!(clean("a: |\n  x\n   y\nb: >-\n  x\n  y\nc: x\n  y"), "a=x\n y\n|b=x y|c=x y");
}

#[test]
fn a_row_of_dots_in_a_key_is_no_nesting() {
    let key = format!("Wait{}now", ".".repeat(20));
    assert_eq!(clean(&format!("{key}: x")), format!("{key}=x"));
}

#[test]
fn markers_comments_and_line_ends_change_nothing() {
    for text in [
        "---\na: x\n...\n",
        "%YAML 1.2\n---\na: x # why\n---\n",
        "\u{feff}a: 'x' # it's\r\n",
        "a:\tx\r",
        "{\"a\": \"x\"}",
    ] {
        assert_eq!(clean(text), "a=x");
    }
    for text in ["", "# nothing\n", "---\n", "{}", "--- ~"] {
        assert_eq!(clean(text), "");
    }
}

#[test]
fn aliases_and_merge_keys_are_written_out() {
    let text =
        "a: &a {x: &t A, y: A}\nb: &b {y: B, z: B}\nc:\n  <<: [*a, *b]\n  x: C\nd: *t\n'<<': e";
    assert_eq!(clean(text), "a.x=A|a.y=A|b.y=B|b.z=B|c.x=C|c.y=A|c.z=B|d=A|<<=e");
}

#[test]
fn a_key_may_have_an_anchor_or_be_an_alias() {
    assert_eq!(clean("&k a: &v b\n*v : *k"), "a=b|b=a");
    assert_eq!(refused("a: &v a\n*v : x").1, "*v");
}

#[test]
fn what_yaml_would_misread_is_refused() {
    for (text, words, marked) in [
        ("a: {name}", "in quotes", "{name}"),
        ("a: {n} files", "in quotes", "f"),
        ("a: Error: x", "in quotes", ":"),
        ("a: *bold*", "in quotes", "*"),
        ("a: !important x", "`!` tag", "x"),
        ("a: !<include> x", "`!` tag", "x"),
        ("a: !!binary eA==", "`!` tag", "eA=="),
        ("a: ~", "is null", "~"),
        ("a: [x]", "is an array", "["),
        ("é: x\né: y", "duplicate key", "é"),
        ("a: x\n---\nb: y", "second YAML document", ""),
        ("a:\n\tb: x", "indent with spaces", "b"),
        ("a: 'l'homme'", "closing quote", "h"),
        ("a: \"C:\\dir\"", "backslash", "\""),
        ("a: \"x", "not closed", "\""),
        ("a:\u{a0}x\nb: y", "no-break", "\u{a0}"),
        ("a: x\nb:\u{a0}y\nc: z", "no-break", "\u{a0}"),
        ("a：x", "full-width", "："),
        ("a:\n\u{a0}b: x", "no-break", "\u{a0}b"),
        ("a:x", "space after the colon", "a:x"),
        ("a: x\0\nb: y", "unprintable", "\0"),
        ("a: &a {b: *a}", "inside the value", "*a"),
        ("a:\n  <<: x", "only tables", "<<"),
    ] {
        let found = refused(text);
        assert!(found.0.contains(words) && found.1 == marked, "{text}: {found:?}");
    }
}

#[test]
fn a_sign_that_would_take_a_part_of_a_text_is_refused() {
    for (text, marked) in [
        ("a: &Save as", "&Save"),
        ("a: &Save\nb: x", "&Save"),
        ("a: &Save", "&Save"),
        ("&Save as: x", "&Save"),
        ("a: ! Note", "!"),
        ("a: !\nb: x", "!"),
        ("a: Order #{n} shipped\nb: x", "#{n} shipped"),
        ("a: Order\t##4", "##4"),
        ("a: #1 fan\nb: x", "#1 fan"),
        ("t:\n  a: You are our\n    #1 fan\n  b: x", "#1 fan"),
        ("a: >\nb: x", ">"),
        ("a: >5", ">5"),
        ("a: &Open \"my file\"", "&Open"),
        ("a: You are our\n\n  #1 fan", "#1 fan"),
        ("a:\n  #1 fan\nb: x", "#1 fan"),
        ("a: |\nb: x", "|"),
    ] {
        let found = refused(text);
        assert!(found.0.contains("whole text in quotes") && found.1 == marked, "{text}: {found:?}");
    }
    let text =
        "#top\na: x # why\n#b: y\nc: C#4 ## why\nd: 'x' #why\nt: &t #why\n  #e: y\n  f: Null";
    assert_eq!(clean(&format!("{text}\ng: x\n  #h: y")), "a=x|c=C#4|d=x|t.f=Null|g=x");
}

#[test]
fn no_sign_in_any_place_changes_a_text_in_silence() {
    let signs = || (b'!'..=b'~').map(char::from).filter(|sign| !sign.is_alphanumeric());
    for sign in signs().filter(|sign| !"{}\\".contains(*sign)) {
        for shape in ["@", "@x", "@ x", "@x y", "@5", "@@x", "x@", "x @y", "x@ y", "x @ y", "x @"] {
            let text = shape.replace('@', &sign.to_string());
            let file = format!("a: {text}\nb: z");
            let files = [("en.yml", &*file)];
            let is_comment = text.split(' ').any(|word| word == "#");
            let is_quoted = text.starts_with("''") || text.starts_with("\"\"");
            if findings(&Memory(&files), &by_key()).is_empty() && !is_comment && !is_quoted {
                assert_eq!(clean(&file), format!("a={text}|b=z"));
            }
        }
    }
}

#[test]
fn a_surrogate_pair_is_one_character() {
    assert_eq!(clean(r#"a: "x\ud83d\udce8\uD83D\uDE00 \u00e9""#), "a=x📨😀 é");
    assert!(refused(r#"a: "\ud83d x""#).0.contains("half of one"));
    assert!(refused(r#"a: "\ude00\ud83d""#).0.contains("half of one"));
    assert_eq!(refused(&format!("b: \"\\ud83d\\udce8\"\n{}", "c: x {0}")).1, "{0}");
    // Elsewhere a backslash is text, as it is in rust-i18n's syntax.
    for scalar in [r"\ud83d\udce8", r"'\ud83d\udce8'", "|-\n  \\ud83d\\udce8"] {
        let options = Options { syntax: Syntax::RustI18n, ..by_key() };
        let folder = Memory(&[("en.yml", format!("a: {scalar}"))]);
        assert_eq!(texts(&folder, &options), [r"en a=\ud83d\udce8"]);
    }
}

#[test]
fn a_place_inside_a_scalar_is_exact_behind_wide_characters() {
    for scalar in [
        "é {0} x",
        "é\n    ü\n\n    {0} x",
        "'é''s {0}' # it's",
        "\"\\u00e9\\n\\x20\\\"\\\n   \\ 😀 {0}\" # \"",
        "| # é\n    é\n\n      ü {0}\n    x",
        ">-\n    é\n    ü\n\n    {0}",
        "!!str é {0}",
    ] {
        let text = format!("# 名前\n名: |\n  😀😀\n  é\nü:\n  a: {scalar}\n  b: é\n");
        assert_eq!(refused(&text).1, "{0}", "{scalar}");
    }
}

#[test]
fn multiplying_aliases_and_deep_nesting_are_refused() {
    let level = |n: usize, shape: &str| {
        format!("k{n}: &k{n} {}\n", shape.replace('@', &format!("*k{}", n - 1)))
    };
    let chain = |count: usize, shape: &str| {
        "k0: &k0 {a: x}\n".to_owned() + &(1..count).map(|n| level(n, shape)).collect::<String>()
    };
    assert!(refused(&chain(12, "{a: @, b: @, c: @, d: @, e: @}")).0.contains("aliases make"));
    assert!(refused(&chain(40, "{<<: [@, @]}")).0.contains("aliases make"));
    let indented: String = (0..1000).map(|n| format!("{:n$}a:\n", "")).collect();
    let repeated = ["[", "{a: ", "- ", "? ", "{<<: ", "{<<: ["].map(|open| open.repeat(100_000));
    for text in repeated.into_iter().chain([indented, chain(20, "{a: @}")]) {
        assert!(refused(&text).0.contains("nested more than 16"), "{}", &text[..20]);
    }
}
