use slashfmt::fmt_placeholders;

const CAPTION: &str = "{2}的最后{3}次登录尝试";
const PAIR: &str = "{1} {3}";

fn main() {
    let _ = fmt_placeholders!(CAPTION, 20, "ana");
    let _ = fmt_placeholders!(PAIR, 1, 2, 3);
    let _ = fmt_placeholders!(const { "{name}" }, 1);
}
