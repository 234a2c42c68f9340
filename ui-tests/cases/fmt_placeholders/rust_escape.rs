fn main() {
    let _ = slashfmt::fmt_placeholders!("Last {1} attempts by \{3}", 20);
    let _ = slashfmt::fmt_placeholders!("logs\\{1}", "today");
}
