use slashfmt::fmt_placeholders;

fn main() {
    let _ = fmt_placeholders!(r"C:\logs");
    let _ = fmt_placeholders!("a\\.b");
    let _ = fmt_placeholders!(r"%s\n \1");
    let _ = fmt_placeholders!(r"dir\");
}
