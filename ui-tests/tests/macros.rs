//! `TRYBUILD=overwrite cargo test -p slashfmt-ui-tests` rewrites the expected messages.

mod support;

use std::fs;

use support::cases::compile_fail;
use support::user::User;

#[test]
fn compile_errors() {
    let folders = [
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
    ];
    compile_fail(&folders, |_| {});
}

/// trybuild builds with one set of features, so this crate is built by hand.
#[test]
fn a_macro_whose_feature_is_off_names_it() {
    let source = fs::read_to_string("cases/features/off.rs").unwrap();
    let user = User::new("no-features", 2024, "slashfmt", &[]);
    user.write("src/lib.rs", &source);
    let errors = user.errors();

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
