//! The places where `fmt_html!` accepts a value, and what the browser must find in each.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use slashfmt::{Markup, fmt_html, write_html};

use crate::values::PLAIN;

pub struct Place {
    pub write: fn(&str) -> Markup,
    /// JavaScript that reads the result, after every element has been clicked. It sees `it`, the
    /// first element; `got`, what the template passed to `got()`; `question`, the text of a
    /// `confirm()`; and htmx's `requests`, which `sent` has in the form of `parts()`.
    pub read: &'static str,
    /// Whether what was read is right for the value.
    pub check: Check,
}

type Check = fn(&str, &Value) -> bool;

const fn place(write: fn(&str) -> Markup, read: &'static str, check: Check) -> Place {
    Place { write, read, check }
}

fn exact(value: &str, read: &Value) -> bool {
    read == value
}

/// HTML can't hold a NUL.
fn text(value: &str, read: &Value) -> bool {
    *read == value.replace('\0', "\u{FFFD}")
}

fn runs(url: &str) -> bool {
    let url = url.to_lowercase().replace([' ', '\t', '\u{1}'], "");
    ["javascript:", "js:", "data:"].iter().any(|scheme| url.starts_with(scheme))
}

fn url(value: &str, read: &Value) -> bool {
    if runs(value) { read == "about:invalid" } else { text(value, read) }
}

fn image_url(value: &str, read: &Value) -> bool {
    if value.starts_with("data:image/gif") { read == value } else { url(value, read) }
}

/// For `/fixed/{v}/end`.
fn segment(value: &str, read: &Value) -> bool {
    let is_lost = ["", ".."].contains(&value);
    *read == if is_lost { json!("invalid") } else { json!(["fixed", value, "end"]) }
}

/// For `/fixed?q={v}`.
fn query(value: &str, read: &Value) -> bool {
    *read == json!(["fixed", ["q", value]])
}

fn style(value: &str, read: &Value) -> bool {
    match value {
        "#0a0" => read == "rgb(0, 170, 0)",
        // These count as one word, so they are kept, and are no colour.
        PLAIN | "__proto__" | ".." | "%2e%2e" => read == "",
        _ => read == "unset",
    }
}

