//! Follows each help of the judge of HTML and of its guards, and gives the result a hostile value.

use scraper::{Html as Tree, Selector};
use slashfmt::Layer::{self, *};
use slashfmt::{fmt_escaped, fmt_html};

use crate::pages::Page;
use crate::support::fill;

const V: &str = "javascript:m()//\"' onclick=m() --></script></style><img src=x onerror=m()>--";

/// Each element's name with those of its attributes, and all text and values, as a parser reads them.
fn parsed(page: &str) -> (String, String) {
    let page = Tree::parse_fragment(page);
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

/// The report, words of its help, the page after following it, its names, and a part of its data.
type Row = (String, &'static str, String, &'static str, String);

fn row(
    report: String,
    help: &'static str,
    page: impl Into<String>,
    names: &'static str,
    data: &str,
) -> Row {
    (report, help, page.into(), names, data.into())
}

fn refusal(code: &str) -> String {
    let refusal = Page::of_strings(code).err().expect(code);
    format!("{}\nhelp: {}", refusal.summary(), refusal.help())
}

fn by_layer(layers: &[Layer], code: &str, value: &str) -> String {
    format!("{:#}", fill(layers, code, &[value]).expect_err(code))
}

/// What the compiler says of `summary` in `ui-tests/cases/fmt_html/forms.rs`.
fn pinned(summary: &str) -> String {
    let errors = include_str!("../../ui-tests/cases/fmt_html/forms.stderr");
    errors.split("error").find(|error| error.contains(summary)).expect(summary).into()
}

#[rustfmt::skip]
fn rows() -> Vec<Row> {
    let (v, some, yes) = (V, Some(V), true);
    let (json, encoded) = (serde_json::to_string(V).unwrap(), fmt_escaped!([UrlComponent], "{v}").unwrap());
    let in_script = json.replace('<', "\\u003c").replace('>', "\\u003e");
    let literal = fill(&[JavaScriptString], "f(§)", &[v]).unwrap();
    let in_data = || fmt_html!("<p data-value=\"{v}\">");
    let layered = |layers: &[Layer], code: &str, value: &str| fill(layers, code, &[value]).unwrap();
    let array = fmt_escaped!([JsonString], "[{v}]").unwrap();
    vec![
        row(refusal("<§>"), "a call of its own", fmt_html!("<b>&lt;{v}</b>"), "b", v),
        row(refusal("<p §>"), "`title=\"{tip?}\"`", fmt_html!("<p hidden=\"{yes}\" title=\"{some?}\">"), "p hidden title", v),
        row(refusal("<p id=§>"), "in quotes", fmt_html!("<p title=\"{v}\">"), "p title", v),
        row(refusal("<p hidden='§'>"), "pass a `bool`", fmt_html!("<p hidden='{}'>", false), "p", ""),
        row(refusal("<p hidden='a§'>"), "the whole value", fmt_html!("<p hidden='{yes}'>"), "p hidden", ""),
        row(refusal("<p hidden='§'id=a>"), "a space", fmt_html!("<p hidden='{yes}' id=a>"), "p hidden id", "a"),
        row(pinned("not as the whole value"), "also takes an `Option`", fmt_html!("<p>{some...}"), "p", v),
        row(pinned("`?` in a boolean"), "unwrap_or(false)", fmt_html!("<p hidden='{}'>", some.map(str::is_empty).unwrap_or(false)), "p", ""),
        row(pinned("`:raw` outside"), "remove `:raw`", fmt_html!("<p id='{v}'>"), "p id", v),
        row(pinned("as a list in"), ":json}`", fmt_html!("<script>f({:json})</script>", [v]), "script", &in_script),
        row(refusal("<p onclick='f(§)'>"), "`{1:json}`", fmt_html!("<p onclick='f({v:json})'>"), "p onclick", &json),
        row(refusal("<p onclick='f(\"§\")'>"), "`'Hi, ' + {1:json}`", fmt_html!("<p onclick=\"f('Hi, ' + {v:json})\">"), "p onclick", &json),
        row(refusal("<p hx-include='§'>"), "`#row-{1}`", fmt_html!("<p hx-include='#row-{}'>", 7), "p hx-include", "#row-7"),
        row(refusal("<a :href='§'>"), "`href=\"{1}\"`", fmt_html!("<a href=\"{v}\">"), "a href", "about:invalid"),
        row(refusal("<iframe sandbox='§'></iframe>"), "`{1:trusted}`", fmt_html!("<iframe sandbox='{v:trusted}'></iframe>"), "iframe sandbox", v),
        row(refusal("<p titel='§'>"), "`data-value=", in_data(), "p data-value", v),
        row(refusal("<p style='§'>"), "`color: {1}`", fmt_html!("<p style='color: {v}'>"), "p style", "color: unset"),
        row(refusal("<img srcset='a §'>"), "a comma", fmt_html!("<img srcset='a {}w, {v}'>", 2), "img srcset", "a 2w, about:invalid"),
        row(refusal("<!-- § -->"), "`data-value=", in_data(), "p data-value", v),
        row(refusal("<a href='§.html'>"), "`./{1}`", fmt_html!("<a href='./{v}.html'>"), "a href", &encoded),
        row(refusal("<script src='§'></script>"), "?v={1}", fmt_html!("<script src='/app.js?v={v}'></script>"), "script src", &encoded),
        row(refusal("<a href='/&sol;§'>"), "percent-encode", fmt_html!("<a href='/%2F{v}'>"), "a href", &encoded),
        row(refusal("&§"), "`&amp;`", fmt_html!("<p>&amp;{v}"), "p", &format!("&{v}")),
        row(refusal("<xmp>§</xmp>"), "`<pre>`", fmt_html!("<pre>{v}</pre>"), "pre", v),
        row(refusal("<script type=a>§</script>"), "`<template>`", fmt_html!("<template><b>{v}</b></template>"), "template", v),
        row(refusal("<script type=application/json>§</script>"), ":json", fmt_html!("<script type=application/json>{v:json}</script>"), "script type", &in_script),
        row(refusal("<script>‡</script>"), "src=", fmt_html!("<script src=\"/app.js\"></script>"), "script src", "/app.js"),
        row(refusal("<script>a<b;f(§)</script>"), "`<div>`", fmt_html!("<svg>{}", fmt_html!("<div><script>a<b;f({v})</script></div>")), "svg div script", &literal),
        row(refusal("<title><a b='</title>§"), "`<div>`", fmt_html!("<div><title><a b='</title></div>{v}"), "div title", v),
        row(refusal("<svg><title><a b='</title></svg>"), "`&lt;`", fmt_html!("<svg><title>&lt;a b='</title></svg>{v}"), "svg title", v),
        row(refusal("‡"), "`{1:raw}`", fmt_html!("{:raw}", "<b>a</b>"), "b", "a"),
        row(refusal("<p title='§'"), "close the tag", fmt_html!("<p title='{v}'>"), "p title", v),

        row(by_layer(&[Html], "<p title='§'", v), "the whole tag", layered(&[Html], "<p title='§'>", v), "p title", v),
        row(by_layer(&[Html], "<p hidden='§'>", v), "`fmt_html!`", fmt_html!("<p hidden='{}'>", false), "p", ""),
        row(by_layer(&[Html], "<script>f(§)</script>", v), "`JavaScriptString`", layered(&[JavaScriptString], "<script>f(§)</script>", v), "script", &literal),
        row(by_layer(&[Html], "<a href='/§'>", v), "[UrlComponent]", layered(&[Html, UrlComponent], "<a href='/§'>", v), "a href", &encoded),
        row(by_layer(&[Html, UrlComponent], "<a href='/%§'>", v), "`%25`", layered(&[Html, UrlComponent], "<a href='/%25§'>", v), "a href", &encoded),
        row(by_layer(&[Html, Backslash], "<a href='§'>", v), "its own", fmt_escaped!([Html], "<a href='{}'>", slashfmt::escape_n(1, "/(").unwrap()).unwrap(), "a href", "/\\("),
        row(by_layer(&[JavaScriptString], "<p onclick=\"f(§)\">", v), "single quotes", layered(&[JavaScriptString], "<p onclick='f(§)'>", v), "p onclick", &literal),
        row(by_layer(&[Html], "<a href='§'>", v), "replaces", fmt_html!("<a href='{v}'>"), "a href", "about:invalid"),
        row(by_layer(&[Html], "<a href='§/a'>", "/"), "removes it", fmt_html!("<a href='{}/a'>", "/"), "a href", "/a"),
        row(by_layer(&[Html], "<a href='//§.a'>", "b.c"), "whole URL", layered(&[Html], "<a href='§'>", "//b.c.a"), "a href", "//b.c.a"),
        row(by_layer(&[Html], "<p style='top: §'>", v), "`class`", layered(&[Html], "<p class='§'>", v), "p class", v),
        row(by_layer(&[Html], "<p hx-confirm='§'>", v), "a space", layered(&[Html], "<p hx-confirm=' §'>", v), "p hx-confirm", &format!(" {v}")),
        row(by_layer(&[Html], "<h§>", "9"), "clamp(1, 6)", fmt_escaped!([Html], "<h{}>", 9.clamp(1, 6)).unwrap(), "h6", ""),
        row(by_layer(&[Html], "<p onclick='f(§)'>", v), "`fmt_html!`", fmt_html!("<p onclick='f({v:json})'>"), "p onclick", &json),
        row(by_layer(&[Html], "<p onclick='f(§)'>", "9007199254740993"), "as a string", fmt_html!("<p onclick='f({})'>", 9_007_199_254_740_993_u64), "p onclick", "f(\"9007199254740993\")"),
        row(by_layer(&[JsonString], "<script>f(§)</script>", v), "`JavaScriptString`", layered(&[JavaScriptString], "<script>f(§)</script>", v), "script", &literal),
        row(by_layer(&[JsonString], "<p data-v='[§]'>", v), "its own", fmt_html!("<p data-v='{array}'>"), "p data-v", &array),
    ]
}

#[test]
fn a_page_that_a_help_asks_for_takes_a_hostile_value() {
    for (report, help, page, names, data) in rows() {
        assert!(report.split_once("help: ").unwrap().1.contains(help), "{report}");
        let found = parsed(&page);
        assert!(found.0 == names && found.1.contains(&data), "{page}: {found:?}");
    }
}

#[test]
fn every_reason_has_a_row() {
    let reports: String = rows().into_iter().map(|row| row.0).collect();
    let sources = [
        include_str!("../../places/src/html/reasons.rs"),
        include_str!("../../core/src/guards/html.rs"),
    ];
    assert!(crate::support::count_reasons(&sources, &reports) > 40);
}
