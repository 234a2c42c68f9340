use slashfmt::fmt_placeholders;

fn main() {
    let _ = fmt_placeholders!("{0} of {1}", 1, 2);
    let _ = fmt_placeholders!("{65536}", 1);
    let _ = fmt_placeholders!("{18446744073709551617}", 1);
    let _ = fmt_placeholders!("{1}");
}
