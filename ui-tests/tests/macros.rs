//! `TRYBUILD=overwrite cargo test -p slashfmt-ui-tests` rewrites the expected messages.

use std::fs;
use std::path::Path;
use std::process::Command;

#[test]
fn compile_errors() {
    let cases = trybuild::TestCases::new();
    for name in [
        "args",
        "const_placeholders",
        "escape_for",
        "escape_n",
        "escaper",
        "fmt_escaped",
        "fmt_html",
        "fmt_placeholders",
        "manipulate",
        "placeholders",
        "template",
        "write_escaped",
        "write_placeholders",
    ] {
        cases.compile_fail(format!("cases/{name}/*.rs"));
    }
}

/// trybuild builds with one set of features, so this crate is built by hand.
#[test]
fn a_macro_whose_feature_is_off_names_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let user = Path::new(env!("CARGO_TARGET_TMPDIR")).join("no-features");
    fs::create_dir_all(user.join("src")).unwrap();
    let manifest = format!(
        "[package]\nname = 'user'\nedition = '2024'\n[workspace]\n\
         [dependencies]\nslashfmt = {{ path = {root:?}, default-features = false }}\n"
    );
    fs::write(user.join("Cargo.toml"), manifest).unwrap();
    fs::copy(root.join("Cargo.lock"), user.join("Cargo.lock")).unwrap();
    fs::copy("cases/features/off.rs", user.join("src/lib.rs")).unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["check", "--quiet", "--offline", "--color=never", "--target-dir=target"]);
    let errors = String::from_utf8(cargo.current_dir(user).output().unwrap().stderr).unwrap();

    let source = fs::read_to_string("cases/features/off.rs").unwrap();
    let calls: Vec<_> = source
        .lines()
        .filter_map(|line| line.split_once("slashfmt::")?.1.split_once('!'))
        .collect();
    for (name, _) in &calls {
        let feature = if *name == "catalog" { "catalog" } else { "alloc" };
        assert!(
            errors.contains(&format!("`{name}!` needs slashfmt's feature `{feature}`")),
            "{errors}"
        );
    }
    assert!(errors.contains(&format!("due to {} previous errors", calls.len())), "{errors}");
}
