//! `fmt_html!`. `places/html_generated.rs` gives its output to a parser.

use std::fmt;

use scraper::{Html, Selector};
use serde_json::json;
use slashfmt::{Markup, fmt_escaped, fmt_html, write_html};

const HOSTILE: &str = "\"'></textarea></script><img src=x onerror=m()>&amp;\r";

/// Both macros give this, and `write_html!` leaves what came before alone.
macro_rules! same {
    ($expected:expr, $($call:tt)*) => {{
        assert_eq!(fmt_html!($($call)*).as_ref(), $expected);
        let mut page = fmt_html!("<i a='/' b=\"/\">-");
        write_html!(page, $($call)*);
        assert_eq!(page.as_ref(), format!("<i a='/' b=\"/\">-{}", $expected));
    }};
}

macro_rules! alike {
    ($expected:expr, $($call:tt)*) => {
        assert_eq!(Html::parse_fragment(fmt_html!($($call)*).as_ref()).html(), Html::parse_fragment($expected).html())
    };
}

/// The pages are model-written.
#[test]
#[rustfmt::skip]
fn everyday_snippets() {
    alike!("<button>x</button>", r#"<button disabled="{off}">x</button>"#, off = false);
    alike!(r#"<input type="checkbox" checked>"#, r#"<input type="checkbox" checked="{on}">"#, on = true);
    alike!("<a>x</a>", r#"<a title="{tip?}">x</a>"#, tip = None::<&str>);
    alike!(r#"<a class="btn active">x</a>"#, r#"<a class="{names...}">x</a>"#, names = ["btn", "active"]);
    alike!(r#"<div style="width: 42%"></div>"#, r#"<div style="width: {share}%"></div>"#, share = 42_u8);
    alike!(r#"<div style="color: unset"></div>"#, r#"<div style="color: {c}"></div>"#, c = "red; top: 0");
    alike!(r#"<a href="/example.org">x</a>"#, r#"<a href="{base}/{id}">x</a>"#, base = "/", id = "example.org");
    alike!(r#"<button onclick="remove(7)">x</button>"#, r#"<button onclick="remove({id})">x</button>"#, id = 7);
    alike!(r#"<button hx-delete="/orders/a%2Fb%3Fc">x</button>"#, r#"<button hx-delete="/orders/{id}">x</button>"#, id = "a/b?c");
    alike!(r#"<input data-hx-get="/s?q=a%26admin%3D1">"#, r#"<input data-hx-get="/s?q={q}">"#, q = "a&admin=1");
    alike!(r#"<p hx-vals="{&quot;a&quot;:&quot;&#39;&quot;}"></p>"#, r#"<p hx-vals="{v:json}"></p>"#, v = serde_json::json!({"a": "'"}));
    alike!(r#"<img data-src="about:invalid">"#, r#"<img data-src="{u}">"#, u = "javascript:m()");
    alike!(r#"<script type="application/ld+json">{"a":1}</script>"#, r#"<script type="application/ld+json">{v:json}</script>"#, v = serde_json::json!({"a": 1}));
    alike!(r#"<script src="/app.js?v=1%202"></script>"#, r#"<script src="/app.js?v={v}"></script>"#, v = "1 2");
    alike!(r#"<a href="notes://page/12">x</a>"#, r#"<a href="{u:trusted}">x</a>"#, u = "notes://page/12");
    alike!(r#"<a href="https://example.org/orders/7">x</a>"#, r#"<a href="{base}/orders/{id}">x</a>"#, base = "https://example.org", id = 7);
    alike!(r#"<a href="about:invalid">x</a>"#, r#"<a href="/users/{id}/delete">x</a>"#, id = "");
    alike!(r#"<a href="mailto:desk@example.org">x</a>"#, r#"<a href="mailto:{to}">x</a>"#, to = "desk@example.org");
    alike!(r#"<img src="data:image/png;base64,AAAA">"#, r#"<img src="{u}">"#, u = "data:image/png;base64,AAAA");
    alike!(r#"<img srcset="/s.webp 320w, /l.webp 960w">"#, r#"<img srcset="{u}">"#, u = "/s.webp 320w, /l.webp 960w");
    alike!(r#"<link href="/a" rel="canonical">"#, r#"<link href="{u}" rel="canonical">"#, u = "/a");
    alike!(r##"<svg><rect fill="#f00"/></svg>"##, r#"<svg><rect fill="{c}"/></svg>"#, c = "#f00");
    alike!(r#"<sl-badge variant="a&quot;b">x</sl-badge>"#, r#"<sl-badge variant="{v}">x</sl-badge>"#, v = "a\"b");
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
    same!("<br><br>", "{}{}", std::sync::Arc::new(br.clone()), &Box::new(br.clone()));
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
    same!("<a href='/'>", "<a href='/{}'>", "");
    let invalid = "<a id='/' href='about:invalid'>x";
    same!(invalid, "<a id='/' href='/u/{}/edit?q={}'>x", "..", "a");
    same!(invalid, "<a id='/' href='/u/{1}{1}'>x", ".");
    same!(invalid, "<a id='/' href='https://a/{}/b'>x", "");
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

#[test]
fn an_attribute_may_be_left_out() {
    for on in [false, true] {
        let (flag, tip) = (if on { " checked" } else { "" }, on.then_some("<"));
        let title = if on { " title='&lt;'" } else { "" };
        same!(
            format!("<a{flag}{title} id=a{flag}>"),
            "<a checked=\"{on}\" title='{tip?}' id=a checked = {}>",
            &&on
        );
        same!(format!("<a b=c {}/>", flag.trim()), "<a b=c checked='{on}'/>");
    }
    let (url, size, off) = (Some("javascript:m()"), &Some(1.25), None::<u8>);
    same!("<a href='about:invalid' id='1.2'>", "<a href='{url?}' id='{size?:.1}' titel='{off?}'>");
    same!(
        "<a href='javascript:m()' titel=1.25 x-data='&quot;a&quot;'>",
        "<a href='{url?:trusted}' titel={size?} x-data='{a?:json}'>",
        a = Some('a')
    );
}

#[test]
fn lists_are_joined_by_spaces_only_in_attributes() {
    let names = ["a", "<"];
    same!(
        "<p class='a &lt; b'>a&lt;<title>a&lt;</title>",
        "<p class='{names...} b'>{names...}<title>{names...}</title>"
    );
    assert_eq!(
        fmt_escaped!([Html], "<p class='{names...}'>{names...}").unwrap(),
        "<p class='a &lt;'>a&lt;"
    );
    same!(
        "<p id='1 2'><b>a</b><b>&lt;</b>",
        "<p id='{:...}'>{:...}",
        1..3,
        names.iter().map(|name| fmt_html!("<b>{name}</b>"))
    );
}

#[test]
fn markup_is_collected_and_appended_to() {
    fn item(out: &mut Markup, number: u64) {
        write_html!(out, "<li>{number}");
    }
    let (mut list, mut expected) = (Markup::with_capacity(3), String::new());
    for number in (0..2000).chain([u64::MAX, 10_u64.pow(16) - 1]) {
        item(&mut list, number);
        expected += &format!("<li>{number}");
    }
    write_html!(&mut list, "{}{}", -7, "\"".repeat(600));
    assert_eq!(list.as_ref(), expected + "-7" + &"&quot;".repeat(600));

    let mut rows: Markup = (1..3).map(|number| fmt_html!("<td>{number}")).collect();
    rows.extend([fmt_html!("<td>")]);
    assert_eq!(rows.as_ref(), "<td>1<td>2<td>");
}

#[test]
fn a_panic_leaves_no_half_of_a_tag() {
    let (mut page, keys) = (fmt_html!("<p>"), std::collections::BTreeMap::from([([1], 2)]));
    let broken = fmt::from_fn(|_| Err(fmt::Error));
    let mut page_ref = std::panic::AssertUnwindSafe(&mut page);
    assert!(std::panic::catch_unwind(move || write_html!(page_ref, "<a id='{broken}'>")).is_err());
    assert_eq!(page.as_ref(), "<p>");
    assert!(std::panic::catch_unwind(|| fmt_html!("<p id='{keys:json}'>")).is_err());
}

#[test]
fn the_start_of_a_url_keeps_the_host_to_itself() {
    for (base, start) in [
        ("https://a/b//", "https://a/b"),
        ("", ""),
        ("/\\ \t", ""),
        ("a:b/c", "!"),
        ("https://", "!"),
        ("javascript:m()", "!"),
    ] {
        let url = if start == "!" { "about:invalid".into() } else { format!("{start}/b") };
        same!(format!("<a href='{url}'>"), "<a href='{base}/{}'>", "b");
    }
    same!(
        "<a href='about:invalid'><a href='/a/?b'>",
        "<a href='{}?b'><a href='{}?b'>",
        "javascript:m()",
        "/a/"
    );
    same!(
        "<a href='/a.b'><a href='app://a.b'>",
        "<a href='{:trusted}/{id}'><a href='{:trusted}/{id}'>",
        "/",
        "app:/",
        id = "a.b"
    );
    for label in ["", "a.b", "a/", "-a", "a@", &"a".repeat(64)] {
        same!("<a href=\"about:invalid\">", "<a href=\"https://{label}.example.org/{label}\">");
    }
    same!("<a href='//a-1.b:80'>", "<a href='//{}.b:{}'>", "a-1", 80);
    same!(
        "<a href='mailto:a%2Bb@c%3Fcc'><a href='tel:+1%202'>",
        "<a href='mailto:{}'><a href='tel:{}'>",
        "a+b@c?cc",
        "+1 2"
    );
}

#[test]
fn images_may_be_data_and_a_srcset_is_checked_url_by_url() {
    for (url, is_kept) in [
        ("data:image/webp,A", true),
        ("DATA:image/JPEG;base64,A", true),
        ("data:image/svg+xml,A", false),
        ("data:image/gif", false),
    ] {
        let kept = if is_kept { url } else { "about:invalid" };
        same!(
            format!("<img src='{kept}'><a href='about:invalid'>"),
            "<img src='{url}'><a href='{url}'>"
        );
    }
    same!(
        "<img srcset='a,b 1x (,c),about:invalid 2x'>",
        "<img srcset='{}'>",
        "a,b 1x (,c),javascript:m() 2x"
    );
    same!(
        "<img srcset='a%20b%2C 1x, about:invalid 2x'>",
        "<img srcset='{} 1x, {} 2x'>",
        "a b,",
        ""
    );
    same!("<img srcset='//c/a%2C%20b 320w'>", "<img srcset='{}/{} {}w'>", "//c/", "a, b", 320);
    same!(
        "<img srcset='/a,/b 1x'><img srcset='about:invalid'>",
        "<img srcset='/a,{1}/b 1x'><img srcset='/a,{1} 2x'>",
        ""
    );
    same!("<img srcset='about:invalid'>", "<img srcset='/b/{}, /a 2x'>", "..");
    same!("<img srcset='about:invalid'>", "<img srcset='/a 1x, /b/{} 2x'>", "..");
}

#[test]
fn a_style_gets_one_word() {
    for (value, word) in [
        ("red", "red"),
        ("#A0f", "#A0f"),
        ("-1.5em", "-1.5em"),
        ("#ggg", "unset"),
        ("", "unset"),
        ("a b", "unset"),
        ("url(a)", "unset"),
    ] {
        same!(
            format!("<p style='top: {word}'><style>p {{top: {word}}}</style>"),
            "<p style='top: {value}'><style>p \\{top: {value}\\}</style>"
        );
    }
    same!(
        "<p style='width: 0.3%;--a1:url(/2.5)'>",
        "<p style='width: {:.1}%;--a{}:url(/{:5})'>",
        0.26,
        1,
        2.5
    );
    same!(
        "<style>(a<b)<\\/style>< /style></style>",
        "<style>{:trusted}/style></style>",
        "(a<b)</style><"
    );
    for (value, is_kept) in [
        ("rgb(1, 2, 3)", true),
        ("url(#a) red", true),
        ("url(//a/b#c)", false),
        ("u\\72l(a)", false),
        ("image-set(a)", false),
    ] {
        same!(
            format!("<a fill='{}'>", if is_kept { value } else { "unset" }),
            "<a fill='{value}'>"
        );
    }
}

#[test]
fn a_heading_takes_the_nearest_level() {
    for (level, digit) in [(-1, 1), (0, 1), (1, 1), (3, 3), (6, 6), (7, 6), (20, 6)] {
        same!(format!("<h{digit}></h{digit}>"), "<h{level}></h{level:03}>");
    }
}

#[test]
fn a_question_for_htmx_is_never_code() {
    same!(
        "<p hx-confirm=' js:m()'><p hx-confirm='JS: ok?'>",
        "<p hx-confirm='{}{}'><p hx-confirm='{}?'>",
        "j",
        "s:m()",
        "JS: ok"
    );
}

#[test]
fn json_ends_neither_a_script_nor_an_attribute() {
    let data = json!({"__proto__": "</script>&\u{2028}'$a@b({{", "n": 9_007_199_254_740_993_u64});
    for (page, selector, attribute) in [
        (fmt_html!("<script type='application/json'>{data:json}</script>"), "script", None),
        (fmt_html!("<p hx-vals='{data:json}'>"), "p", Some("hx-vals")),
        (fmt_html!("<p data-a=\"{data:json}\">"), "p", Some("data-a")),
        (fmt_html!("<p>{data:json}"), "p", None),
    ] {
        assert_eq!(
            serde_json::from_str::<serde_json::Value>(&first(&page, selector, attribute)).unwrap(),
            data
        );
    }
    let code =
        r#"f({["__proto__"]:"</script>&\u2028'\u0024a\u0040b({\u007b","n":9007199254740993})"#;
    assert_eq!(first(&fmt_html!("<p @click='f({data:json})'>"), "p", Some("@click")), code);
    same!(
        "<p onclick='location = &quot;/a/+m()&quot;'>",
        "<p onclick='location = {:trusted}'>",
        "/a/+m()"
    );
    same!("<script>a< null,1- -1</script>", "<script>a<{:json},1-{:json}</script>", f64::NAN, -1);
}

#[test]
fn no_number_loses_a_digit() {
    let (exact, rounded) = ((1_i64 << 53) - 1, -(1_i128 << 53));
    same!(
        r#"<script>f( 9007199254740991 ,"-9007199254740992")</script>"#,
        "<script>f({exact},{rounded})</script>"
    );
    same!(
        "<p onclick='f(1- -2,true,&quot;-9007199254740992&quot;,Infinity)'>",
        "<p onclick='f(1-{},{},{rounded},{})'>",
        -2,
        true,
        f64::INFINITY
    );
    same!(
        "<script type='application/json'>[ null ]</script><p hx-vals='[null]'>",
        "<script type='application/json'>[{}]</script><p hx-vals='[{}]'>",
        f32::NAN,
        f64::INFINITY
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
