//! The option `keys`.

use serde_json::json;
use slashfmt_catalog::Options;

use crate::{NOTHING, open, options};

#[test]
fn only_the_keys_that_match_are_checked_in_any_syntax() {
    for (syntax, name, file) in [
        (
            "",
            "en.json",
            r#"{"tray": {"quit": "Quit"}, "web": {"a": "{0}", "b": [1], "c": {"other": "x"}}}"#,
        ),
        ("", "en.yml", "tray.quit: Quit\nweb.a: '{0}'\nweb.b: [1]"),
        ("icu", "en.json", r#"{"tray.quit": "Quit", "web": "{n, number, percent}"}"#),
        (
            "i18next",
            "en.json",
            r#"{"tray": {"quit": "$t(quit)"}, "quit": "Quit", "web": ["x"], "b": "$t(c)"}"#,
        ),
        ("rust-i18n", "en.yml", "tray.quit: Quit\nweb: a\nweb: b"),
        ("", "de.po", "msgid \"tray.quit\"\nmsgstr \"Quit\"\nmsgid \"{}\"\nmsgstr \"x\""),
    ] {
        let files = [(name, file)];
        assert!(open(&files, &options(syntax)).findings.iter().any(|it| it.is_fault()), "{file}");
        let opened = open(&files, &Options { keys: Some("tray.*".into()), ..options(syntax) });
        assert_eq!(opened.found(), NOTHING, "{file}");
        assert_eq!(opened.tables.len(), 1);
        assert_eq!(opened.text(&name[..2], "tray.quit", &json!({})).unwrap(), "Quit");
    }
}

#[test]
fn a_fluent_message_that_is_left_out_can_still_be_referred_to() {
    let files = [
        ("en.ftl", "quit = Quit\ntray-quit = { quit }\nweb = { DATETIME($d) }"),
        ("de.ftl", "gone = x"),
    ];
    let opened = open(&files, &Options { keys: Some("tray-*".into()), ..options("") });
    assert_eq!(opened.found(), NOTHING);
    assert_eq!(opened.text("de", "tray-quit", &json!({})).unwrap(), "Quit");
}

#[test]
fn a_pattern_that_matches_nothing_is_a_fault() {
    for patterns in ["tray", "tray.*|tpyo*", "tray.*| app", "app|"] {
        let opened = open(
            &[("en.toml", "tray.quit = 'Quit'\napp = 'A'")],
            &Options { keys: Some(patterns.into()), ..options("") },
        );
        assert_eq!(opened.found(), ["fault folder @"], "{patterns}");
    }
}

#[test]
fn a_bar_separates_patterns() {
    let opened = open(
        &[("en.toml", "tray.quit = 'Quit'\napp = 'A'\napple = '{0}'")],
        &Options { keys: Some("tray.*|app".into()), ..options("") },
    );
    assert_eq!((opened.tables.len(), opened.found().len()), (2, 0));
}
