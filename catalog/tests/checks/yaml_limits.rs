//! The limits on YAML in `docs/catalog-files.md`, from both sides.

use crate::reading::{by_key, findings, only_finding};
use crate::{Memory, NONE, padded};

#[track_caller]
fn assert_clean(text: &str) {
    assert_eq!(findings(&Memory(&[("en.yml", text)]), &by_key()), NONE);
}

/// Asserts that the only finding is a fault with `words`, and returns what it marks.
#[track_caller]
fn assert_refused(text: &str, words: &str) -> String {
    let (fault, marked) = only_finding(&Memory(&[("en.yml", text)]), &by_key());
    assert!(fault.is_fault() && fault.message.contains(words), "{}", fault.message);
    marked
}

/// `inner` after `depth` times `open`, with the braces closed.
fn nested(open: &str, depth: usize, inner: &str) -> String {
    format!("{}{inner}{}", open.repeat(depth), "}".repeat(depth))
}

#[test]
fn a_key_ends_at_16_parts_with_its_aliases_written_out() {
    // Each alias adds eight parts to a key.
    let anchors = format!("t: &t {}\nmerged: &merged {{<<: *t}}\n", nested("{a: ", 8, "x"));
    for alias in ["*t", "*merged"] {
        for value in [alias.to_owned(), format!("{{<<: {alias}}}")] {
            let file = |parts: usize| format!("{anchors}b: {}", nested("{b: ", parts - 9, &value));
            assert_clean(&file(16));
            assert_eq!(assert_refused(&file(17), "nested more than 16"), alias, "{value}");
        }
    }
}

#[test]
fn a_merged_table_that_is_written_out_counts_as_a_level() {
    let file = |tables: usize| nested("{<<: ", tables - 1, "{a: x}");
    assert_clean(&file(16));
    assert_refused(&file(17), "nested more than 16");
}

#[test]
fn aliases_may_add_256_kib_and_the_size_of_the_file() {
    let uses: String = (0..30).map(|number| format!("k{number}: *u\n")).collect();
    let text = format!("t: &t {{key: {}}}\nu: &u {{<<: *t}}\n{uses}", "x".repeat(10_000));
    // A table, a key and a text count as 8 bytes each, besides their own.
    let table = 8 + (8 + "key".len()) + (8 + 10_000);
    let size = table + 30 * (8 + table) - (256 << 10);
    assert_clean(&padded(&text, size));
    assert_eq!(assert_refused(&padded(&text, size - 1), "aliases make"), "*u");
}

/// Each anchor keeps a copy of its value, even if no alias uses it.
#[test]
fn anchors_inside_anchors_can_not_multiply_a_large_file() {
    let file = |anchors: usize| format!("a: {}", nested("&t {a: ", anchors, &"x".repeat(350_000)));
    assert_clean(&file(8));
    assert_refused(&file(15), "too large");
}

#[test]
fn a_value_may_have_20_000_commas_and_one_for_every_16_bytes_of_the_file() {
    let file = |commas: usize| {
        padded(&format!("a: {}{}\n", "x".repeat(100), ",".repeat(commas)), 16 * 10_000)
    };
    assert_clean(&file(29_999));
    assert_refused(&file(30_001), "too many brackets, commas and colons");
}
