use slashfmt::const_placeholders;

fn main() {
    let version = 3;
    let _ = const_placeholders!("v{2}", 3);
    let _ = const_placeholders!("v{1}", version);
    let _ = const_placeholders!("v{1}", 1.5);
    let _ = const_placeholders!();
}
