//! One JSON object on one line.

use std::fmt::Write;

use slashfmt_catalog::is_unprintable;

/// A member's value.
pub enum JsonValue<'a> {
    Text(Option<&'a str>),
    Number(Option<usize>),
}

pub fn object(members: &[(&str, JsonValue<'_>)]) -> String {
    let member = |(name, value): &(&str, JsonValue<'_>)| match value {
        JsonValue::Text(Some(text)) => format!("\"{name}\":{}", string(text)),
        JsonValue::Number(Some(number)) => format!("\"{name}\":{number}"),
        JsonValue::Text(None) | JsonValue::Number(None) => format!("\"{name}\":null"),
    };
    format!("{{{}}}", members.iter().map(member).collect::<Vec<_>>().join(","))
}

/// Escapes more than JSON requires, because JSON allows some characters that would control a
/// terminal.
fn string(text: &str) -> String {
    let mut out = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => out.extend(['\\', c]),
            _ if is_unprintable(c) => {
                write!(out, "\\u{:04x}", u32::from(c)).expect("a string takes any text")
            }
            _ => out.push(c),
        }
    }
    out + "\""
}
