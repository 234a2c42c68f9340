use slashfmt::fmt_html;

fn main() {
    let v = String::from("a");
    let _ = fmt_html!(r#"<p hx-headers="{v}"></p>"#);
    let _ = fmt_html!(r#"<p data-hx-vals="{v}"></p>"#);
    let _ = fmt_html!("<script>location.href = {v};</script>");
    let _ = fmt_html!(r#"<link rel="stylesheet" rel="icon" href="{v}">"#);
    let _ = fmt_html!(r#"<meta name="x" http-equiv="refresh" content="{v}">"#);
    let _ = fmt_html!("<h{v}>");
    let _ = fmt_html!(r#"<p titel="{v}">"#);
    let _ = fmt_html!(r#"<p style="background: url({v})">"#);
    let _ = fmt_html!(r#"<a href="https://{v}/">"#);
    let _ = fmt_html!("<td colspan={v}>");
}
