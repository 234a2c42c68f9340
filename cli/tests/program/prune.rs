//! `sync --prune`

use crate::{ok, package, read, refused, write};

#[track_caller]
fn prunes(options: &str, name: &str, [source, before, after]: [&str; 3]) {
    let [en, de] = ["en", "de"].map(|tag| format!("l/{}", name.replace('@', tag)));
    let root = package(options, &[(&en, source), (&de, before)]);
    ok(&root, "sync");
    assert_eq!(read(&root, &de), before);
    assert!(ok(&root, "sync --prune").contains("removed the translations of "));
    ok(&root, "sync --prune --check");
    assert_eq!([read(&root, &en), read(&root, &de)], [source, after]);
}

#[test]
fn tables_go_whole_and_comments_stay() {
    prunes(
        "",
        "@.toml",
        [
            "t.a = 'x'",
            "t = { b = 'y', a = 'x', c = 'z' }\n# why\n[gone]\none = '''\n1'''\n[gone.more]\nb = 'y'\n",
            "t = { a = 'x' }\n# why\n\n",
        ],
    );
    prunes("", "@.yml", ["a: x", "gone:\n  b: |\n    y\n\n    z\n# why\na: x\n", "# why\na: x\n"]);
    prunes("", "@.json", [r#"{"a": "x"}"#, r#"{"b": {"c": "}"}, "d": "y"}"#, "{}"]);
}

#[test]
fn what_a_text_refers_to_stays() {
    let kept = "a = { helper }\n  .title = x\nhelper = y\n-term = z\n";
    let before =
        kept.replace("helper =", "  .old = x\ngone =\n  .title = { more }\nmore = x\nhelper =");
    prunes("", "@.ftl", ["a = x\n  .title = x", &before, kept]);
    let kept = r#"{"a": "$t(helper)", "helper": "y", "a_female": "x"}"#;
    prunes(
        r#"syntax = "i18next""#,
        "@.json",
        [r#"{"a": "x"}"#, &kept.replace('}', r#", "b": "z"}"#), kept],
    );
}

#[test]
fn keys_that_the_catalog_leaves_out_stay() {
    let source = "tray.a = 'x'\nweb.a = 'x'\n";
    let kept = "tray.a = 'y'\nweb.a = 'y'\nweb.old = 'y'\n";
    prunes(r#"keys = "tray.*""#, "@.toml", [source, &format!("{kept}tray.old = 'y'\n"), kept]);
}

#[test]
fn a_syntax_fault_or_an_empty_source_stops_it() {
    let root =
        package("", &[("l/en.ftl", "a = x\nb = { oops\n"), ("l/de.ftl", "a = y\nb = y\nc = y\n")]);
    refused(&root, "sync --prune", "l/en.ftl:");
    write(&root, "l/en.ftl", "");
    refused(&root, "sync --prune", "every translation would go");
    write(&root, "l/en.ftl", "a = x\n");
    write(&root, "l/de.ftl", "a = { oops\nb = y\n");
    refused(&root, "sync --prune", "l/de.ftl:");
}
