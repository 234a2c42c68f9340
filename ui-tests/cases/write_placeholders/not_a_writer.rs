use slashfmt::write_placeholders;

fn main() {
    let mut count = 0_u32;
    let _ = write_placeholders!(count, "{1}", 1);
}
