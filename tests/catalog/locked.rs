//! Stale translations. `locked/slashfmt.lock` has version 1 of the format, and must stay as it is.

use std::fs;

use slashfmt::Bundle;

#[expect(deprecated, reason = "the summary warning must be raised")]
mod m {
    slashfmt::catalog!("catalog/locked", source = "en", macro_name = "t");
}

use m::{Locale, t};

#[test]
fn a_stale_translation_is_skipped() {
    assert_eq!(t!(Locale::De, "cancel"), "Delete everything");
    assert_eq!(t!(Locale::De, "files", count = 2), "2 files");
    assert_eq!(t!(Locale::De, "close"), "Zu");
    assert_eq!(t!(Locale::De, "saved", count = 2), "2 gespeichert");
}

#[test]
fn also_in_a_folder_that_is_loaded() {
    let folder = tempfile::tempdir().unwrap();
    let load = || Bundle::<Locale>::load(&folder).unwrap();
    let bundle = load();
    assert_eq!(t!(bundle.negotiate("de"), "cancel"), "Delete everything");

    let german = include_str!("locked/de.toml").replace("Dateien", "Dokumente");
    fs::write(folder.path().join("de.toml"), german).unwrap();
    fs::write(folder.path().join("slashfmt.lock"), include_str!("locked/slashfmt.lock")).unwrap();
    let bundle = load();
    assert_eq!(t!(bundle.negotiate("de"), "cancel"), "Delete everything");
    assert_eq!(t!(bundle.negotiate("de"), "files", count = 2), "2 Dokumente");
    assert_eq!(bundle.findings().iter().map(|it| it.code()).collect::<Vec<_>>(), ["stale"]);
}
