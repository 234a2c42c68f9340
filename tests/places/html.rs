//! The guards of HTML, and the contexts of `fmt_html!`.

use slashfmt::Layer::{self, Html, JavaScriptString, JsonString, UrlComponent};
use slashfmt_core::html::HtmlContext;
use slashfmt_core::syntax::{Compiled, Slot};
use slashfmt_places::{Hole, HtmlRefusal, HtmlToken, Outline, html_contexts, html_tokens};

use crate::support::{Judged, fill, verdicts};

/// The text and slots of `code`, whose placeholders all take the first argument.
pub fn compile(code: &str) -> (String, Vec<Slot>) {
    let mut slots: Vec<Slot> = code.split('§').map(|text| (text.len() as u32, 0)).collect();
    slots.pop();
    (code.replace('§', ""), slots)
}

pub fn contexts(code: &str) -> Result<Vec<HtmlContext>, HtmlRefusal> {
    let (text, slots) = compile(code);
    let mut contexts = vec![Ok(HtmlContext::Raw); slots.len()];
    let outline =
        Outline { template: Compiled { text: &text, slots: &slots }, holes: &[Hole::value(&[])] };
    html_contexts(&outline, &mut contexts).and(contexts.into_iter().collect())
}

#[test]
fn text_and_ordinary_attributes_are_safe() {
    for code in [
        "<a title='§'>$§</a>",
        "a < § <3 §",
        "<title><b>§</title><textarea>§</textarea>",
        "<a href='/u/§?q=§' unknown=\"§\"><img src='data:image/png;base64,§'>",
        "<!DOCTYPE html><!-- <a ' --><!-->§<!--->§<!-- --!>§",
        "<script>'</scrip>'</SCRIPT >§<style>a > b {}</style/>§",
        "<script><!-- <script></script> --></script>§",
        "<svg><title>§</title><![CDATA[ a ]]><path d='§'/></svg><title><a href='§'></title>",
        "<noscript><img alt='§'></noscript>§",
    ] {
        assert!(verdicts(&[Html], code).iter().all(|verdict| *verdict == Judged::Safe), "{code}");
    }
}

#[track_caller]
fn guarded(layers: &[Layer], code: &str, accepted: &[&str], refused: &[&str]) {
    for (values, is_accepted) in [(accepted, true), (refused, false)] {
        for value in values {
            let result = fill(layers, code, &value.split('|').collect::<Vec<_>>());
            assert_eq!(result.is_ok(), is_accepted, "{code} with {value:?}: {result:?}");
        }
    }
}

/// A `|` separates the values of several placeholders.
#[test]
fn each_guard_takes_ordinary_values_only() {
    let html = |code, accepted, refused| guarded(&[Html], code, accepted, refused);
    html("<td colspan=§ id=a>", &["2", "a'b"], &["2 onclick=m()", ""]);
    html("<h§>x", &["1", "r"], &["1 onclick=m()", "7"]);
    html("<§>x</§>", &["td", "my-card"], &["script", "SVG", "", "!--"]);
    html("<§§e>", &["ta|bl"], &["sty|l", "tit|l"]);
    html("<input §>", &["", "checked disabled"], &["onclick", "a=b"]);
    html("<a §§='x'>", &["data-|id"], &["o|nclick", "|", "hr|ef"]);
    html(
        "<a href=\"§\">",
        &["https://a/?b&c", "", "sms:1", "data:image/png;base64,A"],
        &[" JavaScript:m()", "java\tscript:", "data:text/html,a", "data:image/svg+xml,a"],
    );
    html(
        "<a href='§§'>",
        &["/a|javascript:"],
        &["java|script:m()", "|javascript:", " | javascript:"],
    );
    html("<a href='§ §'>", &["a|javascript:"], &["|javascript:"]);
    html("<a href='§://§'>", &["https|a"], &["javascript|%0Am()"]);
    html("<a href='java§'>", &["doc"], &["script:m()"]);
    html("<a href=§>", &["/a"], &["javascript:m()", "a b"]);
    html("<a href='data:§;base64,§'>", &["image/png|A"], &["text/html|A"]);
    html("<a href=\"javascript:f('§')\">", &["Ana"], &["%27);m(%27"]);
    html("<a onclick=\"f('§')\">", &["Ana Smith", "a@b.c/(d)"], &["');m();('", "\\"]);
    html("<a onclick='f(§)'>", &["-1.5", "true"], &["m()", "name", ""]);
    html("<script>a = \"§\", b = §</script>", &["Zoë!|3"], &["\\|3", "a|m()"]);
    html("<script><!--<script></script>§</script>", &["a"], &["m()"]);
    html("<title></§>", &["1"], &["title"]);
    html("<p style='color: §'>", &["#fff", "rgb(1, 2, 3)"], &["red; top: 0", "url(a)"]);
    html("<iframe srcdoc='§'>", &["Hello, you!"], &["<script>m()</script>"]);
    html("<!-- § --><!-- §>", &["--|a"], &["a|--", "a|"]);
    html("<svg><title><a href='§'>", &["a"], &["javascript:m()"]);
    html("<svg><title><b></title><a href='java§:§'>", &["doc|a"], &["script|a"]);
    html("<svg><title><b></title><h§ on§=a>", &["1|1"], &["r|1", "1|click"]);
    guarded(&[Html, UrlComponent], "<a href='§:m()'>", &["a:b"], &["javascript"]);
    guarded(&[Html, UrlComponent], "<a href='§'>", &["javascript:m()"], &[]);
}

