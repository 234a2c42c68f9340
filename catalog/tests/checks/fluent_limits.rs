//! The limits in `docs/coming-from-fluent.md`, from both sides.

use slashfmt_catalog::read;

use crate::reading::by_key;
use crate::{Memory, NONE, padded};

const MIB: usize = 1 << 20;
const TOO_LARGE: [&str; 1] = ["the message grows past the limit of 1 MiB"];

fn findings(en: &str) -> Vec<String> {
    let found = read(&Memory(&[("en.ftl", en)]), &by_key()).findings;
    found.list.iter().map(|finding| finding.message.to_string()).collect()
}

#[test]
fn a_message_ends_at_1_mib() {
    let text = |size: usize| format!("a = {}\n", "x".repeat(size));
    assert_eq!(findings(&text(MIB)), NONE);
    assert_eq!(findings(&text(MIB + 1)), TOO_LARGE);
}

#[test]
fn blanks_inside_a_placeable_count_toward_the_size_as_written() {
    let placeable = |size: usize| format!("a = {{{}$x}}\n", " ".repeat(size - "{$x}".len()));
    assert_eq!(findings(&placeable(MIB)), NONE);
    assert_eq!(findings(&placeable(MIB + 1)), TOO_LARGE);
}

#[test]
fn a_placeable_and_a_variant_count_as_64_bytes() {
    let variants: String = (1..100).map(|number| format!(" [k{number:02}] x\n")).collect();
    let message = |size: usize| {
        let rest = size - 64 - 100 * (64 + "x".len());
        format!("a = {}{{ $s ->\n{variants} *[k00] x\n}}", "x".repeat(rest))
    };
    // The names of the argument and the variants count too.
    assert_eq!(findings(&message(MIB - 500)), NONE);
    assert_eq!(findings(&message(MIB + 1)), TOO_LARGE);
}

#[test]
fn references_may_add_16_times_the_files_and_16_mib() {
    let uses: String = (0..100).map(|number| format!("-u{number} = {{-t}}\n")).collect();
    let en = format!("-t = {}\n{uses}", "x".repeat(200_000));
    let size = (100 * 200_000 - 16 * MIB) / 16;
    assert_eq!(findings(&padded(&en, size)), NONE);
    assert_eq!(findings(&padded(&en, size - 1)), ["references make the catalog too large"]);
}

#[test]
fn the_name_of_a_message_with_attributes_ends_at_256_bytes() {
    let message = |size: usize| format!("{} =\n  .b = x", "a".repeat(size));
    assert_eq!(findings(&message(256)), NONE);
    assert_eq!(
        findings(&message(257)),
        ["the name of a message with attributes is longer than 256 bytes"]
    );
}

#[test]
fn stray_lines_that_are_not_listed_are_counted() {
    let found = read(&Memory(&[("en.ftl", "just text\n".repeat(150))]), &by_key()).findings;
    assert_eq!(found.list.len() + found.more, 150);
}
