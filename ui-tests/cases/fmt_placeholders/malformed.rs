use slashfmt::fmt_placeholders;

fn main() {
    let _ = fmt_placeholders!("{1,5}", 1);
    let _ = fmt_placeholders!("{ 1 }", 1);
    let _ = fmt_placeholders!("{-1}", 1);
    let _ = fmt_placeholders!("total {1", 1);
    let _ = fmt_placeholders!("{1 left", 1);
    let _ = fmt_placeholders!("｛1｝", 1);
    let _ = fmt_placeholders!("{1｝", 1);
    let _ = fmt_placeholders!("{１}", 1);
    let _ = fmt_placeholders!("{०}", 1);
    let _ = fmt_placeholders!(r#"{{"id": {1}}}"#, 1);
}
