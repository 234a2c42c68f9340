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

#[test]
fn aliases_and_lists_do_not_confuse_it() {
    prunes(
        "",
        "@.yml",
        ["a: x\nb: x\nc: x", "a: &t y\ngone: *t # z\nb: *t\nc: y\n", "a: &t y\nb: *t\nc: y\n"],
    );
    let list = "t = { a = [1, [{ gone = 2 }], 3], b = 'y' }\n";
    prunes(
        "",
        "@.toml",
        [
            "t.a = 'x'\nt.b = 'x'",
            &format!("{}gone = 'z'\n", list.replace("'y'", "'y', c = 'z'")),
            list,
        ],
    );
    prunes(
        "",
        "@.json",
        [r#"{"a": "x"}"#, r#"{"b": {"c": {"d": "y"}}, "a": "x"}"#, r#"{"a": "x"}"#],
    );
}

#[test]
fn a_fluent_message_goes_only_with_all_that_it_has() {
    let source = "a = x\nb =\n  .one = x\nc = x\nd = x";
    let before = "a=y\n  .old = y\nb =\n  .one = y\n  .old = y\nc   =\n  .old = y\nd = {\"\"} {\"{\"},\ne = y\n";
    prunes("", "@.ftl", [source, before, "a=y\nb =\n  .one = y\nd = {\"\"} {\"{\"},\n"]);
}

#[test]
fn the_lock_forgets_only_what_is_surely_gone() {
    let text = "a = x\nb = x\n";
    let files = ["en/app", "de/app", "fr/app", "it/app"].map(|name| format!("l/{name}.ftl"));
    let root = package("", &files.each_ref().map(|name| (&**name, text)));
    write(&root, "l/en/tray.ftl", "c = x\nd = x\n");
    write(&root, "src/tray.rs", r#"catalog!("l", source = "en", domain = "tray");"#);
    ok(&root, "sync --domain tray");
    ok(&root, "sync");
    write(&root, "l/en/app.ftl", "a = x\n");
    write(&root, "l/en/tray.ftl", "c = x\n");
    write(&root, "l/de/app.ftl", "c = { $wrong }\n");
    write(&root, "l/fr/app.ftl", b"\xFF");
    let words = || {
        let lock = read(&root, "l/slashfmt.lock");
        let lines = lock.lines().skip(3).filter(|line| !line.is_empty());
        lines
            .map(|line| line.trim_start_matches("key ").split(' ').next().unwrap().to_owned())
            .collect::<Vec<_>>()
            .join(" ")
    };
    ok(&root, "sync");
    assert_eq!(
        words(),
        r#""a" from de fr it "b" from de fr it "c" from de "tray/c" from "tray/d" from"#
    );
    write(&root, "l/fr/app.ftl", "a = {");
    ok(&root, "sync --prune");
    assert_eq!(words(), r#""a" from fr it "c" from de "tray/c" from "tray/d" from"#);
}
