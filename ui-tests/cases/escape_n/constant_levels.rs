use slashfmt::escape_n;

const MANY: u32 = 9;
const NEGATIVE: i32 = -1;

fn main() {
    let _ = escape_n!(MANY, "a");
    let _ = escape_n!(NEGATIVE, &String::new());
}
