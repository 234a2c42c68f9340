//! What a customer's folder may hold. Each bad entry spoils only itself, and is reported.

use std::error::Error;
use std::fs::{self, File};
use std::io;
use std::path::Path;

use slashfmt::{Bundle, CatalogLocale};

use crate::plain::{Locale, t};
use crate::{codes, folder, terms};

/// Has `make` create the entry `de.toml`, and then `de.ftl`, each beside a good file.
#[track_caller]
fn spoils_only_itself(code: &str, make: impl Fn(&Path)) {
    #[track_caller]
    fn load<L: CatalogLocale>(
        good: (&str, &str),
        bad: &str,
        code: &str,
        make: impl Fn(&Path),
    ) -> Bundle<L> {
        let root = folder(&[good]);
        let path = root.path().join(bad);
        make(&path);
        let bundle = Bundle::load(&root).unwrap();
        assert_eq!(codes(&bundle), [code], "{:?}", bundle.findings());
        let finding = &bundle.findings()[0];
        assert!(finding.is_fault() && finding.to_string().contains(bad), "{finding}");
        assert_eq!(finding.file().map(Path::new), Some(&*path));
        bundle
    }
    let bundle = load::<Locale>(("sv.toml", "save = 'Spara'"), "de.toml", code, &make);
    assert_eq!(["de", "sv"].map(|tag| t!(bundle.negotiate(tag), "save")), ["Speichern", "Spara"]);
    let bundle = load::<terms::Locale>(("sv.ftl", "about = Om\n"), "de.ftl", code, &make);
    assert_eq!(
        ["de", "sv"].map(|tag| terms::t!(bundle.negotiate(tag), "about")),
        ["Über Akme", "Om"]
    );
}

#[test]
fn a_half_written_file() {
    spoils_only_itself("syntax", |path| fs::write(path, "about = \"Über { -br").unwrap());
}

#[test]
fn a_file_that_is_not_utf_8() {
    spoils_only_itself("unreadable", |path| fs::write(path, b"about = \"\xDCber\"").unwrap());
    spoils_only_itself("unreadable", |path| fs::write(path, b"\xFF\xFEa\0=").unwrap());
}

#[test]
fn an_oversized_file() {
    spoils_only_itself("limit", |path| {
        File::create(path).unwrap().set_len((16 << 20) + 1).unwrap()
    });
}

// Permissions would not stop root, as whom tests often run.
#[test]
fn a_file_that_cannot_be_read() {
    spoils_only_itself("unreadable", |path| fs::create_dir(path).unwrap());
}

#[cfg(unix)]
#[test]
fn a_fifo_and_links_that_lead_nowhere() {
    use std::os::unix::fs::symlink;

    spoils_only_itself("unreadable", |path| {
        assert!(std::process::Command::new("mkfifo").arg(path).status().unwrap().success());
    });
    spoils_only_itself("unreadable", |path| symlink(path, path).unwrap());
    spoils_only_itself("unreadable", |path| symlink("absent", path).unwrap());

    let root = folder(&[("sv/main.toml", "save = 'Spara'")]);
    symlink("..", root.path().join("sv/up")).unwrap();
    let bundle = Bundle::<Locale>::load(&root).unwrap();
    assert_eq!(codes(&bundle), ["unreadable"]);
    assert_eq!(t!(bundle.negotiate("sv"), "save"), "Spara");
}

#[test]
fn only_a_folder_that_cannot_be_listed_is_an_error() {
    let root = folder(&[]);
    assert_eq!(codes(&Bundle::<Locale>::load(&root).unwrap()), [""; 0]);
    assert_eq!(codes(&Bundle::<terms::Locale>::load(&root).unwrap()), [""; 0]);

    let path = root.path().join("absent");
    let error = Bundle::<Locale>::load(&path).unwrap_err();
    assert!(error.to_string().contains("absent"), "{error}");
    let cause = error.source().unwrap().downcast_ref::<io::Error>().unwrap();
    assert_eq!(cause.kind(), io::ErrorKind::NotFound);
    fs::write(&path, "").unwrap();
    assert!(Bundle::<Locale>::load(&path).is_err());
}

/// Cuts `text` short at each byte, and takes each byte out. Whatever loads must format.
fn mangle<L: CatalogLocale>(name: &str, text: &str, keys: &[&str]) {
    let (root, text, mut faults) = (folder(&[]), text.as_bytes(), 0);
    for at in 0..text.len() {
        for bytes in [text[..at].to_vec(), [&text[..at], &text[at + 1..]].concat()] {
            fs::write(root.path().join(name), &bytes).unwrap();
            let bundle = Bundle::<L>::load(&root).unwrap();
            for finding in bundle.findings() {
                assert!(format!("{finding:#}").contains(name), "{finding:#}");
                faults += usize::from(finding.is_fault());
            }
            for key in keys {
                let text = bundle.negotiate("de").lookup(key, &[("name", &"QQ"), ("count", &"QQ")]);
                assert!(text.unwrap().contains("QQ"), "{}", String::from_utf8_lossy(&bytes));
            }
        }
    }
    assert!(faults > text.len() / 2, "{name}: {faults}");
}

#[test]
fn a_file_cut_anywhere_never_costs_a_text() {
    let keys = ["hello", "files", "link_html"];
    let toml = "link_html = '<a href=\"/u/{name}\">ä {name}</a>'\n[files]\none = 'é'\nother = \"{count:>4n}\"";
    mangle::<Locale>("de.toml", toml, &keys);
    mangle::<Locale>(
        "de.json",
        r#"{"hello": "\u00e4 {name}", "files": {"one": "é", "other": "{count}"}}"#,
        &keys,
    );
    mangle::<Locale>(
        "de.yml",
        "hello: >\n  ä {name}\nfiles:\n  one: é\n  other: \"{count:n}\"\n",
        &keys,
    );
    let fluent =
        "-brand = ä\nwelcome = { $name ->\n [a] { -brand } {$name}\n *[b] { about } {$name}\n }\n";
    mangle::<terms::Locale>("de.ftl", fluent, &["welcome"]);
}
