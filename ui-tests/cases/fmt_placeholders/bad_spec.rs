use slashfmt::fmt_placeholders;

fn main() {
    let _ = fmt_placeholders!("{:.2f}", 1.0);
    let _ = fmt_placeholders!("{:65536}", 1);
    let _ = fmt_placeholders!("{:.65536}", 1.0);
    let _ = fmt_placeholders!("{1:0$}", 1);
    let _ = fmt_placeholders!("{} {1}", 1);
    let _ = fmt_placeholders!("{1:.*}", 1.0, 2);
    let _ = fmt_placeholders!("{:2$}", 1, 2);
    let _ = fmt_placeholders!("{:.*}", 1.0);
}
