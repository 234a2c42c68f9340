use slashfmt::escape_n;

fn main() {
    let name = "a";
    let _ = escape_n!("a", 1);
    let _ = escape_n!(name, 1);
    let _ = escape_n!(1, 'a');
    let _ = escape_n!(1, b"a");
    let _ = escape_n!(1, name.len());
    let _ = escape_n!("a");
}
