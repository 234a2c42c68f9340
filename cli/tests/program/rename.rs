//! `rename`

use crate::{findings, ok, package, project, read, refused, replace, run, tree, write};

/// Renames in files that have `@` for the part that changes, and then back.
#[track_caller]
fn round_trip(options: &str, key: &str, files: &[(&str, &str)]) {
    let [old, new] = ["old", "new"].map(|name| {
        let root = package(options, &[]);
        files.iter().for_each(|(path, text)| write(&root, path, text.replace('@', name)));
        ok(&root, "sync");
        root
    });
    let (before, [from, to]) = (tree(&old), ["old", "new"].map(|name| key.replace('@', name)));
    ok(&old, &format!("rename {from} {to}"));
    assert_eq!(tree(&old), tree(&new));
    ok(&old, &format!("rename {to} {from}"));
    assert_eq!(tree(&old), before);
}

#[test]
fn a_table_however_it_is_written() {
    let en =
        "# old\n[@]\nold = 'old'\n[ '@' . files ]\none = '{n}'\nother = '{n}'\n[older]\nold = 'x'";
    round_trip(
        "",
        "@",
        &[
            ("l/en.toml", en),
            ("l/de.toml", "@.old = 'x'\n\"@\".files = { one = '{n}', other = '{n}' }\n"),
            ("l/fr.json", r#"{"@.old": "old", "older": {"old": "x"}}"#),
            ("l/it.yml", "@: {old: old} # old\n"),
            (
                "src/main.rs",
                r##"fn f() { t!(r#"@.old"#); t!(l, "@", "old"); t!("older.old", "old"); g("old") }"##,
            ),
        ],
    );
}

#[test]
fn fluent_with_its_references() {
    let text = "# old\n-old = x\n@ = { -old }\n    .old = old\nuser = { @ } {@.old} { $old } { \"old\" }\n";
    round_trip("", "@", &[("l/en/a.ftl", text), ("l/de/a.ftl", text), ("l/en/b.ftl", "b = { @ }")]);
    let term =
        "-@ = x\n    .kind = a\nold = { -@(case: \"old\") } { -@.kind ->\n   *[old] { -@ }\n }\n";
    round_trip("", "-@", &[("l/en.ftl", term), ("l/de.ftl", term)]);
    let call = r#"fn f() { t!("a.@"); t!("a", "@"); }"#;
    round_trip("", "a.@", &[("l/en.ftl", "a =\n  .@ = x\nb = { a.@ }\n"), ("src/main.rs", call)]);
}

#[test]
fn i18next_with_its_forms_and_references() {
    let text = r#"{"@_one": "{{count}}", "@_other": "{{count}}", "old_name": "$t(@) $t(ns:@)"}"#;
    round_trip(
        r#"syntax = "i18next""#,
        "ns:@",
        &[
            ("l/en/ns.json", text),
            ("l/de/ns.json", text),
            ("l/en/translation.json", r#"{"a": "$t(ns:@)", "old_x": "y"}"#),
        ],
    );
}

#[test]
fn rust_i18n_with_all_locales_in_one_file() {
    let text = "_version: 2\n@:\n  en: old\n  de: alt\n";
    round_trip(r#"syntax = "rust-i18n""#, "@", &[("l/app.yml", text)]);
}

#[test]
fn the_function_style() {
    let code = r#"mod texts { slashfmt::catalog!("l", source = "en"); }
        fn f() { texts::menu::open_file(l); crate::texts::menu::open_file(l); fs::open_file() }
        use texts::menu::open_file;"#;
    let root =
        project(&[("Cargo.toml", ""), ("src/lib.rs", code), ("l/en.toml", "menu.OpenFile = 'x'")]);
    ok(&root, "rename menu.OpenFile menu.Load");
    assert_eq!(
        read(&root, "src/lib.rs"),
        code.replace("file;", "file as open_file;").replace("menu::open_file", "menu::load")
    );

    write(&root, "src/other.rs", r#"mod texts { slashfmt::catalog!("m", source = "en"); }"#);
    write(&root, "m/en.toml", "menu.Load = 'x'");
    refused(&root, "rename menu.Load menu.Open --folder l", "`m` has that key too");
}

#[test]
fn the_encoding_stays() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let [old, new] = ["old", "größe"].map(|key| {
        let root = package("", &[("l/en.json", &format!("\u{feff}{{\r\n\"{key}\": \"x\"\n}}"))]);
        let big_endian = format!("\u{feff}{key}: 𝄞")
            .encode_utf16()
            .flat_map(u16::to_be_bytes)
            .collect::<Vec<_>>();
        write(&root, "l/fr.yml", big_endian);
        write(&root, "l/de.json", utf16(&format!("\u{feff}{{\"{key}\": \"𝄞\"}}")));
        write(&root, "src/main.rs", format!("\u{feff}// é\r\nfn f() {{\r\n t!(\"{key}\") }}"));
        root
    });
    ok(&old, "rename old größe");
    assert_eq!(tree(&old), tree(&new));
}

#[test]
fn a_rename_by_hand_is_finished() {
    let files =
        [("l/en.toml", "a = 'x'"), ("l/de.toml", "a = 'y'"), ("src/main.rs", r#"t!("a");"#)];
    let root = package("", &files);
    ok(&root, "sync");
    replace(&root, "l/en.toml", "a = 'x'", "b = 'z'");
    ok(&root, "sync");
    ok(&root, "rename a b");
    assert_eq!(
        (read(&root, "l/de.toml"), findings(&root)),
        ("b = 'y'".into(), vec!["stale de b".into()])
    );
    refused(&root, "rename a b", "no key `a`");
}

#[test]
fn what_can_not_be_done_in_place_changes_nothing() {
    let root = package(
        "",
        &[
            ("l/en.toml", "a = 'x'\nb = 'x'\n[menu]\nopen = 'x'"),
            ("l/de.toml", "a = 'y'\nboth = 'z'"),
            ("l/fr.toml", "left = 'z'"),
        ],
    );
    for (args, reason) in [
        ("aa c", "did you mean `a`?"),
        ("a b", "already has `b`"),
        ("a menu", "already has `menu.open`"),
        ("menu.open file.open", "another table"),
        ("a both", "in `l/de.toml`, `a` can't become `both`"),
        ("a left", "what `left` prints in `fr`"),
        ("a $plural", "nothing was changed"),
    ] {
        refused(&root, &format!("rename {args}"), reason);
    }
    let (before, (status, diff, _)) = (tree(&root), run(&root, "rename a c --check"));
    assert!(status == 1 && diff.contains("-a = 'y'\n+c = 'y'") && tree(&root) == before, "{diff}");

    write(&root, "src/main.rs", "fn f() { t!(\"a\")");
    refused(&root, "rename a c", "`src/main.rs` may have calls");
    write(&root, "l/fr.toml", "left = ");
    refused(&root, "rename a c", "l/fr.toml:1");
    refused(&package("", &[("l/en.ftl", "a = x")]), "rename a 1", "can't become `1`");
    refused(&package("", &[("l/de.po", "")]), "rename a b", "no key to rename");
}

#[test]
fn what_add_has_commented_out() {
    round_trip(
        "",
        "@",
        &[
            ("l/en.toml", "@ = 'x'"),
            ("l/pl.toml", "# old is = fine\n# a = 'x'\n# @ = \"x\"\n[t]\n# old = 'x'\n"),
        ],
    );
    round_trip(
        "",
        "@",
        &[("l/en.ftl", "@ = x"), ("l/pl.ftl", "# { old }\n# @ = x\n\n# b =\n#   .c = { @ }\n")],
    );
}

#[test]
fn through_wrappers_and_not_into_other_crates() {
    let code = r#"
        macro_rules! log { ($level:expr, $($rest:tt)*) => { t!($($rest)*) } }
        macro_rules! button { ($key:literal) => { t!($key) }; ($id:literal, $key:literal $(,)?) => { t!($key, "old") } }
        fn f() {
            log!("old", "@"); log!(1, locale, "@", "old"); button!("@"); button!("old", "@"); button!("old", "b");
            demo::m::t!("@"); ui::m::t!("old"); ::rust_i18n::t!("old"); ui::t!("only there");
        }"#;
    let manifest = "package.name = 'demo'\n[dependencies]\nui.path = 'ui'\nrust-i18n = '3'";
    let user = "package.name = 'user'\n[dependencies]\napp.package = 'demo'";
    round_trip(
        "",
        "@",
        &[
            ("Cargo.toml", manifest),
            ("l/en.toml", "@ = 'x'"),
            ("src/main.rs", code),
            (
                "src/legacy.rs",
                r#"use rust_i18n::{set_locale, t}; fn f() { t!("old"); crate::t!("@") }"#,
            ),
            ("user/Cargo.toml", user),
            ("user/lib.rs", r#"use app::m; fn f() { m::t!("@"); }"#),
        ],
    );
}

#[test]
fn a_key_may_not_leave_or_enter_a_pattern() {
    let root = package(
        r#"html = "*_html", keys = "ui.*""#,
        &[("l/en.toml", "ui.a_html = '<b>{n}</b>'\nui.b = 'x'")],
    );
    refused(&root, "rename ui.a_html ui.a", "how its values are escaped");
    refused(&root, "rename ui.b ui.b_html", "how its values are escaped");
    refused(&root, "rename ui web", "whether it is compiled");
    ok(&root, "rename ui.a_html ui.c_html");
}

#[test]
fn keys_that_only_look_alike_stay() {
    let text = r#"{"@": "x", "old.": "x", "old. More": "x", "old_one": "x", "old_x": "x"}"#;
    round_trip(r#"syntax = "rust-i18n""#, "@", &[("l/en.json", text)]);
    let (en, de) = (
        r#"{"@": "{{count}}"}"#,
        r#"{"@_one": "{{count}}", "@_other": "{{count}}", "old_x": "y"}"#,
    );
    round_trip(
        r#"syntax = "i18next""#,
        "@",
        &[
            ("l/en/translation.json", en),
            ("l/de/translation.json", de),
            ("l/en/ns.json", r#"{"a": "$t(@)"}"#),
        ],
    );
}

#[test]
fn a_key_gets_the_quotes_that_it_needs() {
    let files = [("l/en.yml", "'a': x\nb: x"), ("src/main.rs", r#"t!(r"a");"#)];
    let root = package("", &files);
    ok(&root, "rename a it's\"");
    ok(&root, "rename b &c");
    assert_eq!(read(&root, "l/en.yml"), "\"it's\\\"\": x\n\"&c\": x");
    assert_eq!(read(&root, "src/main.rs"), r#"t!("it's\"");"#);
}

#[test]
fn it_notices_when_another_text_would_change() {
    // In `ns`, a reference to `b` would find the default namespace's.
    let root = package(
        r#"syntax = "i18next""#,
        &[
            ("l/en/translation.json", r#"{"a": "x"}"#),
            ("l/en/ns.json", r#"{"b": "y", "c": "$t(b)"}"#),
        ],
    );
    refused(&root, "rename a b", "what `ns:c` prints");
}

#[test]
fn another_catalog_is_in_the_way_only_if_it_has_the_key() {
    let root = package(
        r#"missing = "deny", keys = "a*""#,
        &[
            ("l/en.toml", "a = 'x'\nweb = 'x'"),
            ("l/de.toml", ""),
            ("m/en.toml", "b = 'x'"),
            ("src/main.rs", r#"t!("a");"#),
        ],
    );
    write(&root, "src/m.rs", r#"catalog!("m", source = "en", macro_name = "t", html = "*2");"#);
    ok(&root, "rename a a2 --folder l");
    ok(&root, "rename web www --folder l");
    ok(&root, "add fr --folder l");
    write(&root, "src/n.rs", r#"catalog!("l", source = "en", macro_name = "h", html = "*3");"#);
    refused(&root, "rename a2 a3 --folder l", "how its values are escaped");
}

#[test]
fn a_message_of_formatjs_extract_is_renamed_and_pruned_whole() {
    let file = |key: &str, more: &str| {
        format!(r#"{{"{key}": {{"defaultMessage": "x", "description": "y"}}{more}}}"#)
    };
    let spare = r#", "gone": {"defaultMessage": "z", "description": "y"}"#;
    let files = [("l/en.json", &*file("a.b", "")), ("l/de.json", &*file("a.b", spare))];
    let root = package(r#"syntax = "icu""#, &files);
    ok(&root, "rename a.b a.c");
    ok(&root, "sync --prune");
    ok(&root, "add fr");
    assert_eq!(read(&root, "l/de.json"), file("a.c", ""));
    assert_eq!(read(&root, "l/fr.json"), "{\n  \"a.c\": null\n}\n");
}

#[test]
fn a_text_that_the_option_keys_leaves_out_has_its_references_renamed_too() {
    let source = "tray-quit = Quit\nweb = { tray-quit }\n";
    let root = package(r#"keys = "tray-*""#, &[("l/en.ftl", source)]);
    ok(&root, "rename tray-quit tray-exit");
    assert_eq!(read(&root, "l/en.ftl"), source.replace("tray-quit", "tray-exit"));
    refused(&root, "rename tray-exit web", "already has");
}

#[test]
fn another_catalog_with_that_key_and_another_macro_keeps_its_calls() {
    let root = package("", &[("l/en.toml", "a = 'A'"), ("m/en.toml", "a = 'B'")]);
    write(&root, "src/other.rs", r#"slashfmt::catalog!("m", source = "en", macro_name = "u");"#);
    write(&root, "src/main.rs", r#"fn main() { t!("a"); u!("a"); }"#);
    ok(&root, "rename a b --folder l");
    assert_eq!(read(&root, "src/main.rs"), r#"fn main() { t!("b"); u!("a"); }"#);
}

#[test]
fn a_yaml_key_that_starts_with_a_sign_gets_quotes() {
    let root = package("", &[("l/en.yml", "a: A\n")]);
    ok(&root, "rename a !b");
    assert!(read(&root, "l/en.yml").starts_with(['"', '\'']));
}
