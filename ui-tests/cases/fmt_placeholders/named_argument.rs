use slashfmt::fmt_placeholders;

fn main() {
    let _ = fmt_placeholders!("{1}", user = "ana");
}
