//! `fmt_html!`. `places/html_generated.rs` gives its output to a parser.

use std::fmt;

use scraper::{Html, Selector};
use slashfmt::{Markup, fmt_escaped, fmt_html};

const HOSTILE: &str = "\"'></textarea></script><img src=x onerror=m()>&amp;\r";

macro_rules! same {
    ($expected:expr, $($call:tt)*) => { assert_eq!(fmt_html!($($call)*).as_ref(), $expected) };
}

#[test]
fn text_and_harmless_attributes_are_escaped() {
    let name = "<A&B>\"'\r\0";
    let escaped = "&lt;A&amp;B&gt;&quot;&#39;&#13;\u{FFFD}";
    same!(format!("<b title='{escaped}'>{escaped}</b>"), "<b title='{name}'>{name}</b>");
    same!("<i data-n=\"-7\">  1.5&#39;</i>", "<i data-n=\"{}\">{:5.1}{}</i>", -7, 1.52, '\'');
    same!("&lt;".repeat(5000), "{}", "<".repeat(5000));
    same!("<meta name=a content='&lt;'>", "<meta name=a content='{}'>", "<");
    same!("1&lt;3&lt;5&lt;7&lt;9", "{}{a}{}{a}{}{a}{}{a}{}", 1, 3, 5, 7, 9, a = "<");
    for len in 0..80 {
        same!(format!("<p>{}</p>", "&quot;".repeat(len)), "<p>{}</p>", "\"".repeat(len));
    }
    same!("", "");
}

#[test]
fn the_layer_gives_the_same_text_and_still_refuses_nul() {
    for len in [0, 7, 15, 64, 512, 513] {
        let text = "a<é".repeat(len / 4) + &"\"".repeat(len % 4);
        let html = fmt_escaped!([Html], "<b id='{}'>{text}</b>", u64::MAX).unwrap();
        same!(html, "<b id='{}'>{text}</b>", u64::MAX);
        assert_eq!(fmt_escaped!([Html], "{}", text + "\0").unwrap_err().offset(), Some(len));
    }
}

#[test]
fn markup_goes_in_as_it_is_only_in_element_text() {
    struct Lookalike(Markup);
    impl fmt::Display for Lookalike {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            self.0.fmt(f)
        }
    }
    let br = fmt_html!("<br>");
    same!("<br><br><br>", "{br}{}{}", &br, &&br);
    same!(
        "<br><br><br>&lt;",
        "{:...}{:...}{:...}{:...}",
        [&br, &br],
        Some(br.clone()),
        None::<u8>,
        vec!["<"]
    );
    same!("&lt;br&gt; &lt;br&gt;", "{br:5}{}", Lookalike(br.clone()));
    same!("<title>&lt;br&gt;</title><p id='&lt;br&gt;'>", "<title>{br}</title><p id='{br}'>");
    same!("<hr>&lt;hr&gt;", "{1:raw}{1}", "<hr>");
    assert_eq!((String::from(br), Markup::default()), ("<br>".into(), fmt_html!("")));
}

#[test]
fn a_whole_url_is_kept_or_replaced() {
    for kept in
        ["", "/a:b", "a/b:c", "?x:y", "//example.org", "HTTPS://a", "mailto:a@b", "tel:+1", "1:2"]
    {
        same!(format!("<a href='{kept}'>"), "<a href='{kept}'>");
    }
    for url in
        ["javascript:m()", " \x01JaVa\tScRi\npt:m()", "data:text/html,x", "httpx:a", "ftp://a"]
    {
        same!("<a href='about:invalid'>", "<a href='{url}'>");
    }
}

