//! `load` reports what the macro and the `slashfmt` program do. Each of those is one call of
//! slashfmt-catalog, which is made here as they make it.

use std::collections::BTreeSet;

use slashfmt::{Bundle, CatalogLocale};
use slashfmt_catalog::{Audience, Disk, Options, compile, read};

use crate::{codes, folder, load, plain, terms};

fn compare<L: CatalogLocale>(files: &[(&str, &str)], expected: &[&str]) {
    let root = folder(files);
    let bundle = Bundle::<L>::load(&root).unwrap();
    assert_eq!(BTreeSet::from_iter(codes(&bundle)), expected.iter().copied().collect());

    let disk = Disk::at(root.path());
    let html = Some("*_html".to_owned());
    let options = Options { source: "en".into(), html, ..Options::default() };
    let program = read(&disk, &Options { audience: Audience::Translator, ..options.clone() });
    let checked = program.findings.list.iter().map(|it| {
        let line = it.position().map(|(line, _)| line);
        (it.is_fault(), it.code.name(), it.file.as_deref(), line, it.key.as_deref())
    });
    let loaded = bundle
        .findings()
        .iter()
        .map(|it| (it.is_fault(), it.code(), it.file(), it.line(), it.key()));
    assert_eq!(Vec::from_iter(loaded), Vec::from_iter(checked));

    let errors = compile(&disk, &options).unwrap_err().into_iter().map(|error| error.message);
    let faults = bundle.findings().iter().filter(|finding| finding.is_fault());
    let shown = faults.map(|fault| format!("{fault:#}").split_once("]: ").unwrap().1.to_owned());
    assert_eq!(Vec::from_iter(shown), Vec::from_iter(errors));
}

#[test]
fn toml_json_and_yaml() {
    compare::<plain::Locale>(
        &[
            ("en.toml", include_str!("plain/en.toml")),
            ("de.toml", "hello = 'Hallo'\nsvae = 'x'\nsave = '{x}'\nquit = 3"),
            ("fr.json", "{\"save\": \"a\",\n\"save\": \"b\",\n\"link_html\": \"<i>{name}</i>\"}"),
            ("ru.yml", "files:\n  one: '{count} a'\n  other: '{count} b'\n"),
            ("sv.toml", "save = 'Spa"),
            ("pl.po", ""),
        ],
        &[
            "dropped-placeholder",
            "duplicate-key",
            "file-name",
            "foreign-placeholder",
            "html",
            "missing-form",
            "shape",
            "syntax",
            "unknown-key",
        ],
    );
}

#[test]
fn fluent() {
    compare::<terms::Locale>(
        &[
            ("en.ftl", include_str!("terms/en.ftl")),
            ("de.ftl", "about = { -none }\nwelcome = Hallo\nabuot = x\n"),
            ("fr/main.ftl", "about = { about }\n}\nwelcome = { DATE($name) }\n"),
        ],
        &["dropped-placeholder", "function", "reference", "syntax", "unknown-key"],
    );
}

#[test]
fn a_finding_is_one_line_or_an_excerpt_and_the_files_text_stays_text() {
    let bundle = load::<plain::Locale>(&[("de.json", r#"{"a\n\u001b[2J": "x", "svae": "x"}"#)]);
    let [odd, slip] = bundle.findings() else { panic!("{:?}", bundle.findings()) };
    assert!(!odd.to_string().contains(char::is_control) && !format!("{odd:#}").contains('\x1b'));
    assert!(
        slip.to_string()
            .ends_with("de.json:1:23: notice[unknown-key]: the source has no key `svae`")
    );
    assert!(format!("{slip:#}").contains("did you mean `save`?"), "{slip:#}");
}
