use slashfmt::fmt_escaped;

fn main() {
    let _ = fmt_escaped!([UrlComponent], "{1}://example.org/", "a");
    let _ = fmt_escaped!([UrlComponent], "https://example.org{1}", "a");
    let _ = fmt_escaped!([UrlComponent], "javascript:f('{1}')", "a");
    let _ = fmt_escaped!([UrlComponent], "/sale?off=5%{1}", "a");
    let _ = fmt_escaped!([UrlComponent], "/my files/{1}", "a");
    let _ = fmt_escaped!([UrlComponent], "/{1}/profile", "");
    let _ = fmt_escaped!([UrlComponent], "/users/{1}/delete", "");
}
