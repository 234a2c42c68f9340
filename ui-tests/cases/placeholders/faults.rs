use slashfmt::placeholders;

fn main() {
    let _ = placeholders!("{x+y} {1}", 1);
    let _ = placeholders!("{1}", ());
    let _ = placeholders!();
}
