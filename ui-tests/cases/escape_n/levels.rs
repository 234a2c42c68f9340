use slashfmt::escape_n;

fn main() {
    let levels = 2;
    let _ = escape_n!(9, "a");
    let _ = escape_n!(-1, "a");
    let _ = escape_n!(1.5, "a");
    let _ = escape_n!(4294967297, "a");
    let _ = escape_n!(levels, "a");
}
