//! JSON that is safe to print.

use serde_json::Value;
use slashfmt_catalog::is_unprintable;

/// `value` on one line. It escapes more than JSON requires, because JSON allows some characters that
/// would control a terminal.
pub fn line(value: &Value) -> String {
    let escaped = |c: char| match is_unprintable(c) {
        true => c.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")).collect(),
        false => c.to_string(),
    };
    value.to_string().chars().map(escaped).collect()
}
