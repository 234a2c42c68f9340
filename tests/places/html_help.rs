//! Follows the help of HTML's guards.

use scraper::{Html as Page, Selector};
use slashfmt::Layer::{self, *};
use slashfmt::{fmt_escaped, fmt_html};
use slashfmt_places::Hole;

use crate::scripts::assert_help;
use crate::support::{fill, places};

/// Asserts that `rule` refuses `value` in the last place of `code`, with a help that holds `help`.
#[track_caller]
fn assert_rule(rule: &str, layers: &[Layer], code: &str, value: &str, help: &str) {
    let guard = places(&[Hole::value(layers)], code).pop().unwrap().guard();
    assert_eq!(guard.map(|guard| guard.rule.name), Some(rule), "{code}");
    assert_help(layers, code, value, help);
}

/// Each element's name with those of its attributes, and all text and values, as a parser reads them.
fn parsed(page: &str) -> (String, String) {
    let page = Page::parse_fragment(page);
    let (mut names, mut data) = (Vec::new(), page.root_element().text().collect::<String>());
    for element in page.select(&Selector::parse("html *").unwrap()) {
        names.push(element.value().name());
        for (name, value) in element.value().attrs() {
            names.push(name);
            data.push_str(value);
        }
    }
    (names.join(" "), data)
}

#[test]
fn a_page_that_a_help_asks_for_takes_a_hostile_value() {
    let v = "javascript:m()//\"' onclick=m() --></script><img src=x onerror=m()>--";
    let json = fmt_escaped!([JsonString], "[{v}]").unwrap();
    let filled = |layer: Layer, code: &str| fill(&[layer], code, &[v]).unwrap();
    let in_data = || String::from(fmt_html!("<p data-v='{v}'>"));
    // The rule, its layer and template, words of its help, the new page, its names and its data.
    #[rustfmt::skip]
    let rows: [(&str, Layer, &str, &str, String, &str, &str); 11] = [
        ("HTML_TAG_NAME", Html, "<§>", "each element", fmt_html!("<b>{v}</b>").into(), "b", v),
        ("HTML_ATTRIBUTE_NAME", Html, "<p §>", "each attribute", fmt_html!("<p id='{v}'>").into(), "p id", v),
        ("HTML_URL", Html, "<a href='§'>", "replaces", fmt_html!("<a href='{v}'>").into(), "a href", "about:invalid"),
        ("HTML_UNQUOTED", Html, "<p id=§>", "in quotes", filled(Html, "<p id='§'>"), "p id", v),
        ("HTML_COMMENT", Html, "<!-- §> --><p>", "a space", filled(Html, "<!-- § > --><p>"), "p", ""),
        ("HTML_NUMBER", Html, "<p onclick='f(§)'>", "`data-`", in_data(), "p data-v", v),
        ("HTML_STRING", Html, "<p onclick=\"f('§')\">", "`data-`", in_data(), "p data-v", v),
        ("HTML_WORDS", Html, "<a href='javascript:§'>", "`data-`", in_data(), "p data-v", v),
        ("HTML_STYLE", Html, "<p style='top: §'>", "`class`", fmt_html!("<p class='{v}'>").into(), "p class", v),
        ("HTML_UNKNOWN", Html, "<svg><title><b></title>§", "what to change", fmt_html!("<svg><title>&lt;b></title></svg>{v}").into(), "svg title", &format!("<b>{v}")),
        ("HTML_JSON_IN_MARKUP", JsonString, "<p data-v='[§]'>", "call of its own", fmt_html!("<p data-v='{json}'>").into(), "p data-v", &json),
    ];
    for (rule, layer, code, help, page, names, data) in rows {
        assert_rule(rule, &[layer], code, v, help);
        assert_eq!(parsed(&page), (names.to_owned(), data.to_owned()), "{rule}");
    }

    assert_rule(
        "HTML_JSON_IN_SCRIPT",
        &[JsonString],
        "<script>f(§)</script>",
        v,
        "`JavaScriptString`",
    );
    assert_help(&[JavaScriptString], "<p onclick=\"f(§)\">", v, "in single quotes");
    for (page, expected) in [
        (filled(JavaScriptString, "<script>f(§)</script>"), "script"),
        (fmt_html!("<script>f({v})</script>").into(), "script"),
        (filled(JavaScriptString, "<p onclick='f(§)'>"), "p onclick"),
        (filled(JavaScriptString, "<p data-v='f(§)'>"), "p data-v"),
    ] {
        let (names, code) = parsed(&page);
        let literal = code.strip_prefix("f(").unwrap().strip_suffix(')').unwrap();
        assert_eq!((&*names, &*serde_json::from_str::<String>(literal).unwrap()), (expected, v));
    }
}
