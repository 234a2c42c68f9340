//! Translations at run time: a `Bundle` against compiled messages, and `slashfmt check`.

use std::cell::LazyCell;
use std::ffi::OsStr;
use std::fmt::Display;
use std::fs;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::Command;

use slashfmt::Bundle;
use tempfile::{NamedTempFile, TempDir};

use crate::builds::made_up_catalog;
use crate::catalogs::compare;
use crate::catalogs::keyed::{Locale, t};
use crate::report::Report;
use crate::report::Target::AtMost;
use crate::templates::{CallInput, inputs};
use crate::timing::median;

/// Prints the CPU time of reading and parsing a folder's files, without that of Python's start.
const JSON_LOAD: &str = "\
import json, pathlib, sys, time
start = time.process_time()
loaded = [json.load(open(path, encoding='utf-8')) for path in pathlib.Path(sys.argv[1]).glob('*.json')]
print(time.process_time() - start)";

pub fn run(report: &mut Report<'_>) {
    messages(report);
    check(report);
}

fn messages(report: &mut Report<'_>) {
    let inputs = inputs();
    // The catalog is laid over itself, so that every text is a loaded one.
    let bundle = Bundle::<Locale>::load(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/keyed"));
    let bundle = bundle.unwrap();
    assert!(bundle.findings().is_empty());
    report.table(
        "A message for a `Translator`: time ÷ `t!` with a `Locale`, lower is better",
        &["`t!`", "`t!`, loaded", "`lookup`"],
    );

    macro_rules! row {
        ($name:literal, $targets:expr, $tag:literal, $key:literal, |$input:tt| $($arg:ident = $value:expr),*) => {
            report.row($name, &$targets.map(AtMost), |column| {
                let (locale, loaded) = (Locale::negotiate($tag), bundle.negotiate($tag));
                let compiled = |$input: &CallInput| t!(black_box(locale), $key $(, $arg = $value)*);
                Some(match column {
                    0 | 1 => {
                        let user = [Locale::translator($tag), loaded][column];
                        compare(&inputs, |$input| t!(black_box(&user), $key $(, $arg = $value)*), compiled)
                    }
                    _ => compare(
                        &inputs,
                        |$input| {
                            let args: &[(&str, &dyn Display)] = &[$((stringify!($arg), &$value)),*];
                            black_box(&loaded).lookup(black_box($key), black_box(args)).unwrap()
                        },
                        compiled,
                    ),
                })
            })
        };
    }
    row!(
        "two arguments",
        [1.15, 1.15, 1.8],
        "en",
        "last_logins",
        |input| count = input.count,
        user = input.words[0]
    );
    row!(
        "a Russian plural",
        [1.15, 1.15, 2.5],
        "ru",
        "copied",
        |input| count = input.count,
        user = input.words[0]
    );
    row!("no arguments", [1.3, 1.3, 2.5], "ru", "cancel", |_| );
}

fn check(report: &mut Report<'_>) {
    let program = LazyCell::new(build_program);
    let check = |folder: &Path| {
        let flags = ["check", "--source", "en-us", "--syntax", "dotnet"].map(OsStr::new);
        usage(&program, &[&flags[..], &[folder.as_os_str()]].concat())
    };
    let (given, small) = (report.options.catalog.clone(), LazyCell::new(|| generated(1946)));
    report.table("`slashfmt check`, lower is better", &["ratio"]);

    report.row("`check`: CPU time ÷ Python's `json.load`", &[AtMost(2.0)], |_| {
        let folder = given.as_deref().unwrap_or_else(|| small.path());
        let pairs = [(); 7].map(|()| (check(folder)[0], json_load(folder)));
        eprintln!("seconds: {pairs:.3?}");
        Some(median(pairs.iter().map(|(ours, theirs)| ours / theirs)))
    });
    let pairs = LazyCell::new(|| {
        // The larger one is near the limit on a catalog's size.
        let [small, large] = [500, 5000].map(generated);
        let pairs = [(); 3].map(|()| (check(large.path()), check(small.path())));
        eprintln!("seconds and KiB: {pairs:.2?}");
        pairs
    });
    for (at, what) in ["CPU time", "memory"].into_iter().enumerate() {
        report.row(&format!("`check` of ten times the catalog: {what}"), &[AtMost(12.0)], |_| {
            Some(median(pairs.iter().map(|(large, small)| large[at] / small[at])))
        });
    }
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

/// The CPU seconds and the peak KiB of a check that runs to its end. It needs GNU `time`.
fn usage(program: &Path, args: &[&OsStr]) -> [f64; 2] {
    let log = NamedTempFile::new().unwrap();
    let mut time = Command::new("time");
    time.args(["--quiet", "--format", "%U %S %M", "--output"]).arg(log.path());
    let output = time.arg(program).args(args).output().expect("GNU time runs");
    let is_refused = String::from_utf8_lossy(&output.stdout).contains("fault[limit]");
    assert!(matches!(output.status.code(), Some(0 | 1)) && !is_refused, "{output:?}");
    let log = fs::read_to_string(log).unwrap();
    let fields: Vec<f64> = log.split_whitespace().map(|field| field.parse().unwrap()).collect();
    [fields[0] + fields[1], fields[2]]
}

fn json_load(folder: &Path) -> f64 {
    let output = Command::new("python3").args(["-c", JSON_LOAD]).arg(folder).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().trim().parse().unwrap()
}
