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
        "fmt_shell",
        "manipulate",
        "placeholders",
        "template",
        "template_files",
        "write_escaped",
        "write_placeholders",
    ];
    // On other releases of Rust, each case is compiled as `src/main.rs`, and reads files beside it.
    compile_fail(&folders, |root| {
        fs::create_dir_all(root.join("src")).unwrap();
        for file in ["faults.txt", "page.html", "script.sh"] {
            fs::copy(format!("cases/template_files/{file}"), root.join("src").join(file)).unwrap();
        }
    });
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

#[test]
fn json_names_its_feature() {
    let user = User::new("no-serde", 2024, "slashfmt", &["std"]);
    user.write("src/lib.rs", r#"pub fn f() { let _ = slashfmt::fmt_html!("{:json}", 1); }"#);
    assert!(user.errors().contains("`:json` needs slashfmt's feature `serde`"));
}

#[test]
fn cargo_watches_the_file_and_the_variable_of_a_template() {
    let user = User::new("watched", 2024, "slashfmt", &["std"]);
    let call = r#"slashfmt::fmt_html!(concat!(include_str!("a.html"), env!("END")), n = 1)"#;
    user.write("src/main.rs", &format!("fn main() {{ print!(\"{{}}\", {call}); }}"));
    let run = |end: &str| {
        user.write(".cargo/config.toml", &format!("env.END = '{end}'"));
        let output = user.cargo("run", &[]);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    };
    user.write("src/a.html", "a{n}");
    assert_eq!(run("."), "a1.");
    user.write("src/a.html", "b{n}");
    assert_eq!(run("."), "b1.");
    assert_eq!(run("!"), "b1!");
}

/// rustc looks beside the caller of a `macro_rules!` macro, and slashfmt beside its definition.
#[test]
fn a_file_that_rustc_finds_elsewhere_is_not_mistaken() {
    let user = User::new("elsewhere", 2024, "slashfmt", &["std"]);
    let call = r#"slashfmt::fmt_placeholders!(include_str!("a.txt"), 1)"#;
    user.write("src/inner/mod.rs", &format!("macro_rules! text {{ () => {{ {call} }} }}"));
    user.write("src/main.rs", "#[macro_use] mod inner; fn main() { print!(\"{}\", text!()); }");
    user.write("src/a.txt", "outer {1}");
    assert_eq!(user.cargo("run", &[]).stdout, b"outer 1");

    user.write("src/inner/a.txt", "the inner {1}");
    user.write("src/a.txt", "outer {1}.");
    assert!(user.errors().contains("slashfmt and rustc read different texts"));
}
