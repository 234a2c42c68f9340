//! The `slashfmt` program: `check` and `sync`.

use std::cell::LazyCell;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::{NamedTempFile, TempDir};

use crate::builds::made_up_catalog;
use crate::report::Report;
use crate::report::Target::AtMost;
use crate::timing::median;

/// Prints the CPU time of reading and parsing a folder's files, without that of Python's start.
const JSON_LOAD: &str = "\
import json, pathlib, sys, time
start = time.process_time()
loaded = [json.load(open(path, encoding='utf-8')) for path in pathlib.Path(sys.argv[1]).glob('*.json')]
print(time.process_time() - start)";

pub fn run(report: &mut Report<'_>) {
    let program = LazyCell::new(build_program);
    let command = |name: &[&str], folder: &Path| {
        let flags = ["--source", "en-us", "--syntax", "dotnet"].map(OsStr::new);
        let name: Vec<&OsStr> = name.iter().map(OsStr::new).collect();
        usage(&program, &[&name[..], &[folder.as_os_str()], &flags].concat())
    };
    let check = |folder: &Path| command(&["check"], folder);
    // It reads a lock that lacks a key, and writes a whole one.
    let sync = |folder: &Path| {
        let lock = folder.join("slashfmt.lock");
        command(&["sync", "--folder"], folder);
        let text = fs::read_to_string(&lock).unwrap();
        fs::write(&lock, &text[..text.rfind("\nkey ").unwrap()]).unwrap();
        let usage = command(&["sync", "--folder"], folder);
        assert!(fs::read_to_string(&lock).unwrap() == text);
        fs::remove_file(lock).unwrap();
        usage
    };
    let given = report.options.catalog.clone();
    let folder = LazyCell::new(|| given.as_deref().map_or_else(|| generated(1946), copied));
    report.table("The `slashfmt` program, lower is better", &["ratio"]);

    report.row("`check`: CPU time ÷ Python's `json.load`", &[AtMost(2.0)], |_| {
        let pairs = [(); 7].map(|()| (check(folder.path())[0], json_load(folder.path())));
        eprintln!("seconds: {pairs:.3?}");
        Some(median(pairs.iter().map(|(ours, theirs)| ours / theirs)))
    });
    report.row("`sync`: CPU time ÷ `check` without a lock", &[AtMost(2.0)], |_| {
        Some(median((0..7).map(|_| sync(folder.path())[0] / check(folder.path())[0])))
    });
    // The larger one is near the limit on a catalog's size.
    let sizes = LazyCell::new(|| [500, 5000].map(generated));
    for (name, run) in [("check", &check as &dyn Fn(&Path) -> [f64; 2]), ("sync", &sync)] {
        let pairs = LazyCell::new(|| [(); 5].map(|()| sizes.each_ref().map(|it| run(it.path()))));
        for (at, what) in ["CPU time", "memory"].into_iter().enumerate() {
            report.row(
                &format!("`{name}` of ten times the catalog: {what}"),
                &[AtMost(12.0)],
                |_| Some(median(pairs.iter().map(|[small, large]| large[at] / small[at]))),
            );
        }
    }
}

/// A copy of the files in `given`, for `sync` to write to.
fn copied(given: &Path) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for entry in fs::read_dir(given).unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), folder.path().join(entry.file_name())).unwrap();
    }
    folder
}

/// A release build of the program.
pub fn build_program() -> PathBuf {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--quiet", "--release", "-p", "slashfmt-cli", "--target-dir", "target"]);
    assert!(cargo.current_dir(root).status().unwrap().success());
    root.join("target/release/slashfmt")
}

fn generated(messages: usize) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, texts) in made_up_catalog(messages) {
        fs::write(folder.path().join(name), serde_json::to_string_pretty(&texts).unwrap()).unwrap();
    }
    folder
}

/// The CPU seconds and the peak KiB of a run that gets to its end. It needs bash and GNU `time`.
fn usage(program: &Path, args: &[&OsStr]) -> [f64; 2] {
    let log = NamedTempFile::new().unwrap();
    // GNU time cuts each time down to 10 ms, which is a third of a small run. bash has milliseconds.
    let script = r#"TIMEFORMAT='%3U %3S'; { time command time -q -a -f %M -o "$0" "$@" 2>&3; } 3>&2 2>>"$0""#;
    let mut time = Command::new("bash");
    time.env("LC_ALL", "C").args(["-c", script]).arg(log.path());
    // Away from this repository, whose code it would otherwise search for `catalog!`.
    time.current_dir(std::env::temp_dir());
    let output = time.arg(program).args(args).output().expect("GNU time runs");
    let is_refused = String::from_utf8_lossy(&output.stdout).contains("fault[limit]");
    assert!(matches!(output.status.code(), Some(0 | 1)) && !is_refused, "{output:?}");
    let log = fs::read_to_string(log).unwrap();
    let fields: Vec<f64> = log.split_whitespace().map(|field| field.parse().unwrap()).collect();
    [fields[1] + fields[2], fields[0]]
}

fn json_load(folder: &Path) -> f64 {
    let output = Command::new("python3").args(["-c", JSON_LOAD]).arg(folder).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().trim().parse().unwrap()
}
