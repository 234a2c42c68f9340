//! Finding a project's catalogs, and the calls of their macros.

use std::ffi::OsStr;

use crate::{findings, objects, ok, package, project, refused, run, run_os, write};

#[test]
fn the_options_come_from_the_code_and_flags_override_them() {
    let root = project(&[
        ("app/Cargo.toml", ""),
        (
            "app/src/lib.rs",
            r#"mod m { slashfmt::catalog! { "../l", syntax = "dotnet", source = "de" } }"#,
        ),
        ("l/de.json", r#"{"a": "{0}", "b": "x"}"#),
        ("l/en.json", r#"{"a": "{0}"}"#),
        ("Cargo.toml", ""),
        (".gitignore", "old\n"),
        ("old/lib.rs", r#"catalog!("gone", source = "en");"#),
        ("src/lib.rs", "// catalog!(\"gone\", source = \"en\");\nother::catalog!(\"its own\");"),
    ]);
    for (args, status) in [
        ("check --strict", 0),
        ("check l --strict", 0),
        ("check ./l/ --missing deny", 1),
        ("check --source en --strict", 1),
        ("check --syntax strict", 1),
    ] {
        assert_eq!(run(&root, args).0, status, "{args}");
    }
    assert_eq!(ok(&root, "show l a 0=x"), "x\n");
}

#[test]
fn several_catalogs_are_all_checked_and_an_edit_asks() {
    let root = package("", &[("l/en.toml", "a = 'x'"), ("tray/en.toml", "b = '{0}'")]);
    write(&root, "src/tray.rs", r#"catalog!("tray", source = "en");"#);
    let (status, out, _) = run(&root, "check");
    assert!(status == 1 && out.contains("0 faults and 0 notices in 1 locale of `l`"), "{out}");
    refused(&root, "add fr", "choose one with `--folder`");
    assert_eq!(ok(&root, "add fr --folder l"), "wrote `l/fr.toml`\n");
    refused(&project(&[("l/en.toml", "")]), "check", "name the folder");
}

#[test]
fn a_guessed_source_is_announced() {
    let root = project(&[("l/en-US.toml", ""), ("l/de.toml", "")]);
    assert!(run(&root, "check l").2.contains("`en-US` is taken for the source"));
    assert_eq!(run(&root, "check l --source en-US").2, "");
}

#[test]
fn a_call_of_any_platform_or_wrapper_needs_its_key() {
    let code = r#"
        macro_rules! fl {
            ($id:literal) => { $crate::t!($id) };
            ($id:literal, $($args:tt)*) => { $crate::t!($id, $($args)*) };
        }
        macro_rules! say { ($level:expr, $id:literal) => { log($level, fl!($id)) } }
        macro_rules! all { ($($args:tt)*) => { t!($($args)*) } }
        fn main() {
            t!("a", "a value"); t!(locale, "a"); t!("menu", "open"); fl!("a"); say!("info", "a");
            // t!("in a comment")
            println!("t!(\"in a string\") {}", messages::t!("one"));
            #[cfg(windows)] t!(Locale::De, "two");
            fl!("three", n = 1); say!("info", "four"); all!(locale, "five");
        }"#;
    let root = package("", &[("l/en.toml", "a = '{1}'\nmenu.open = 'x'"), ("src/main.rs", code)]);
    // A package that depends on this one may call its macro, and another has a macro of its own.
    for (name, manifest) in [("user", "[dependencies]\ndemo.path = '..'"), ("other", "")] {
        write(&root, &format!("{name}/Cargo.toml"), manifest);
        write(&root, &format!("{name}/src/lib.rs"), format!("fn f() {{ t!(\"{name}\"); }}"));
    }
    let keys = ["one", "two", "three", "four", "five", "user"];
    assert_eq!(findings(&root), keys.map(|key| format!("unknown-call {key}")));
    ok(&root, "check l");
}

#[test]
fn show_makes_up_the_pseudo_locales() {
    let root = package("", &[("l/en.toml", "a = 'Hello, {name}'\nb = 'a<b'")]);
    assert_eq!(ok(&root, "show l b --locale en-XA"), "[å<ƀ··]\n");
    assert_eq!(ok(&root, "show l a --locale en-XA name=Ana"), "[Ĥéļļö, Ana···]\n");
}

#[test]
fn a_subfolder_sees_all_of_the_workspace() {
    let root = project(&[
        ("Cargo.toml", "[workspace]"),
        ("app/Cargo.toml", "package.name = 'app'"),
        ("app/src/lib.rs", r#"catalog!("l", source = "en", macro_name = "t");"#),
        ("app/tests/a.rs", r#"t!("one");"#),
        ("app/l/en.toml", "a = 'x'"),
        ("tool/Cargo.toml", "dependencies.app = '1'"),
        (
            "tool/src/lib.rs",
            r#"catalog!("gone", source = "en", macro_name = "t"); t!("its own"); app::t!("two");"#,
        ),
    ]);
    for (folder, files) in [
        ("app/src", ["../tests/a.rs", "../../tool/src/lib.rs"]),
        ("app/l", ["../tests/a.rs", "../../tool/src/lib.rs"]),
        ("app", ["tests/a.rs", "../tool/src/lib.rs"]),
    ] {
        let out = run_os(&root.path().join(folder), &["check", "--format=json"].map(OsStr::new)).1;
        assert_eq!(objects(&out).iter().map(|it| &it["file"]).collect::<Vec<_>>(), files);
    }
}
