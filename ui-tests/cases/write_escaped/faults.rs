use slashfmt::write_escaped;

fn main() {
    let mut out = String::new();
    let _ = write_escaped!(out, "{}");
    let _ = write_escaped!("{}", [Html], "a");
    let _ = write_escaped!(out, [JsonString], r#"{"a": "{}"}"#, 1);
}
