//! The manual shows what the program really prints.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::{package, read, replace, run, write};

fn page(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)).unwrap()
}

/// A package with the manual's sample catalog.
fn sample() -> TempDir {
    let root = package("", &[("src/main.rs", r#"fn main() { t!("cancel"); }"#)]);
    replace(&root, "src/messages.rs", r#""l""#, r#""i18n""#);
    for name in ["en", "de", "ru"].map(|tag| format!("i18n/{tag}.toml")) {
        write(&root, &name, page(&format!("docs/{name}")));
    }
    root
}

/// The arguments and the output of each run that a page shows.
fn runs(page: &str) -> Vec<(&str, &str)> {
    let shown = page.split("$ slashfmt ").skip(1);
    shown.map(|it| it.split("```").next().unwrap().split_once('\n').unwrap()).collect()
}

#[test]
fn the_pages_for_newcomers() {
    let mut count = 0;
    for page in ["README.md", "docs/translating.md"].map(page) {
        for (args, shown) in runs(&page) {
            let root = sample();
            if args.starts_with("check") {
                replace(&root, "i18n/de.toml", "Eine Datei in {folder}", "Eine Datei");
            }
            assert_eq!(run(&root, &args.replace("docs/", "")).1, shown);
            assert!(!args.starts_with("add") || page.contains(&read(&root, "i18n/pl.toml")));
            count += 1;
        }
    }
    assert_eq!(count, 6);
}

#[test]
fn the_week_of_a_project() {
    let (page, root) = (page("docs/program.md"), sample());
    assert!(runs(&page).len() > 5);
    for (index, (args, shown)) in runs(&page).into_iter().enumerate() {
        if index == 1 {
            replace(&root, "i18n/en.toml", r#""Cancel""#, r#""Delete everything""#);
        } else if args == "sync" && index > 1 {
            replace(&root, "i18n/de.toml", "Abbrechen", "Alles löschen");
        }
        assert_eq!(run(&root, args).1, shown, "{args}");
    }
}
