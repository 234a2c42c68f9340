//! Checks the programs in `cases/`, which must not compile, against their `.stderr` snapshots.
//!
//! rustc's wording changes between releases, so trybuild compares the text on only one of them. On
//! any other, a case must still have its errors on the same lines as its snapshot does.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use super::user::{User, scratch};

/// The release that wrote the snapshots. The workflow in `.github` installs the same one.
const SNAPSHOT_RUST: &str = "1.95";

/// Checks each `.rs` file in these folders of `cases/`. `add_files` is given the folder of the
/// crate that the cases are compiled in, for the files that they read.
pub fn compile_fail(folders: &[&str], add_files: impl FnOnce(&Path)) {
    let rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into())).arg("-V").output();
    let version = String::from_utf8(rustc.unwrap().stdout).unwrap();
    let release = version.split(' ').nth(1).unwrap();
    // A beta or nightly, such as `1.95.0-beta.2`, words some notes differently.
    if release.starts_with(&format!("{SNAPSHOT_RUST}.")) && !release.contains('-') {
        add_files(&scratch().with_file_name("tests").join("trybuild").join(env!("CARGO_PKG_NAME")));
        let cases = trybuild::TestCases::new();
        folders.iter().for_each(|folder| cases.compile_fail(format!("cases/{folder}/*.rs")));
        return;
    }
    assert!(
        env::var_os("TRYBUILD").is_none(),
        "rewrite the snapshots with Rust {SNAPSHOT_RUST}, or first change SNAPSHOT_RUST in {}",
        file!()
    );
    let name = concat!("cases-", env!("CARGO_CRATE_NAME"));
    let user = User::new(name, 2024, "slashfmt", &["std", "catalog"]);
    add_files(&user.0);
    let faults: Vec<String> =
        folders.iter().flat_map(|folder| compare_lines(&user, folder, release)).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Compiles each case in `folder` as the crate's program, and describes those that differ.
fn compare_lines(user: &User, folder: &str, release: &str) -> Vec<String> {
    let files = fs::read_dir(Path::new("cases").join(folder)).unwrap();
    let mut cases: Vec<_> = files.map(|entry| entry.unwrap().path()).collect();
    cases.retain(|path| path.extension().is_some_and(|extension| extension == "rs"));
    cases.sort();
    assert!(!cases.is_empty(), "cases/{folder} has no case");
    let mut faults = Vec::new();
    for case in &cases {
        let snapshot = fs::read_to_string(case.with_extension("stderr")).unwrap();
        let expected = error_lines(&snapshot, "cases");
        assert!(!expected.is_empty(), "the snapshot of {} has no error", case.display());
        user.write("src/main.rs", &fs::read_to_string(case).unwrap());
        let output = String::from_utf8(user.cargo("check", &[]).stderr).unwrap();
        let found = error_lines(&output, "src");
        if found == expected {
            // Unlike `eprintln!`, this is not captured by the test runner.
            let notice = format!(
                "{} fails on the expected lines; its wording was NOT COMPARED, as this is Rust \
                 {release} and not {SNAPSHOT_RUST}\n",
                case.display()
            );
            io::stderr().write_all(notice.as_bytes()).unwrap();
        } else {
            let case = case.display();
            faults
                .push(format!("{case} has errors on lines {found:?}, not {expected:?}\n{output}"));
        }
    }
    faults
}

/// For each error that rustc printed, the first line that it points at in a file below `folder`.
fn error_lines(output: &str, folder: &str) -> BTreeSet<usize> {
    let line_of = |error: &str| {
        let places = error.lines().filter_map(|line| line.trim_start().strip_prefix("--> "));
        places
            .filter(|place| place.starts_with(folder))
            .find_map(|place| place.split(':').nth(1)?.parse().ok())
    };
    format!("\n{output}").split("\nerror").skip(1).filter_map(line_of).collect()
}
