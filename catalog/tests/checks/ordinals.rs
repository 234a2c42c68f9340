//! Tables with `$ordinal`, whose categories serve other numbers than a plural's.

use slashfmt_catalog::read;

use crate::{Memory, NONE, english};

const ENGLISH: &str =
    "a = { '$ordinal' = 'n', one = '{n}st', two = '{n}nd', few = '{n}rd', other = '{n}th' }";

/// Each finding's title, note and help.
fn findings(files: &[(&str, &str)]) -> Vec<String> {
    let options = english();
    let findings = read(&Memory(files), &options).findings.list;
    findings.iter().map(|finding| format!("{finding:?}")).collect()
}

fn translated(name: &str, text: &str) -> Vec<String> {
    findings(&[("en.toml", ENGLISH), (name, text)])
}

#[track_caller]
fn assert_one(found: &[String], parts: &[&str]) {
    assert!(found.len() == 1 && parts.iter().all(|part| found[0].contains(part)), "{found:#?}");
}

#[test]
fn each_language_needs_its_own_ordinal_categories() {
    for (name, text) in [
        ("de.toml", "a = '{n}.'"),
        ("ru.toml", "a = { other = '{n}-й' }"),
        ("fr.toml", "a = { one = '{n}er', other = '{n}e' }"),
        ("it.toml", "a = { many = \"l'{n}º\", other = 'il {n}º' }"),
    ] {
        assert_eq!(translated(name, text), NONE, "{name}");
    }
    let found = translated("it.toml", "a = { other = '{n}º' }");
    assert_one(&found, &["lacks `many`", "(for 8, 11, 80, …)"]);
    let found = translated("fr.toml", "a = '{n}e'");
    assert_one(&found, &["is a text here", "`one` (for 1) and `other` (for 0, 2, 3, …)"]);
    let found =
        findings(&[("en.toml", "a = { '$ordinal' = 'n', one = '{n}st', other = '{n}th' }")]);
    assert_one(&found, &["`two` (for 2, 22, 32, …) and `few` (for 3, 23, 33, …)"]);
}

#[test]
fn a_cardinal_category_is_spare() {
    let found = translated("de.toml", "a = { one = '{n}.', other = '{n}.' }");
    assert_one(&found, &["no ordinal category `one`", "for ordinals, `de` has `other`"]);
    let found = translated("yo.toml", "a = { one = '{n}.', other = '{n}.' }");
    assert_one(&found, &["CLDR has no ordinal rules for `yo`"]);
}

#[test]
fn only_a_form_for_a_single_number_may_drop_it() {
    assert_eq!(translated("fr.toml", "a = { one = 'premier', other = '{n}e' }"), NONE);
    let found = translated("en-GB.toml", &ENGLISH.replace("{n}st", "first"));
    assert_one(&found, &["drops the count", "serves 1, 21, 31, …"]);
    let found = translated("hu.toml", "a = { one = 'az első', other = 'a {n}.' }");
    assert_one(&found, &["drops the count", "serves 1, 5"]);
}

#[test]
fn exact_arms_stand_in_for_a_category_only_if_they_cover_it() {
    assert_eq!(translated("hu.toml", "a = { '=1' = 'x', '=5' = 'y', other = '{n}' }"), NONE);
    assert_one(&translated("hu.toml", "a = { '=1' = 'x', other = '{n}' }"), &["lacks `one`"]);
}
