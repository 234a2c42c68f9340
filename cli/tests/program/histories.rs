//! Stale translations, in histories that a real git repository keeps.

use tempfile::TempDir;

use crate::{findings, objects, ok, package, programs, read, refused, replace, run, tree, write};

const NONE: [&str; 0] = [];

fn catalog(options: &str) -> TempDir {
    let root = package(
        options,
        &[
            (
                "l/en.toml",
                "cancel = 'Cancel'\n\nclose = 'Close'\n\nhelp = 'Help'\n\nhome = 'Home'\n",
            ),
            ("l/de.toml", "cancel = 'Abbrechen'\n\nclose = 'Schließen'\n"),
            ("l/fr.toml", "cancel = 'Annuler'\n\nclose = 'Fermer'\n"),
            ("src/main.rs", r#"fn main() { t!("cancel"); }"#),
        ],
    );
    ok(&root, "sync");
    root
}

fn git(root: &TempDir, args: &str) -> bool {
    let own = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com"];
    let command: Vec<&str> = own.into_iter().chain(args.split(' ')).collect();
    programs::run(root.path(), &command, "").status.success()
}

fn commit(root: &TempDir) {
    assert!(git(root, "add .") && git(root, "commit -m next"));
}

fn repository() -> Option<TempDir> {
    let root = programs::installed(&["git"]).then(|| catalog(""))?;
    assert!(git(&root, "init -b main"));
    commit(&root);
    Some(root)
}

#[test]
fn a_source_changes_and_is_reverted() {
    let Some(root) = repository() else { return };
    replace(&root, "l/en.toml", "'Cancel'", "'Delete everything'");
    commit(&root);
    for _ in 0..2 {
        assert_eq!(findings(&root), ["stale de cancel", "stale fr cancel"]);
        ok(&root, "sync");
    }
    let (status, out, _) = run(&root, "check --strict");
    assert!(
        status == 1 && out.contains("from `Cancel`, and the source is now `Delete everything`")
    );
    assert_eq!(ok(&root, "show l cancel --locale de"), "Delete everything\n");
    let row = &objects(&ok(&root, "status --only de --format json"))[0];
    assert_eq!([&row["translated"], &row["missing"], &row["stale"]], [1, 2, 1]);

    // Only the source goes back, and the lock stays.
    commit(&root);
    assert!(git(&root, "revert --no-edit HEAD~"));
    assert_eq!(findings(&root), NONE);
    assert_eq!(ok(&root, "show l cancel --locale de"), "Abbrechen\n");
}

#[test]
fn a_platform_commits_without_sync() {
    let Some(root) = repository() else { return };
    replace(&root, "l/en.toml", "'Cancel'", "'Stop'");
    replace(&root, "l/en.toml", "'Help'", "'Manual'");
    commit(&root);
    write(&root, "l/de.toml", "cancel = 'Stopp'\nclose = 'Zu'\nhelp = 'Hilfe'\nhome = 'Start'\n");
    // It also writes the others in its own style, which is no edit.
    write(&root, "l/fr.toml", "close = \"Fermer\"\r\ncancel = \"Annul\\u0065r\"\r\n");
    commit(&root);
    assert_eq!(findings(&root), ["stale fr cancel"]);
    assert_eq!(ok(&root, "show l cancel --locale de"), "Stopp\n");

    let (before, (status, diff, _)) = (tree(&root), run(&root, "sync --check"));
    assert!(status == 1 && diff.contains(" \"Stop\"\n+de ") && tree(&root) == before, "{diff}");
    let out = ok(&root, "sync");
    let listed: Vec<&str> = out.lines().filter_map(|line| line.strip_prefix("  ")).collect();
    assert_eq!(listed, ["`cancel` in de", "`help` in de"]);
    ok(&root, "sync --check");

    replace(&root, "l/en.toml", "'Stop'", "'Cancel'");
    assert_eq!(findings(&root), ["stale de cancel"]);
}

#[test]
fn a_renamed_key_stays_as_stale_as_it_was() {
    let Some(root) = repository() else { return };
    replace(&root, "l/en.toml", "'Cancel'", "'Stop'");
    ok(&root, "accept cancel --only fr");
    commit(&root);
    ok(&root, "rename cancel stop");
    assert_eq!(findings(&root), ["stale de stop"]);
    ok(&root, "sync --check");
    ok(&root, "rename stop cancel");
    assert!(git(&root, "diff --exit-code"));
    ok(&root, "accept cancel");
    assert_eq!(findings(&root), NONE);
}

#[test]
fn branches_that_edit_different_keys_merge() {
    let keys = ["Cancel", "Close", "Help", "Home"];
    for pair in keys.windows(2) {
        let Some(root) = repository() else { return };
        for (branch, text) in ["one", "two"].into_iter().zip(pair) {
            assert!(git(&root, &format!("switch -c {branch} main")));
            replace(&root, "l/en.toml", text, "Changed");
            if branch == "one" {
                write(&root, "l/it.toml", format!("{} = 'x'", text.to_lowercase()));
            }
            ok(&root, "sync");
            commit(&root);
        }
        assert!(git(&root, "merge --no-edit one"), "{pair:?}");
        ok(&root, "sync --check");
        let translated = pair.iter().filter(|it| it.starts_with('C')).count();
        assert_eq!(findings(&root).len(), 2 * translated);
    }
}

#[test]
fn the_help_for_a_conflict_keeps_what_is_stale() {
    let Some(root) = repository() else { return };
    assert!(git(&root, "switch -c german"));
    replace(&root, "l/de.toml", "Abbrechen", "Abbruch");
    ok(&root, "sync");
    commit(&root);
    assert!(git(&root, "switch main"));
    replace(&root, "l/en.toml", "'Cancel'", "'Stop'");
    replace(&root, "l/fr.toml", "Annuler", "Arrêter");
    ok(&root, "sync");
    commit(&root);
    assert!(!git(&root, "merge --no-edit german"));
    refused(&root, "sync", "keep the lines of both sides");

    let lock = read(&root, "l/slashfmt.lock");
    let lines = lock.split_inclusive('\n').filter(|line| !line.starts_with(['<', '=', '>']));
    write(&root, "l/slashfmt.lock", lines.collect::<String>());
    for _ in 0..2 {
        assert_eq!(findings(&root), ["stale de cancel"]);
        ok(&root, "sync");
    }
}

#[test]
fn a_text_that_is_gone_for_a_while_comes_back_stale() {
    for (name, meanwhile) in
        [("l/de.toml", "cancel = "), ("l/de.toml", ""), ("l/en.toml", "close = 'Close'")]
    {
        let root = catalog("");
        replace(&root, "l/en.toml", "'Cancel'", "'Stop'");
        let text = read(&root, name);
        write(&root, name, meanwhile);
        ok(&root, "sync");
        write(&root, name, text);
        assert_eq!(findings(&root), ["stale de cancel", "stale fr cancel"]);
    }
}

#[test]
fn so_does_one_whose_locale_is_renamed() {
    let root = catalog("");
    replace(&root, "l/en.toml", "'Cancel'", "'Stop'");
    std::fs::rename(root.path().join("l/de.toml"), root.path().join("l/de-DE.toml")).unwrap();
    for args in ["sync", "sync --prune"] {
        ok(&root, args);
        assert_eq!(findings(&root), ["stale de-DE cancel", "stale fr cancel"]);
        assert_eq!(read(&root, "l/slashfmt.lock").contains("\nde "), args == "sync");
    }
    // A language that arrives now may have been begun before the change.
    write(&root, "l/it.toml", "cancel = 'Annulla'\nclose = 'Chiudi'");
    assert!(ok(&root, "sync").contains(":\n  `cancel` in it\n2 stale"));
}

#[test]
fn formatting_is_no_edit() {
    let loose = "a = X { $n ->\n    [one] x\n   *[other] { $n }\n  }\n";
    let tight = "a =\n  X {$n ->\n [one] x\n *[other] {$n}\n}";
    let root = package("", &[("l/en.ftl", loose), ("l/de.ftl", tight)]);
    ok(&root, "sync");
    write(&root, "l/en.ftl", tight);
    assert_eq!(findings(&root), NONE);
    write(&root, "l/en.ftl", tight.replace('X', "Y"));
    write(&root, "l/de.ftl", loose);
    assert_eq!(findings(&root), ["stale de a"]);
}

#[test]
fn it_is_a_fault_where_nothing_may_be_missing() {
    let root =
        package(r#"missing = "deny""#, &[("l/en.toml", "a = 'x'"), ("l/de.toml", "a = 'y'")]);
    ok(&root, "sync");
    write(&root, "l/en.toml", "a = 'x {new}'");
    assert_eq!((run(&root, "check").0, findings(&root)), (1, vec!["stale de a".to_owned()]));
}

#[test]
fn every_format_notices_a_change() {
    for (options, name, text, key) in [
        ("", "@.json", r#"{"a": {"one": "{n} X", "other": "{n} Y"}}"#, "a"),
        ("", "@.yml", "a:\n  b: X\n", "a.b"),
        ("", "@/app.ftl", "a = Y\n  .title =\n    X\n    Y\n", "a.title"),
        (r#"syntax = "icu""#, "@.json", r#"{"a": "{n, plural, one {X} other {#}}"}"#, "a"),
        (r#"syntax = "i18next""#, "@/ns.json", r#"{"a_one": "X", "a_other": "Y"}"#, "ns:a"),
        (r#"syntax = "rust-i18n""#, "@.yml", "a: X %{n}\n", "a"),
    ] {
        let [en, de] = ["en", "de"].map(|tag| format!("l/{}", name.replace('@', tag)));
        let root = package(options, &[(&en, text), (&de, &text.replace('X', "D"))]);
        ok(&root, "sync");
        write(&root, &en, text.replace("\n ", "\n   ").replace('\n', "\r\n"));
        assert_eq!(findings(&root), NONE, "{text}");
        replace(&root, &en, "X", "Z");
        assert_eq!(findings(&root), [format!("stale de {key}")]);
        replace(&root, &de, "D", "E");
        assert_eq!(findings(&root), NONE, "{text}");
    }
}

#[test]
fn domains_share_a_lock() {
    let files = ["l/en/app.ftl", "l/de/app.ftl", "l/en/tray.ftl", "l/de/tray.ftl"];
    let root = package(r#"domain = "app""#, &files.map(|name| (name, "title = x\n")));
    write(&root, "src/tray.rs", r#"catalog!("l", source = "en", domain = "tray");"#);
    refused(&root, "sync", "choose one with `--domain`");
    ok(&root, "sync --domain tray");
    write(&root, "l/en/tray.ftl", "title = y\n");
    ok(&root, "sync --domain app --prune");
    assert_eq!(findings(&root), ["stale de title"]);
}

#[test]
fn a_damaged_lock_is_named_and_kept() {
    let root = catalog("");
    let lock = read(&root, "l/slashfmt.lock");
    for (damaged, reason) in [
        (&lock[..lock.len() - 3], "damaged here"),
        ("", "damaged here"),
        (&lock.replace("from ", "# "), "damaged here"),
        (&lock.replace("\nde ", "\nde x"), "damaged here"),
        (&lock.replace("Close", r"\q"), "damaged here"),
        (&lock.replace("version 1", "version 2"), "update slashfmt"),
    ] {
        write(&root, "l/slashfmt.lock", damaged);
        assert_eq!(findings(&root), ["lock"]);
        for args in ["status", "sync", "accept cancel", "rename cancel stop", "add it"] {
            refused(&root, args, reason);
        }
    }
    // As git may check it out on Windows, and Notepad save it.
    write(&root, "l/slashfmt.lock", format!("\u{feff}{}", lock.replace('\n', "\r\n")));
    ok(&root, "sync --check");
}
