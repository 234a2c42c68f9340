//! Running the real interpreters.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

/// Whether all of `programs` are installed. Under CI a missing one fails the test; elsewhere the
/// test says that it was skipped.
pub fn installed(programs: &[&str]) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let is_missing = |program: &&&str| {
        !std::env::split_paths(&path).any(|folder| folder.join(program).is_file())
    };
    let Some(missing) = programs.iter().find(is_missing) else { return true };
    assert!(std::env::var_os("CI").is_none(), "`{missing}` is not installed");
    let test = std::thread::current().name().unwrap_or("a test").to_owned();
    // Unlike `eprintln!`, this is not captured by the test runner.
    let notice = format!("SKIPPED {test}: `{missing}` is not installed\n");
    std::io::stderr().write_all(notice.as_bytes()).unwrap();
    false
}

/// Runs a command in `folder` and in the C locale, with `input` on its standard input.
pub fn run(folder: &Path, command: &[&str], input: &str) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).unwrap();
    std::io::Seek::rewind(&mut file).unwrap();
    Command::new(command[0])
        .args(&command[1..])
        .current_dir(folder)
        .env("LC_ALL", "C")
        .env("HOME", folder)
        .stdin(Stdio::from(file))
        .output()
        .unwrap()
}
