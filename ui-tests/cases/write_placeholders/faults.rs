use slashfmt::write_placeholders;

fn main() {
    let out = String::new();
    let _ = write_placeholders!(out, "{1} {2}", 1);
    let _ = write_placeholders!("{1}", 1);
    let _ = write_placeholders!(out);
    drop(out);
}
