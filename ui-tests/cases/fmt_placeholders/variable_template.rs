use slashfmt::fmt_placeholders;

fn main() {
    let line = String::from("{1}");
    let _ = fmt_placeholders!(line, 1);
    let _ = fmt_placeholders!(&line, 1);
    let _ = fmt_placeholders!(line.as_str(), 1);
    let _ = fmt_placeholders!(line[1..], 1);
}