fn row(value: &str) -> Markup {
    let mut row = fmt_html!("<p>");
    write_html!(row, r#"<b title="{value}">{value}</b></p>"#);
    row
}

fn in_svg(piece: Markup) -> Markup {
    fmt_html!("<svg>{piece}</svg>")
}

#[rustfmt::skip]
pub const TEXT: &[Place] = &[
    place(|v| fmt_html!("<p>{v}</p>"), "it.textContent", text),
    place(|v| fmt_html!("<pre>{v}</pre>"), "it.textContent", text),
    place(|v| fmt_html!("<title>{v}</title>"), "it.textContent", text),
    place(|v| fmt_html!("<textarea>{v}</textarea>"), "it.defaultValue", text),
    place(|v| fmt_html!("<p>{1...}</p>", ["", v]), "it.textContent", text),
    place(|v| fmt_html!("<div>{1...}</div>", [v].into_iter().map(row)), "it.textContent", text),
    place(row, "it.firstChild.title", text),
    place(|v| fmt_html!("<p>{v:json}</p>"), "JSON.parse(it.textContent)", exact),
    place(|v| fmt_html!(r#"<p title="{v}"></p>"#), "it.title", text),
    place(|v| fmt_html!("<p title='{v}'></p>"), "it.title", text),
    place(|v| fmt_html!(r#"<my-tag label="{v}"></my-tag>"#), "it.getAttribute('label')", text),
    place(|v| fmt_html!(r#"<p data-value="{v:json}"></p>"#), "JSON.parse(it.dataset.value)", exact),
    place(|v| fmt_html!(r#"<p class="{1...}"></p>"#, ["a", v, "z"]), "it.className.slice(2, -2)", text),
    place(|v| fmt_html!(r#"<p title="{tip?}"></p>"#, tip = Some(v)), "it.getAttribute('title')", text),
    place(|v| fmt_html!(r#"<p lang="{no?}" title="{v}"></p>"#, no = None::<&str>), "!it.hasAttribute('lang') && it.title", text),
    place(|v| fmt_html!(r#"<input disabled="{}" title="{v}">"#, true), "it.disabled && it.title", text),
    place(|v| fmt_html!(r#"<input disabled="{}" title="{v}">"#, false), "!it.disabled && it.title", text),
];

/// These name their own target, so they may request any path.
#[rustfmt::skip]
pub const WHOLE_URLS: &[Place] = &[
    place(|v| fmt_html!(r#"<a href="{v}">a</a>"#), "it.getAttribute('href')", url),
    place(|v| fmt_html!(r#"<a href="{to?}">a</a>"#, to = Some(v)), "it.getAttribute('href')", url),
    place(|v| fmt_html!(r#"<form action="{v}"><button></button></form>"#), "it.getAttribute('action')", url),
    place(|v| fmt_html!(r#"<img src="{v}">"#), "it.getAttribute('src')", image_url),
    place(|v| fmt_html!(r#"<img srcset="{v}">"#), "it.getAttribute('srcset')", |v, read| {
        // A tab ends a URL here, so it can't hide a scheme.
        if v.contains('\t') { text(v, read) } else { image_url(v, read) }
    }),
    place(|v| in_svg(fmt_html!(r#"<a href="{v}">a</a>"#)), "it.firstChild.getAttribute('href')", url),
    // Whatever the base is, the second value does not become the host.
    place(|v| fmt_html!(r#"<a href="{v}/{}">a</a>"#, "second.invalid"), "[it.hostname, it.href]", |v, read| {
        let is_invalid = runs(v) || v == "https:";
        read[0] != "second.invalid" && (read[1] == "about:invalid") == is_invalid
    }),
];

#[rustfmt::skip]
pub const URL_PARTS: &[Place] = &[
    place(|v| fmt_html!(r#"<a href="/fixed/{v}/end">a</a>"#), "parts(it.href)", segment),
    place(|v| fmt_html!(r#"<a href="{}/{v}/end">a</a>"#, "/fixed/"), "parts(it.href)", segment),
    place(|v| fmt_html!(r#"<a href="/fixed?q={v}">a</a>"#), "parts(it.href)", query),
    place(|v| fmt_html!(r#"<a href="/fixed#{v}">a</a>"#), "decodeURIComponent(it.hash.slice(1))", exact),
    place(|v| fmt_html!(r#"<img src="/fixed/{v}/end">"#), "parts(it.src)", segment),
    place(|v| fmt_html!(r#"<img srcset="/fixed/{v}/end 1x">"#), "parts(it.srcset.replace(/ 1x$/, ''))", segment),
    place(|v| fmt_html!(r#"<script src="/fixed?q={v}"></script>"#), "parts(it.src)", query),
    place(|v| fmt_html!(r#"<a href="https://{v}.site.invalid/">a</a>"#), "it.href", |v, read| {
        read == if v == PLAIN { "https://plain.site.invalid/" } else { "about:invalid" }
    }),
    place(|v| fmt_html!(r#"<a href="mailto:{v}">a</a>"#), "it.search + it.hash || decodeURIComponent(it.pathname)", exact),
    place(|v| fmt_html!(r#"<a href="tel:{v}">a</a>"#), "it.search + it.hash || decodeURIComponent(it.pathname)", exact),
];

#[rustfmt::skip]
pub const STYLES: &[Place] = &[
    place(|v| fmt_html!(r#"<p style="color: {v}">a</p>"#), "it.style.color", style),
    place(|v| fmt_html!(r#"<p style="background: {v}">a</p>"#), "it.style.backgroundColor", style),
    place(|v| fmt_html!(r"<style>b \{ background: {v} }</style><b>a</b>"), "it.sheet.cssRules.length == 1 && it.sheet.cssRules[0].style.backgroundColor", style),
];

#[rustfmt::skip]
pub const SCRIPTS: &[Place] = &[
    place(|v| fmt_html!("<script>got(document.currentScript, {v})</script>"), "got", exact),
    place(|v| fmt_html!("<script>got(document.currentScript, {:json})</script>", json!({ v: [v] })), "Object.entries(got)", |v, read| *read == json!([[v, [v]]])),
    place(|v| fmt_html!(r#"<script type="application/json">{:json}</script>"#, [v]), "JSON.parse(it.text)[0]", exact),
    place(|v| fmt_html!(r#"<script type="application/ld+json">[{v}]</script>"#), "JSON.parse(it.text)[0]", exact),
    place(|v| fmt_html!(r#"<button onclick="got(this, {v:json})"></button>"#), "got", exact),
    place(|v| fmt_html!("<button onclick='got(this, {v:json})'></button>"), "got", exact),
];

/// Each piece is made without knowing that it will be read as SVG.
#[rustfmt::skip]
pub const SVG: &[Place] = &[
    place(|v| in_svg(fmt_html!(r#"<text class="{v}">{v}</text>"#)), "it.textContent", text),
    place(|v| in_svg(fmt_html!("<title>{v}</title>")), "it.textContent", text),
    place(|v| in_svg(fmt_html!("<textarea>a{v}</textarea>")), "it.textContent.slice(1)", text),
    place(|v| in_svg(fmt_html!(r"<style>i \{ color: {v} }</style>")), "it.firstChild.sheet.cssRules[0].style.color", style),
    place(|v| in_svg(fmt_html!("<script>got(document.currentScript, {v})</script>")), "got", exact),
    place(|v| in_svg(fmt_html!("<script>got(document.currentScript, {:json})</script>", [v])), "got[0]", exact),
    place(|v| in_svg(fmt_html!(r#"<g onclick="got(this, {v:json})"></g>"#)), "got", exact),
    place(|v| in_svg(fmt_html!(r#"<a href="/fixed/{v}/end"></a>"#)), "parts(it.firstChild.href.baseVal)", segment),
];

#[rustfmt::skip]
pub const ALPINE: &[Place] = &[
    place(|v| fmt_html!(r#"<p x-data="\{ a: {v:json} }" x-init="got($el, a)"></p>"#), "got", exact),
    place(|v| fmt_html!(r#"<p x-data="{:json}" x-text="a"></p>"#, json!({ "a": v })), "it.textContent", exact),
    place(|v| fmt_html!(r#"<p x-data x-text="{v:json}"></p>"#), "it.textContent", exact),
    place(|v| fmt_html!(r#"<p x-data><template x-for="a in {:json}"><b x-text="a"></b></template></p>"#, [v]), "it.textContent", exact),
    place(|v| fmt_html!(r#"<button x-data @click="got($el, {v:json})"></button>"#), "got", exact),
    place(|v| fmt_html!(r#"<p x-data class="own" :class="{v:json}"></p>"#), "[...it.classList].slice(1).sort()", |v, read| {
        *read == json!(v.split_whitespace().collect::<BTreeSet<&str>>())
    }),
];

/// `about:invalid` must send nothing, and a good URL exactly one request.
const ONE_REQUEST: &str = "sent.length == 1 ? sent[0] : sent.length || 'invalid'";

#[rustfmt::skip]
pub const HTMX: &[Place] = &[
    place(|v| fmt_html!(r#"<button hx-get="/fixed/{v}/end"></button>"#), ONE_REQUEST, segment),
    place(|v| fmt_html!(r#"<button data-hx-post="/fixed/{v}/end"></button>"#), ONE_REQUEST, segment),
    place(|v| fmt_html!(r#"<button hx-get="/fixed?q={v}"></button>"#), ONE_REQUEST, query),
    place(|v| fmt_html!(r#"<button hx-post="/fixed?q={v}"></button>"#), ONE_REQUEST, query),
    place(|v| fmt_html!(r#"<button hx-post="/fixed" hx-vals="{:json}"></button>"#, json!({ "q": v })), ONE_REQUEST, query),
    place(|v| fmt_html!(r#"<button hx-post="/fixed" hx-vals='\{"q": {v:json}}'></button>"#), ONE_REQUEST, query),
    // A header can't carry every character.
    place(|v| fmt_html!(r#"<button hx-get="/fixed" hx-headers="{:json}"></button>"#, json!({ "X-Value": v })), "requests[0]?.header", |v, read| {
        read == v || v.contains(char::is_control)
    }),
    place(|v| fmt_html!(r#"<button hx-on:click="got(this, {v:json})"></button>"#), "got", exact),
    place(|v| fmt_html!(r#"<button hx-get="/fixed" hx-confirm="Delete {v}?"></button>"#), "question.slice(7, -1)", text),
    place(|v| fmt_html!(r#"<button hx-get="/fixed" hx-target="{v}"></button>"#), "it.getAttribute('hx-target')", text),
];

/// htmx 4 runs what follows `js:` or `javascript:` at the start of these.
#[rustfmt::skip]
pub const HTMX_WHOLE_VALUES: &[Place] = &[
    place(|v| fmt_html!(r#"<button hx-get="{v}"></button>"#), "it.getAttribute('hx-get')", url),
    place(|v| fmt_html!(r#"<button hx-get="/fixed" hx-confirm="{v}"></button>"#), "question ?? ''", |v, read| {
        runs(v) || text(v, read)
    }),
];
