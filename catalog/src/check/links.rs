//! Which sites the links of an HTML message lead to. A translator may choose another page, but
//! another site is worth a look.

use slashfmt_core::syntax::Compiled;
use slashfmt_places::{HtmlToken, html_tokens};

/// The attributes whose URL a reader follows, sends a form to, or loads.
const LINKS: [&str; 7] = ["action", "cite", "data", "formaction", "href", "poster", "src"];

/// The scheme and host of each link in `page` that is not relative.
pub(super) fn sites(page: &Compiled<'_>) -> Vec<String> {
    let (mut sites, mut is_link) = (Vec::new(), false);
    html_tokens(page, |token| match token {
        HtmlToken::Attribute(name) => {
            is_link = LINKS.iter().any(|it| it.eq_ignore_ascii_case(name))
        }
        HtmlToken::Value(url) if is_link => sites.extend(site(url)),
        _ => {}
    });
    sites
}

/// As in a browser, blanks count for nothing, and a backslash is a slash. A character reference could
/// hide a colon or a slash, so a URL that starts with one is its own site.
fn site(url: &str) -> Option<String> {
    let url = url.replace(|c: char| c <= ' ', "").replace('\\', "/").to_lowercase();
    let host = match url.split_at(url.find([':', '/', '?', '#', '&'])?) {
        ("", rest) if rest.starts_with("//") || rest.starts_with("/&") => rest,
        (_, rest) => rest.strip_prefix([':', '&'])?,
    };
    let host = host.trim_start_matches('/');
    let path = host.find(['/', '?', '#']).map_or("", |end| &host[end..]);
    Some(url[..url.len() - path.len()].to_owned())
}
