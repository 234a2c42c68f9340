use slashfmt::{fmt_html, write_escaped, write_html};

struct Secret;

fn main() {
    let (name, mut text) = (String::from("a"), String::new());
    let _ = fmt_html!(r#"<button disabled="{name}">"#);
    let _ = fmt_html!(r#"<p title="{name?}">"#);
    let _ = fmt_html!("<script>say({:json})</script>", Secret);
    write_html!(text, "<p>");
    let rows = name.chars();
    let _ = write_escaped!(text, [Html], "{rows...}");
    let _ = fmt_html!("{rows...}{rows...}");
}
