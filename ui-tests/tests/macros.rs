//! `TRYBUILD=overwrite cargo test -p slashfmt-ui-tests` rewrites the expected messages.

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
        "fmt_placeholders",
        "manipulate",
        "placeholders",
        "template",
        "write_placeholders",
    ] {
        cases.compile_fail(format!("cases/{name}/*.rs"));
    }
}
