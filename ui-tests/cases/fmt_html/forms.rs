use slashfmt::{fmt_escaped, fmt_html, fmt_placeholders, write_html};

fn main() {
    let (tip, on, urls, name) = (Some("a"), Some(true), ["a"], "a");
    let _ = fmt_html!("<p>{tip?}</p>");
    let _ = fmt_html!(r#"<input checked="{on?}">"#);
    let _ = fmt_html!(r#"<p class="{urls?...}">"#);
    let _ = fmt_html!(r#"<a href="{urls...}">"#);
    let _ = fmt_html!(r#"<p id="{name:raw}">"#);
    let _ = fmt_html!("<p>{name:trusted}</p>");
    let _ = fmt_html!("<script>{name:trusted}</script>");
    let _ = fmt_html!(r#"<script type="application/ld+json">{name}</script>"#);
    let _ = fmt_html!(r#"<p onclick="say('{name:json}')">"#);
    let _ = fmt_html!(r#"<p x-html="{name:json}">"#);
    let _ = fmt_html!(r#"<button disabled="{}">"#, "false");
    let _ = fmt_html!("<script>for (i = 0; i<n; i++) say({name})</script>");
    let _ = fmt_html!("<style>p {margin:0}</style>");
    let _ = fmt_html!("<script>say(`Hi ${name}`)</script>");
    let _ = fmt_placeholders!("{tip?} {name:json}");
    let _ = fmt_escaped!([Html], r#"<p id="{tip?}">{name:json}"#);
    write_html!("<p>{name}</p>");
}
