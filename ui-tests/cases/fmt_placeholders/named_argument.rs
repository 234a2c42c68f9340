use slashfmt::fmt_placeholders;

fn main() {
    let _ = fmt_placeholders!("{1}", user = "ana");
    let _ = fmt_placeholders!("{}", user = "ana");
    let _ = fmt_placeholders!("{a}", a = 1, a = 2);
    let _ = fmt_placeholders!("{a}", a = 1, 2);
    let _ = fmt_placeholders!("{}", 1, 2, spare = 3);
    let _ = fmt_placeholders!(r"C:\{file}", file = 1);
    let _ = fmt_placeholders!(r"C:\{}", 1);
    let _ = fmt_placeholders!(const { "{1}" }, user = "ana");
}
