//! Runs the scripts in `drivers/`, which steer Chromium.

use std::env;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};

use serde_json::Value;

/// Whether all that the tests need is installed. Under CI, what is missing fails the test;
/// elsewhere the test says that it was skipped.
pub fn installed() -> bool {
    let path = env::var_os("PATH").unwrap_or_default();
    let program = ["chromium", "node"]
        .into_iter()
        .find(|name| !env::split_paths(&path).any(|folder| folder.join(name).is_file()));
    let package = ["alpinejs", "htmx.org", "htmx2", "puppeteer-core"]
        .into_iter()
        .find(|name| !Path::new("node_modules").join(name).is_dir());
    let problem = match (program, package) {
        (Some(name), _) => format!("`{name}` is not installed"),
        (_, Some(name)) => {
            format!("`{name}` is not installed; run `npm install --prefix examples/web_page`")
        }
        (None, None) => return true,
    };
    assert!(env::var_os("CI").is_none(), "{problem}");
    let test = std::thread::current().name().unwrap_or("a test").to_owned();
    // Unlike `eprintln!`, this is not captured by the test runner.
    io::stderr().write_all(format!("SKIPPED {test}: {problem}\n").as_bytes()).unwrap();
    false
}

/// Gives `input` to a driver, and returns what it saw.
pub fn drive(driver: &str, input: &Value) -> Value {
    // Several browsers at once would time out on a small machine.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    let mut node = (Command::new("node").arg(Path::new("tests/browser/drivers").join(driver)))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    node.stdin.take().unwrap().write_all(input.to_string().as_bytes()).unwrap();
    let output = node.wait_with_output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}
