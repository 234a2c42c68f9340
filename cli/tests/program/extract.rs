//! `extract`

use std::fs;

use tempfile::TempDir;

use crate::{findings, ok, package, programs, read, refused, replace, run, write};

const CODE: &str = r#"fn main() {
    // TRANSLATORS: a verb,
    // on a button
    t!("menu" => "Open");
    crate::messages::t!("One file" | "{n} files in {dir}" % count, dir = dir);
    t!(locale, "Say \"hi\"\n\
        twice");
    // An ordinary comment.
    #[cfg(windows)] t!("menu" => "Open");
}"#;

const ENTRIES: &str = r#"
#. TRANSLATORS: a verb,
#. on a button
#: src/main.rs:4
#: src/main.rs:9
msgctxt "menu"
msgid "Open"
msgstr ""

#: src/main.rs:5
#, rust-format
msgid "One file"
msgid_plural "{n} files in {dir}"
msgstr[0] ""
msgstr[1] ""

#: src/main.rs:6
msgid ""
"Say \"hi\"\n"
"twice"
msgstr ""
"#;

fn extracted() -> TempDir {
    let root = package(r#"syntax = "gettext""#, &[("src/main.rs", CODE)]);
    fs::create_dir(root.path().join("l")).unwrap();
    assert_eq!(ok(&root, "extract"), "3 texts in 4 calls\nwrote `l/demo.pot`\n");
    root
}

#[test]
fn it_has_every_call_with_its_places_and_notes() {
    let root = extracted();
    assert!(read(&root, "l/demo.pot").ends_with(ENTRIES), "{}", read(&root, "l/demo.pot"));
    ok(&root, "extract --check");
    replace(&root, "src/main.rs", "twice", "again");
    assert_eq!(run(&root, "extract --check").0, 1);
    write(&root, "src/more.rs", r#"fn f() { t!("One file"); }"#);
    refused(&root, "extract", "give one of the calls a context");
}

#[test]
fn the_header_and_the_entries_of_other_files_stay() {
    let root = extracted();
    let header =
        "# Our own words\nmsgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n";
    let glade =
        "\n#: window.ui:3\nmsgid \"Title\"\nmsgstr \"\"\n\nmsgid \"No place\"\nmsgstr \"\"\n";
    write(
        &root,
        "l/demo.pot",
        format!("{header}{glade}\n#: src/a.rs:1\nmsgid \"Gone\"\nmsgstr \"\"\n"),
    );
    ok(&root, "extract");
    assert_eq!(read(&root, "l/demo.pot"), format!("{header}{ENTRIES}{glade}"));
}

#[test]
fn gettext_takes_it() {
    if !programs::installed(&["msgfmt", "msgmerge"]) {
        return;
    }
    let root = extracted();
    ok(&root, "add de");
    replace(&root, "l/de.po", "\"Open\"\nmsgstr \"\"", "\"Open\"\nmsgstr \"Öffnen\"");
    write(&root, "src/more.rs", r#"fn f() { t!("Größe"); }"#);
    ok(&root, "extract");
    for command in [
        "msgfmt -c l/demo.pot",
        "msgmerge -U --backup=none l/de.po l/demo.pot",
        "msgfmt -c l/de.po",
    ] {
        let output = programs::run(root.path(), &command.split(' ').collect::<Vec<_>>(), "");
        assert!(output.status.success(), "{command}: {}", String::from_utf8_lossy(&output.stderr));
    }
    assert_eq!(ok(&root, "show l Open --context menu --locale de"), "Öffnen\n");
    assert!(read(&root, "l/de.po").contains("Größe") && findings(&root).is_empty());
}

#[test]
fn notes_in_other_styles_and_from_other_files() {
    let root = extracted();
    write(
        &root,
        "src/main.rs",
        "/* Translators: one\n * two */\nlet y = a\n  .label(t!(\"A\"))\n  .tip(t!(\"B\"));",
    );
    write(&root, "l/demo.pot", "#. a verb\n#: a.ui:1 src/main.rs:1\nmsgid \"B\"\nmsgstr \"\"\n");
    ok(&root, "extract");
    ok(&root, "extract --check");
    let pot = read(&root, "l/demo.pot");
    assert!(
        pot.contains("\n\n#. Translators: one\n#. two\n#: src/main.rs:4\nmsgid \"A\""),
        "{pot}"
    );
    assert!(pot.contains("\n\n#. a verb\n#: src/main.rs:5\n#: a.ui:1\nmsgid \"B\""), "{pot}");
}

#[test]
fn an_entry_keeps_the_flags_of_other_tools() {
    let root = extracted();
    replace(&root, "l/demo.pot", "#, rust-format", "#, c-format,rust-format\n#, no-wrap,");
    replace(&root, "l/demo.pot", "msgctxt", "#, no-rust-format\nmsgctxt");
    ok(&root, "extract");
    assert!(read(&root, "l/demo.pot").contains("\n#, rust-format, c-format, no-wrap\nmsgid"));
    assert!(read(&root, "l/demo.pot").contains("\n#, no-rust-format\nmsgctxt"));
    ok(&root, "extract --check");
}

#[test]
fn a_control_character_is_written_as_an_escape() {
    let root = extracted();
    write(&root, "src/main.rs", r#"fn f() { t!("a\tb\x07"); t!("{} left", 1); }"#);
    ok(&root, "extract");
    let written = read(&root, "l/demo.pot");
    assert!(written.contains(r#"msgid "a\tb\007""#), "{written}");
    assert!(written.contains("#, rust-format\nmsgid \"{} left\""), "{written}");
}
