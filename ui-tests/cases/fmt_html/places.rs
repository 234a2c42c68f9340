use slashfmt::fmt_html;

fn main() {
    let x = "a";
    let _ = fmt_html!("<input {x}>");
    let _ = fmt_html!("<!-- {x} -->");
    let _ = fmt_html!("<a href='?a=1&{x}'>");
    let _ = fmt_html!("<xmp>{x}</xmp>");
    let _ = fmt_html!("<script type='text/template'>{x}</script>");
    let _ = fmt_html!("<script>f('Hi, {x}')</script>");
    let _ = fmt_html!("<svg><title><b>{x}</b></title></svg>");
    let _ = fmt_html!("<p title='{x}>");
    let _ = fmt_html!("<script>f({x})");
}