#[test]
fn json_in_a_page_is_guarded() {
    let json = |code, accepted, refused| guarded(&[JsonString], code, accepted, refused);
    json("<script>var u = §;</script>", &["Ana \"B\"", "<b>'</b>"], &["</ScRiPt>", "<!--"]);
    json("<div data-u='§'></div>", &["R&D \"<\""], &["' onclick='m()", "&quot;"]);
    json("<div title=§></div>", &["a b"], &["\" onclick=m() "]);
    json("<script>u = JSON.parse('§')</script>", &["a b"], &["'+m()+'"]);
    json("<pre>§</pre>", &["a"], &["<img>"]);
    json("<14>[§]", &["<img>"], &[]);
    json("[\"<script>\", §]", &["</script>"], &[]);
    let script = "<p>It's</p><script>f(§, '§')</script><a onclick='f(§)' title=\"§\">";
    assert_eq!(
        verdicts(&[JavaScriptString], script),
        [Judged::Safe, Judged::Refused, Judged::Safe, Judged::Refused]
    );
}

#[test]
fn contexts_fit_in_a_byte() {
    use HtmlContext::*;
    let code = "§<a id='§' href=\"/§?§\" cite='./§' src='§'><pre>§<textarea>§</textarea><script>f(§)</script>";
    let found = contexts(code).unwrap();
    assert_eq!(
        found,
        [Text, Escaped, Path, Query, SingleQuotedPath, Url, FirstText, FirstEscaped, Script]
    );
    for context in found.into_iter().chain([Raw]) {
        assert_eq!(HtmlContext::from_byte(context as u8), Some(context));
    }
    assert_eq!(HtmlContext::from_byte(10), None);
}

#[test]
fn no_value_reaches_a_scheme_a_host_or_code() {
    for url in [
        "§/a",
        " §",
        "§§",
        "a§:b",
        "//§",
        "/\\§",
        "/\t/§",
        "https:§",
        "https://a§",
        "https://a:§/",
        "app://§",
        "javascript:§",
        "&#106;§",
        "data:text/html,§",
    ] {
        assert!(contexts(&format!("<a href='{url}'>")).is_err(), "{url}");
    }
    for code in [
        "<base href='§'>",
        "<link href='§' rel=stylesheet>",
        "<meta http-equiv=refresh content='§'>",
        "<script type='§'></script>",
        "<p data-hx-on:click='§'>",
        "<svg><script>f(§)</script></svg>",
    ] {
        assert!(contexts(code).is_err(), "{code}");
    }
}

#[test]
fn tags_are_listed_in_order() {
    use HtmlToken::*;
    let (text, slots) = compile("<A href='/§x' b c=d>§</a><!-- <i> --><br/><title><b></title >");
    let mut tokens = Vec::new();
    html_tokens(&Compiled { text: &text, slots: &slots }, |token| tokens.push(token));
    let expected = [
        Start("A"),
        Attribute("href"),
        Value("/x"),
        Attribute("b"),
        Attribute("c"),
        Value("d"),
        End("a"),
        Start("br"),
        SelfClosing,
        Start("title"),
        End("title"),
    ];
    assert_eq!(tokens, expected);
}

/// A catalog's checks compare these with the source's, so that a translation brings no code.
#[test]
fn code_is_told_from_text() {
    use HtmlToken::*;
    let page = "<a onclick='f()' href='javascript:g()' title=t></a><title>a</title>\
        <script>h()</script><style>p {}</style>";
    let (text, slots) = compile(page);
    let mut tokens = Vec::new();
    html_tokens(&Compiled { text: &text, slots: &slots }, |token| tokens.push(token));
    tokens.retain(|token| matches!(token, Value(_) | Code(_) | Program(_)));
    let expected =
        [Code("f()"), Code("javascript:g()"), Value("t"), Program("h()"), Program("p {}")];
    assert_eq!(tokens, expected);
}
