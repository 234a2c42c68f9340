use slashfmt::fmt_placeholders;

struct Opaque;

fn main() {
    let (width, ratio) = (8_i32, 0.5_f64);
    let _ = fmt_placeholders!("{:x}", ratio);
    let _ = fmt_placeholders!("{:?}", Opaque);
    let _ = fmt_placeholders!("{:>8}", Opaque);
    let _ = fmt_placeholders!("{ratio:width$}");
}
