use slashfmt::fmt_placeholders;

fn main() {
    let _ = fmt_placeholders!(r"{0}的最后{n+m}次登录\尝试{9}", 1, 2, 3, 4);
}
