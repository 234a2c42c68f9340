//! Which files are read, and what is said of the others.

use crate::reading::{by_key, findings, only_finding, texts};
use crate::{Memory, NONE};

#[test]
fn a_locale_may_be_a_folder_of_files_in_several_formats() {
    let folder = Memory(&[
        ("en/a.toml", "a = 'A'\nmenu.open = 'Open'"),
        ("en/deep/b.yml", "menu:\n  close: Close"),
        ("kab/all.json", r#"{"a": "K", "menu.close": "Mdel"}"#),
        ("de.yaml", "a: D"),
        ("README.md", ""),
    ]);
    assert_eq!(findings(&folder, &by_key()), NONE);
    assert_eq!(
        texts(&folder, &by_key()),
        [
            "de a=D",
            "en a=A",
            "en menu.open=Open",
            "en menu.close=Close",
            "kab a=K",
            "kab menu.close=Mdel"
        ]
    );
}

#[test]
fn a_subfolder_with_locales_of_its_own_is_no_locale() {
    let files = [("en.toml", "a = 'A'"), ("old/de.toml", "a = 'x'"), ("mai/ui.toml", "a = 'F'")];
    assert_eq!(findings(&Memory(&files), &by_key()), ["?file-name old/de.toml -"]);
    assert_eq!(texts(&Memory(&files), &by_key()), ["en a=A", "mai a=F"]);
}

#[test]
fn what_looks_like_a_translation_is_named_and_spoils_only_itself() {
    for (name, locale, words) in [
        ("de.po", Some("de"), "gettext PO"),
        ("de/LC_MESSAGES/app.po", Some("de"), "gettext PO"),
        ("messages_de.properties", None, "Java properties"),
        ("intl_de.arb", None, "ARB"),
        ("de.xlf", Some("de"), "XLIFF"),
        ("de/strings.xml", Some("de"), "XML"),
        ("de.json5", Some("de"), "JSON5"),
        ("de.ftl", Some("de"), "is Fluent, but `locales/en.toml` is TOML"),
        ("de/app.ftl", Some("de"), "is Fluent"),
        ("de.toml.txt", None, "ends in `.txt`"),
        ("de", Some("de"), "no extension"),
        ("de copy/app.toml", None, "the folder of"),
        ("fr.yml", Some("fr"), "two files for one locale"),
    ] {
        let files = [("en.toml", "a = 'A'"), ("fr.toml", "a = 'F'"), (name, "a = 'X'")];
        let (fault, _) = only_finding(&Memory(&files), &by_key());
        let notices =
            ["intl_de.arb", "de.xlf", "de.json5", "de.toml.txt", "de", "de copy/app.toml"];
        assert_eq!(fault.is_fault(), !notices.contains(&name), "{name}");
        assert!(fault.message.contains(words), "{fault:?}");
        assert_eq!(fault.file.as_deref(), Some(&*format!("locales/{name}")));
        assert_eq!(fault.locale.as_deref(), locale, "{name}");
        assert_eq!(texts(&Memory(&files), &by_key()), ["en a=A", "fr a=F"]);
    }
}

#[test]
fn a_subfolder_with_a_source_of_its_own_is_another_catalog() {
    let folder = Memory(&[("en.toml", "a = 'A'"), ("old/en.toml", "a = 'B'")]);
    assert_eq!(findings(&folder, &by_key()), ["?file-name old/en.toml -"]);
    assert_eq!(texts(&folder, &by_key()), ["en a=A"]);
}

#[test]
fn a_name_that_is_not_utf_8_matters_only_if_it_may_hold_translations() {
    // A listing has U+FFFD in place of the bad bytes. A name without a dot may be a folder's.
    let found = |name| findings(&Memory(&[("en/a.toml", "a = 'A'"), (name, "")]), &by_key());
    assert_eq!(found("en/\u{fffd}.png"), NONE);
    assert_eq!(found("en/\u{fffd}"), ["file-name en/\u{fffd} en"]);
}

#[cfg(unix)]
#[test]
fn an_entry_that_can_not_be_read_spoils_only_itself() {
    use std::os::unix::fs::symlink;
    use std::{fs, process};

    let root = tempfile::tempdir().unwrap();
    let path = |name: &str| root.path().join("locales").join(name);
    fs::create_dir_all(path("de")).unwrap();
    fs::write(path("en.toml"), "a = 'A'").unwrap();
    fs::write(path("de/good.toml"), "a = 'D'").unwrap();
    fs::File::create(path("de/huge.toml")).unwrap().set_len(17 << 20).unwrap();
    assert!(process::Command::new("mkfifo").arg(path("de/pipe.toml")).status().unwrap().success());
    symlink("..", path("de/up")).unwrap();
    symlink("fr", path("fr")).unwrap();
    symlink("it.toml", path("it.toml")).unwrap();
    let mut expected = vec![
        "unreadable de/up de",
        "unreadable fr fr",
        "limit de/huge.toml de",
        "unreadable de/pipe.toml de",
        "unreadable it.toml it",
    ];
    // Other systems refuse such a name.
    if cfg!(target_os = "linux") {
        let name: &std::ffi::OsStr = std::os::unix::ffi::OsStrExt::from_bytes(b"x\xFF.toml");
        fs::write(path("de").join(name), "").unwrap();
        expected.insert(1, "file-name de/x\u{fffd}.toml de");
    }
    let folder = slashfmt_catalog::Disk::new(root.path(), "locales");
    assert_eq!(findings(&folder, &by_key()), expected);
    assert_eq!(texts(&folder, &by_key()), ["de a=D", "en a=A"]);
}

#[test]
fn a_folder_has_at_most_100_000_entries() {
    // Hidden files are counted, but not read.
    let names: Vec<String> = (0..100_000).map(|number| format!(".{number}")).collect();
    let mut files = vec![("en.toml", "a = 'A'")];
    files.extend(names.iter().map(|name| (&**name, "")));
    assert_eq!(findings(&Memory(&files[..100_000]), &by_key()), NONE);
    let (fault, _) = only_finding(&Memory(&files), &by_key());
    assert!(fault.message.contains("more than 100000 files"), "{fault:?}");
}
