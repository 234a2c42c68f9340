//! Input that is deep, or multiplies, is refused with little memory.

use serde_json::{Map, Value, json};

use crate::{allocator, open, options};

fn first_fault(name: &str, text: String, syntax: &str) -> String {
    let (peak, opened) = allocator::peak_bytes(|| open(&[(name, &text)], &options(syntax)));
    assert!(peak < 200 << 20, "{peak}");
    opened.findings[0].message.to_string()
}

#[test]
fn icu_is_nested_at_most_16_deep() {
    for piece in ["{n, plural, other {", "<b>"] {
        let text = json!({"a": piece.repeat(50_000)}).to_string();
        assert!(first_fault("en.json", text, "icu").contains("more than 16 deep"));
    }
    let long = json!({"a": format!("{{{}, plural, other {{{}}}}}", "n".repeat(40_000), "#".repeat(40_000))});
    assert!(first_fault("en.json", long.to_string(), "icu").contains("more than 100 bytes"));
    let deepest = json!({"a": "{n, select, other {".repeat(16) + &"}}".repeat(16)}).to_string();
    assert!(open(&[("en.json", deepest)], &options("icu")).findings.is_empty());
}

#[test]
fn references_of_i18next_do_not_multiply_without_end() {
    let level = |at: usize| (format!("m{at}"), json!(format!("$t(m{})", at + 1).repeat(10)));
    let file: Map<_, _> = (0..12).map(level).chain([("m12".to_owned(), json!("x"))]).collect();
    assert!(
        first_fault("en.json", Value::from(file).to_string(), "i18next").contains("limit of 1 MiB")
    );
    let unclosed = json!({"a": "{{ $t( ".repeat(100_000), "b": "$t(c)"}).to_string();
    assert!(first_fault("en.json", unclosed, "i18next").contains("no message `c`"));
}

#[test]
fn a_plural_rule_is_short_and_shallow() {
    for (rule, cause) in [
        ("(".repeat(1000), "64 deep"),
        ("!".repeat(1000), "64 deep"),
        ("n?0:".repeat(400), "64 deep"),
        ("n+".repeat(100_000), "2000 characters"),
    ] {
        let file = format!(
            "msgid \"\"\nmsgstr \"nplurals=1; plural={rule}0\"\nmsgid \"a\"\nmsgid_plural \"b\"\nmsgstr[0] \"c\""
        );
        assert!(first_fault("de.po", file, "").contains(cause));
    }
}
