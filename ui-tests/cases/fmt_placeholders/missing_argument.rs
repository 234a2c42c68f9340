use slashfmt::fmt_placeholders;

fn main() {
    let (attempts, user) = (20, "ana");
    let _ = fmt_placeholders!("Last {1} attempts by {3}", attempts, user);
}
