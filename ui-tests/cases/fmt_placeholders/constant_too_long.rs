use slashfmt::fmt_placeholders;

const LONG: &str = match std::str::from_utf8(&[b'x'; 65_537]) {
    Ok(text) => text,
    Err(_) => unreachable!(),
};

fn main() {
    let _ = fmt_placeholders!(LONG);
}
