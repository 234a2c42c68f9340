use slashfmt::fmt_placeholders;

fn main() {
    let _ = fmt_placeholders!("{user.name()}");
    let _ = fmt_placeholders!("{r#type}");
    let _ = fmt_placeholders!("{_}");
    let _ = fmt_placeholders!("{a→b}");
    let _ = fmt_placeholders!("{name and more");
    let _ = fmt_placeholders!("{missing}");
}
