//! The real program, run as a translator, a developer or a CI job runs it.

mod add;
mod calls;
mod extract;
mod histories;
mod manual;
#[path = "../../../tests/support/programs.rs"]
mod programs;
mod prune;
mod reading;
mod rename;
#[cfg(target_os = "linux")]
mod safety;
mod seeded;

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_slashfmt");

fn project(files: &[(&str, &str)]) -> TempDir {
    let root = tempfile::tempdir().unwrap();
    files.iter().for_each(|(path, text)| write(&root, path, text));
    root
}

/// A package whose catalog is the folder `l`, with the macro `t!` and any further `options`.
fn package(options: &str, files: &[(&str, &str)]) -> TempDir {
    let root = project(files);
    write(&root, "Cargo.toml", "[package]\nname = 'demo'\n");
    let call = format!(r#"slashfmt::catalog!("l", source = "en", macro_name = "t", {options});"#);
    write(&root, "src/messages.rs", call);
    root
}

fn write(root: &TempDir, path: &str, bytes: impl AsRef<[u8]>) {
    let path = root.path().join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

fn read(root: &TempDir, path: &str) -> String {
    fs::read_to_string(root.path().join(path)).expect(path)
}

#[track_caller]
fn replace(root: &TempDir, path: &str, old: &str, new: &str) {
    let text = read(root, path);
    assert!(text.contains(old), "{text}");
    write(root, path, text.replace(old, new));
}

/// Every file, with its bytes escaped.
fn tree(root: &TempDir) -> BTreeMap<String, String> {
    let entries = walkdir::WalkDir::new(root).into_iter().map(Result::unwrap);
    let file = |entry: walkdir::DirEntry| {
        let name = entry.path().strip_prefix(root).unwrap().to_string_lossy().into();
        (name, fs::read(entry.path()).unwrap().escape_ascii().to_string())
    };
    entries.filter(|entry| entry.path().is_file()).map(file).collect()
}

/// The exit status, standard output and standard error.
fn run_os(root: &Path, args: &[&OsStr]) -> (i32, String, String) {
    let output = Command::new(PROGRAM).args(args).current_dir(root).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn run(root: &TempDir, args: &str) -> (i32, String, String) {
    run_os(root.path(), &args.split(' ').map(OsStr::new).collect::<Vec<_>>())
}

fn objects(out: &str) -> Vec<Value> {
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The output of a run that passes.
#[track_caller]
fn ok(root: &TempDir, args: &str) -> String {
    let (status, out, error) = run(root, args);
    assert_eq!(status, 0, "{args}: {out}{error}");
    out
}

/// Checks that a run fails, gives this `reason` and changes no file.
#[track_caller]
fn refused(root: &TempDir, args: &str, reason: &str) {
    let (before, (status, out, error)) = (tree(root), run(root, args));
    assert!(status == 2 && error.contains(reason), "{args}: {out}{error}");
    assert_eq!(tree(root), before, "{args}");
}

/// Each finding of `check`, as its code, any locale and any key.
fn findings(root: &TempDir) -> Vec<String> {
    let (status, out, error) = run(root, "check --format json");
    assert!(status < 2, "{error}");
    let words = |it: &Value| {
        let fields = ["code", "locale", "key"].into_iter().filter_map(|field| it[field].as_str());
        fields.collect::<Vec<_>>().join(" ")
    };
    objects(&out).iter().map(words).collect()
}
