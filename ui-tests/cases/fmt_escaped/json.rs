use slashfmt::fmt_escaped;

fn main() {
    let _ = fmt_escaped!([JsonString], r#"["Hello, {1}"]"#, "a");
    let _ = fmt_escaped!([JsonString], r"[\\{1}]", "a");
    let _ = fmt_escaped!([JsonString], "[${1}]", "a");
}
