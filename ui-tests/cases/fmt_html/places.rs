use slashfmt::fmt_html;

fn main() {
    let x = "a";
    let _ = fmt_html!("<h{x}>");
    let _ = fmt_html!("<input {x}>");
    let _ = fmt_html!("<td colspan={x}>");
    let _ = fmt_html!("<a onclick=\"f('{x}')\">");
    let _ = fmt_html!("<p style='color: {x}'>");
    let _ = fmt_html!("<iframe srcdoc='{x}'></iframe>");
    let _ = fmt_html!("<img srcset='{x}'>");
    let _ = fmt_html!("<!-- {x} -->");
    let _ = fmt_html!("<a href='https://{x}/'>");
    let _ = fmt_html!("<script src='/js/{x}'></script>");
    let _ = fmt_html!("<a href='?a=1&{x}'>");
    let _ = fmt_html!("<xmp>{x}</xmp>");
    let _ = fmt_html!("<script type='text/template'>{x}</script>");
    let _ = fmt_html!("<script>f('Hi, {x}')</script>");
    let _ = fmt_html!("<svg><title><b>{x}</b></title></svg>");
    let _ = fmt_html!("<p title='{x}>");
    let _ = fmt_html!("<script>f({x})");
}