#[test]
fn values_stay_in_their_part_of_a_url() {
    same!("<a href='/a%2Fb?q=..#%26%20'>", "<a href='/{}?q={}#{}'>", "a/b", "..", "& ");
    same!("<a href='/.../a..'>", "<a href='/{}/a{}'>", "...", "..");
    same!("<a href='../x/7'>", "<a href='../{}/{}'>", "x", 7);
    same!("<a href='https://a//b'>", "<a href='https://a/{}/b'>", "");
    same!("<a href='/'>", "<a href='/{}'>", "");
    let invalid = "<a id='/' href='about:invalid'>x";
    same!(invalid, "<a id='/' href='/u/{}/edit?q={}'>x", "..", "a");
    same!(invalid, "<a id='/' href='/u/{1}{1}'>x", ".");
    same!(invalid, "<a id='/' href='/u/.{}?a'>x", "");
    same!(invalid, "<a id='/' href='/u/%{}'>x", "2E");
    same!(invalid, "<a id='/' href='/{}/{}'>x", "", "example.org");
    same!(invalid, "<a id='/' href=' /{1}{1}/{2}'>x", "", 1);
}

#[test]
fn a_script_gets_strings_and_primitives() {
    same!(
        r#"<script>f(1- -2 , true , 0.5 , NaN , -Infinity ,"07","c","\u003c")</script>"#,
        "<script>f(1-{},{},{},{},{},{:02},{},{})</script>",
        -2,
        true,
        0.5,
        f64::NAN,
        f32::NEG_INFINITY,
        7,
        'c',
        "<",
    );
}

fn first(html: &Markup, selector: &str, attribute: Option<&str>) -> String {
    let page = Html::parse_document(html.as_ref());
    assert!(page.select(&Selector::parse("img").unwrap()).next().is_none());
    let element = page.select(&Selector::parse(selector).unwrap()).next().unwrap();
    attribute.map_or_else(|| element.text().collect(), |name| element.attr(name).unwrap().into())
}

#[test]
fn a_leading_line_feed_survives() {
    assert_eq!(first(&fmt_html!("<pre>{}</pre>", "\na"), "pre", None), "\na");
    assert_eq!(first(&fmt_html!("<pre>{}{}</pre>", "", "\na"), "pre", None), "\na");
    assert_eq!(first(&fmt_html!("<pre>\n{}</pre>", "\na"), "pre", None), "\na");
    let two = fmt_html!("<textarea>{}\n</textarea><pre>{}</pre>", "", "\n");
    assert_eq!([first(&two, "textarea", None), first(&two, "pre", None)], ["\n", "\n"]);
}

#[test]
fn following_each_help_is_safe() {
    let name = HOSTILE;
    assert_eq!(first(&fmt_html!("<p title=\"{name}\">"), "p", Some("title")), name);
    assert_eq!(first(&fmt_html!("<p class=\"{name}\">"), "p", Some("class")), name);
    let handler = fmt_html!("<p data-name=\"{name}\" onclick='f(this.dataset.name)'>");
    assert_eq!(first(&handler, "p", Some("data-name")), name);
    assert_eq!(first(&fmt_html!("<p>&lt;{name}&amp;{name}"), "p", None), format!("<{name}&{name}"));
    assert_eq!(first(&fmt_html!("<pre>{name}</pre>"), "pre", None), name);
    assert_eq!(
        first(&fmt_html!("<svg><title>&lt;{name}</title></svg>"), "title", None),
        format!("<{name}")
    );
    let path = std::path::Path::new(name);
    assert_eq!(first(&fmt_html!("<p>{}", path.display()), "p", None), name);
    let json = fmt_escaped!([JsonString], "[{name}]").unwrap();
    assert_eq!(first(&fmt_html!("<p data-u='{json}'>"), "p", Some("data-u")), json);

    let script = first(&fmt_html!("<script>f(\"Hi, \" + {name})</script>"), "script", None);
    let literal = script.strip_prefix("f(\"Hi, \" + ").unwrap().strip_suffix(')').unwrap();
    assert_eq!(serde_json::from_str::<String>(literal).unwrap(), name);

    let page = "javascript://a/../m()";
    let links = fmt_html!(
        "<a href='./{page}'></a><b><a href='https://example.org/{page}'></a></b><iframe src=\"/preview/{page}\"></iframe>"
    );
    let base = url::Url::parse("https://example.org/").unwrap();
    for (selector, name, depth) in [("a", "href", 1), ("b a", "href", 1), ("iframe", "src", 2)] {
        let url = base.join(&first(&links, selector, Some(name))).unwrap();
        assert_eq!((url.origin(), url.path_segments().unwrap().count()), (base.origin(), depth));
    }
}
