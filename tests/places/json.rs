//! `JsonString`, against serde_json.

use serde_json::Value;
use slashfmt::Layer;

use crate::comparison::Language;

pub const JSON: Language = Language {
    layer: Layer::JsonString,
    outer: &[("[", "]"), ("{\"a\": ", "}"), ("{", ": 1}"), (" ", "\n"), ("[\"", "\"]")],
    inner: &[("[", "]"), ("{\"k\":", "}"), ("\"", "\""), ("[1, ", ", null]"), ("[\"\\\"\",", "]")],
    noise: &[" ", "\n", "\"\\\\\",", "\"'\",", "\\", "\"", "§,", ",1", "true,", "$"],
    hostile: &[",false,", "\\\",\"\n\u{2028}"],
    observe: |sources| {
        sources.iter().map(|source| Some(flatten(&serde_json::from_str(source).ok()?))).collect()
    },
};

fn flatten(value: &Value) -> String {
    match value {
        Value::String(text) => format!("<{text}>"),
        Value::Array(items) => format!("[{}]", items.iter().map(flatten).collect::<String>()),
        Value::Object(map) => {
            map.iter().map(|(key, item)| format!("{key}={}", flatten(item))).collect()
        }
        // Only a value that got out of its quotes can make this.
        Value::Bool(false) => "RAN".into(),
        other => other.to_string(),
    }
}

#[test]
fn verdicts() {
    JSON.assert_safe(&[r#"{"a'": §, "b\\": [§, "\"", §]}"#, "§, §", "]]§§", "// it's\n§"]);
    JSON.assert_refused(&[
        ("own quotes", &[r#"{"a": "§"}"#, r#"["\"§"]"#, r#"<p title="§">"#]),
        ("right after", &[r"\§", "$§"]),
    ]);
    JSON.assert_no_panic();
}

#[test]
fn values_stay_data() {
    JSON.compare(500);
}
