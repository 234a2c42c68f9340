use slashfmt::escape_n;

fn main() {
    let _ = concat!("x", escape_n!(9, "a"));
    let _ = matches!("a", escape_n!(9, b"a"));
}
