use slashfmt::fmt_escaped;

fn main() {
    let _ = fmt_escaped!([Html], "<a href='{}'>", "javascript:m()");
    let _ = fmt_escaped!([Html], "<td colspan={}>", "2 onclick=m()");
    let _ = fmt_escaped!([Html], "<{}>", "script");
    let _ = fmt_escaped!([Html], "<input {:...}>", ["checked"]);
    let _ = fmt_escaped!([JsonString], "<script>f({})</script>", "</script>");
    let _ = fmt_escaped!([JavaScriptString], "<a onclick=\"f({})\">", "a");
}
