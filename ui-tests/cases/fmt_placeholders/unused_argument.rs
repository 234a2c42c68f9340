use slashfmt::fmt_placeholders;

fn main() {
    let _ = fmt_placeholders!("{1} of {3}", 1, 2 + 2, 3);
    let _ = fmt_placeholders!(r"logs\{1}", "today");
}
