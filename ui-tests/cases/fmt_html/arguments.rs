use slashfmt::fmt_html;

const HANDLER: &str = "<a onclick='{1}'>";

fn main() {
    let (x, list) = ("a", ["a"]);
    let _ = fmt_html!();
    let _ = fmt_html!("{x:path}");
    let _ = fmt_html!("<p title='{x:raw}'>");
    let _ = fmt_html!("<a href='/{list...}'>");
    let _ = fmt_html!("{list}");
    let _ = fmt_html!("{x...}");
    let _ = fmt_html!(HANDLER, x);
}
