use slashfmt::fmt_placeholders;

const GREETING: &str = "Hello, {name}";

fn main() {
    let _ = fmt_placeholders!(GREETING);
    let _ = fmt_placeholders!(const { "{1:>8}\n" }, 1);
}
