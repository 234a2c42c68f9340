//! `UrlComponent`, against the url crate.

use slashfmt::Layer;
use url::Url;

use crate::comparison::Language;
use crate::languages::fill;

pub const URL: Language = Language {
    layer: Layer::UrlComponent,
    outer: &[
        ("https://h.test/", ""),
        ("https://h.test", "/x"),
        ("/", "/x"),
        ("", "/x"),
        ("", ""),
        ("//", "/"),
        ("https:", ""),
        ("https:///", "/"),
        ("db://u:", "@h.test/x"),
        ("file:///", "/x"),
        ("?", ""),
        ("mailto:", "?s=1"),
        ("", "://h.test"),
        ("./", "#top"),
        ("db:/", "/x"),
    ],
    inner: &[
        ("a/", "/b"),
        ("/", "/"),
        ("", "?q=1"),
        ("?q=", "&r=1"),
        ("#", ""),
        ("a-", ".txt"),
        (".", ""),
        ("", "."),
    ],
    noise: &["/", ".", "%2e", "%2E", "%", "%4", "§", "§", ":", "@", "\\", "\t", " ", "%20", "a"],
    hostile: &["", ".", "..", "41/../?#@:\\ é%2e"],
    observe: |sources| sources.iter().map(|source| parse(source)).collect(),
};

fn parse(source: &str) -> Option<String> {
    let url = Url::parse("https://base.test/one/two/").unwrap().join(source).ok()?;
    let decode = |text: &str| {
        let pair = format!("={}", text.replace('&', "%26"));
        url::form_urlencoded::parse(pair.as_bytes()).next().unwrap().1.into_owned()
    };
    let path: Vec<String> = url.path().split('/').map(decode).collect();
    let [password, query, fragment] =
        [url.password(), url.query(), url.fragment()].map(|part| decode(part.unwrap_or("")));
    let (scheme, user, host) = (url.scheme(), decode(url.username()), url.host_str().unwrap_or(""));
    Some(format!("{scheme} {user}:{password} {host} {} ?{query} #{fragment}", path.join("|")))
}

#[test]
fn verdicts() {
    URL.assert_safe(&[
        "§",
        "https://h.test/a-§/§.txt?q=§&§=1#§",
        "/a/§?b=/§/",
        "/§",
        "a=§&b=1:§",
        "//h.test/x/§",
        "db://§:§@h.test/§",
        "mailto:§?subject=§",
        "./§:x",
        "/a/%20§\n",
        "?a=.§",
    ]);
    URL.assert_refused(&[
        ("scheme", &["§://h.test", "java§:x", "§:§"]),
        (
            "host",
            &[
                "https://§/",
                "https://h.test§",
                "https://h.test:§/",
                "//§",
                "///§",
                "HTTPS:§",
                "https:///§",
                "db://u@§",
                "localhost:§",
            ],
        ),
        ("decoded", &["javascript:f('§')", "data:text/html,a?§", "javascript://a/§"]),
        ("`%`", &["/a%§", "?a=%4§"]),
        ("white space", &[" //§", "/\t/§", "/\\§", "GET /a/§ HTTP/1.1"]),
    ]);
    URL.assert_guarded(&[
        ("/§/x", &["a"], &[""]),
        ("/users/§/delete", &["7"], &[""]),
        ("https://h.test/§/", &["a"], &[""]),
        ("/a/§§/b", &["", "a"], &["", ""]),
        ("/a/../§/x", &["a"], &[""]),
        ("§/§/x", &["a", "b"], &["a", ""]),
        ("/a/§.§", &["", "txt"], &["", ""]),
        ("/a/§.§/.§", &["a", "", "b"], &["a", "", ""]),
        ("/a/%2E§.?q", &["a"], &[""]),
        ("file:///§/x", &["a"], &[""]),
        ("file:////§/x", &["a"], &[""]),
    ]);
    URL.assert_no_panic();
}

#[test]
fn dots_are_data_only_after_the_path() {
    let fill = |code| fill(&[Layer::UrlComponent], code, &[".."]).ok();
    assert_eq!(fill("/a?q=§#§").unwrap(), "/a?q=..#..");
    assert_eq!(fill("/a/§?q=1"), None);
}

#[test]
fn a_trusted_value_may_choose_the_scheme_or_host() {
    let fill = |code: &str, value: &str| fill(&[Layer::UrlComponent], code, &[value]).ok();
    assert_eq!(fill("https://‡/a", "h.test/@x").unwrap(), "https://h.test%2F%40x/a");
    assert_eq!(fill("‡://h.test/", "wss").unwrap(), "wss://h.test/");
    assert_eq!(fill("‡://§/", "wss"), None);
    assert_eq!(fill("/a%‡", "41"), None);
}

#[test]
fn values_stay_data() {
    URL.compare(1000);
}
