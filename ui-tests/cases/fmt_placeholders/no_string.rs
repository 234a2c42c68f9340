use slashfmt::fmt_placeholders;

fn main() {
    let _ = fmt_placeholders!(42);
    let _ = fmt_placeholders!(b"{1}", 1);
    let _ = fmt_placeholders!();
}
