use slashfmt::const_placeholders;

const WIDTH: usize = 4;

fn main() {
    let count = 1;
    let _ = const_placeholders!("{:?} {:e}", "a", 1);
    let _ = const_placeholders!("{:WIDTH$}", 1);
    let _ = const_placeholders!("{count}");
    let _ = const_placeholders!("{:x}", "a");
    let _ = const_placeholders!("{:.2}", 1);
}
