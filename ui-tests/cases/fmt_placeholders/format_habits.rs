use slashfmt::fmt_placeholders;

fn main() {
    let _ = fmt_placeholders!("{{name}}");
    let _ = fmt_placeholders!("{{}}");
    let _ = fmt_placeholders!("{{1:>4}}");
    let _ = fmt_placeholders!("{{{name}}}");
    let _ = fmt_placeholders!("fn f() {{ {body} }}");
    let _ = fmt_placeholders!("{dir}\\{file}");
    let _ = fmt_placeholders!(r"{}\{}", 1, 2);
}
