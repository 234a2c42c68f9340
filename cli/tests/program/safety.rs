//! What may go wrong while files are written. strace makes it happen at each system call in turn.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::{PROGRAM, ok, package, programs, read, refused, tree, write};

/// `rename a b` changes five of its files.
fn catalog() -> TempDir {
    let root = package(
        "",
        &[
            ("l/en.toml", "a = 'x'"),
            ("l/de.toml", "a = 'y'"),
            ("l/fr.toml", "a = 'z'"),
            ("src/main.rs", r#"t!("a");"#),
        ],
    );
    ok(&root, "sync");
    root
}

/// The rename, with `trouble` at call number `when` of the system `calls`.
fn troubled(root: &TempDir, calls: &str, trouble: &str, when: usize) -> Command {
    let mut strace = Command::new("strace");
    strace.args(["-o", "/dev/null", "-e", &format!("inject={calls}:{trouble}:when={when}")]);
    strace.args([PROGRAM, "rename", "a", "b"]).current_dir(root);
    strace
}

#[test]
fn a_read_only_file_stops_all() {
    let root = catalog();
    fs::set_permissions(root.path().join("l/fr.toml"), Permissions::from_mode(0o444)).unwrap();
    refused(&root, "rename a b", "`l/fr.toml`: it is read-only");
}

#[test]
fn links_and_permissions_stay() {
    let (root, mode) = (catalog(), Permissions::from_mode(0o640));
    let path = |name: &str| root.path().join(name);
    fs::rename(path("l/de.toml"), path("german")).unwrap();
    fs::set_permissions(path("german"), mode.clone()).unwrap();
    for link in ["l/de.toml", "l/de-AT.toml"] {
        symlink("../german", path(link)).unwrap();
    }
    ok(&root, "rename a b");
    assert!(path("l/de.toml").is_symlink() && read(&root, "german") == "b = 'y'");
    assert_eq!(fs::metadata(path("german")).unwrap().permissions().mode() & 0o777, mode.mode());
    fs::hard_link(path("l/fr.toml"), path("french")).unwrap();
    refused(&root, "rename b c", "hard links");
}

#[test]
fn a_full_disk_changes_nothing() {
    if !programs::installed(&["strace"]) {
        return;
    }
    for calls in ["write", "fsync", "/^rename"] {
        for when in 1..=5 {
            let root = catalog();
            let (before, output) =
                (tree(&root), troubled(&root, calls, "error=ENOSPC", when).output().unwrap());
            let error = String::from_utf8(output.stderr).unwrap();
            assert!(output.status.code() == Some(2) && error.contains("No space left"), "{error}");
            assert_eq!(tree(&root), before, "{calls} {when}");
        }
    }
}

#[test]
fn after_a_kill_each_file_is_whole_and_a_second_run_does_the_rest() {
    if !programs::installed(&["strace"]) {
        return;
    }
    let done = catalog();
    let before = tree(&done);
    ok(&done, "rename a b");
    let after = tree(&done);
    for calls in ["write", "/^rename"] {
        for when in 1..=5 {
            let root = catalog();
            assert!(
                !troubled(&root, calls, "signal=KILL", when).output().unwrap().status.success()
            );
            let now = tree(&root);
            assert!(before.iter().all(|(name, old)| [old, &after[name]].contains(&&now[name])));
            assert_eq!(
                before.iter().filter(|(name, old)| now[*name] != **old).count(),
                if calls == "write" { 0 } else { when - 1 }
            );
            ok(&root, "rename a b");
            let mut now = tree(&root);
            now.retain(|name, _| !name.contains("/.slashfmt-"));
            assert_eq!(now, after, "{calls} {when}");
        }
    }
}

#[test]
fn a_file_that_changes_meanwhile_is_not_overwritten() {
    if !programs::installed(&["strace"]) {
        return;
    }
    for name in ["l/de.toml", "src/main.rs", "l/slashfmt.lock", "l/it.toml"] {
        let root = catalog();
        // The rename would not change this one.
        write(&root, "l/it.toml", "");
        let mut expected = tree(&root);
        let mut strace = troubled(&root, "fsync", "signal=STOP", 1);
        let mut child = strace.process_group(0).stderr(Stdio::piped()).spawn().unwrap();
        // It has read everything once it starts to write, and can't pass the first `fsync`.
        while fs::read_dir(root.path().join("l")).unwrap().count() == 5 {
            assert!(child.try_wait().unwrap().is_none());
        }
        write(&root, name, "new work");
        while child.try_wait().unwrap().is_none() {
            programs::run(root.path(), &["sh", "-c", &format!("kill -CONT -{}", child.id())], "");
        }
        let error = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
        assert!(error.contains(&format!("`{name}` changed while this ran")), "{error}");
        expected.insert(name.into(), "new work".into());
        assert_eq!(tree(&root), expected);
    }
}

#[test]
fn a_file_that_is_there_but_unreadable_is_not_taken_for_a_new_one() {
    let root = package(r#"syntax = "gettext""#, &[("l/de.po", ""), ("l/demo.pot/note", "")]);
    refused(&root, "extract", "can't read");
}
