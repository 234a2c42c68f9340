//! Puts every value into every place, and checks what the browser makes of it.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::places::{self, Place};
use crate::values::{PLAIN, VALUES};
use crate::{chromium, site};

struct Page {
    /// The script to load beside the probe: `alpine`, `htmx2` or `htmx4`.
    library: Option<&'static str>,
    /// Each section's HTML, and the JavaScript that reads it.
    sections: Vec<(String, &'static str)>,
}

#[derive(Deserialize)]
struct Visit {
    cases: Vec<Case>,
    /// How often `mark()` was called, from the page's start to its end.
    marks: u32,
    requests: Vec<String>,
}

#[derive(Deserialize)]
struct Case {
    /// The names of the section's elements and their attributes.
    shape: Vec<String>,
    read: Value,
    marks: u32,
}

impl Page {
    fn html(&self) -> String {
        let mut html = String::from(
            "<!doctype html><link rel=icon href=data:,><script src=/test/probe.js></script>",
        );
        html.extend(
            self.library.map(|name| format!("<script defer src=/test/{name}.js></script>")),
        );
        html.extend(self.sections.iter().map(|(piece, _)| format!("<section>{piece}</section>")));
        html
    }
}

impl Visit {
    fn stray_requests(&self) -> impl Iterator<Item = &String> {
        self.requests.iter().filter(|url| !url.starts_with("/fixed"))
    }
}

fn visit(pages: &[Page]) -> Vec<Visit> {
    let address = site::serve(pages.iter().map(Page::html).collect());
    let reads: Vec<Vec<&str>> =
        pages.iter().map(|page| page.sections.iter().map(|(_, read)| *read).collect()).collect();
    let input = json!({ "origin": format!("http://{address}"), "pages": reads });
    serde_json::from_value(chromium::drive("hostile.mjs", &input)).unwrap()
}

/// The paths that a page may request.
#[derive(Clone, Copy, PartialEq)]
enum Paths {
    Fixed,
    Any,
}

/// Makes one page of each group of places.
fn assert_safe(paths: Paths, groups: &[(Option<&'static str>, &[Place])]) {
    if !chromium::installed() {
        return;
    }
    let mut pages = Vec::new();
    for &(library, places) in groups {
        let sections = (places.iter())
            .flat_map(|place| VALUES.iter().map(|value| ((place.write)(value).into(), place.read)));
        pages.push(Page { library, sections: sections.collect() });
    }

    let mut faults = Vec::new();
    for ((library, places), visit) in groups.iter().zip(visit(&pages)) {
        let library = library.unwrap_or("no library");
        assert_eq!(visit.cases.len(), places.len() * VALUES.len(), "a value broke the page");
        for (place, cases) in places.iter().zip(visit.cases.chunks(VALUES.len())) {
            for (value, case) in VALUES.iter().zip(cases) {
                let fault = match case {
                    Case { marks: 1.., .. } => "it ran".to_owned(),
                    Case { shape, .. } if *shape != cases[0].shape => format!("it made {shape:?}"),
                    Case { read, .. } if !(place.check)(value, read) => format!("it gave {read}"),
                    _ => continue,
                };
                let html = (place.write)(value);
                faults.push(format!("{library}: {value:?} in {:?}: {fault}", html.as_ref()));
            }
        }
        if visit.marks > 0 {
            let first = (places[0].write)(PLAIN);
            faults.push(format!("{library}: {} values ran in the page of {first}", visit.marks));
        }
        if paths == Paths::Fixed {
            faults.extend(visit.stray_requests().map(|url| format!("{library}: requested {url}")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn values_stay_in_text_styles_scripts_and_parts_of_urls() {
    use places::{SCRIPTS, STYLES, SVG, TEXT, URL_PARTS};
    assert_safe(Paths::Fixed, &[TEXT, URL_PARTS, STYLES, SCRIPTS, SVG].map(|group| (None, group)));
}

#[test]
fn whole_urls_run_nothing() {
    assert_safe(Paths::Any, &[(None, places::WHOLE_URLS)]);
}

#[test]
fn values_stay_in_the_directives_of_alpine_and_htmx() {
    use places::{ALPINE, HTMX};
    let groups = [(Some("alpine"), ALPINE), (Some("htmx2"), HTMX), (Some("htmx4"), HTMX)];
    assert_safe(Paths::Fixed, &groups);
}

#[test]
fn whole_values_of_htmx_run_nothing() {
    let groups = ["htmx2", "htmx4"].map(|library| (Some(library), places::HTMX_WHOLE_VALUES));
    assert_safe(Paths::Any, &groups);
}

/// The control: the tests above would notice each way in which a value can get out.
#[test]
fn with_format_the_same_values_run_and_reach_other_paths() {
    if !chromium::installed() {
        return;
    }
    let known = |value: &'static str| -> &str {
        assert!(VALUES.contains(&value), "{value}");
        value
    };
    let (tag, quote) = (known("<img src=/elsewhere onerror=mark()>"), known("'+mark()+'"));
    let (url, code) = (known("javascript:mark()"), known("js:{a:mark()}"));
    let (path, style) = (known("../../elsewhere?"), known("url(/elsewhere)"));
    let running = [
        (None, format!("<p>{tag}</p>")),
        (None, format!("<p title='{}'></p>", known("' onclick='mark()' x='"))),
        (None, format!(r#"<a href="{url}">a</a>"#)),
        (None, format!(r#"<form action="{url}"><button></button></form>"#)),
        (None, format!(r#"<svg><a href="{url}">a</a></svg>"#)),
        (None, format!("<script>String('{quote}')</script>")),
        (Some("alpine"), format!(r#"<p x-data x-text="'{quote}'"></p>"#)),
        (Some("htmx2"), format!(r#"<button hx-get="/fixed" hx-vals="{code}"></button>"#)),
        (Some("htmx4"), format!(r#"<button hx-get="/fixed" hx-vals="{code}"></button>"#)),
    ];
    let straying = [
        (None, format!(r#"<p style="background: {style}">a</p>"#)),
        (Some("htmx4"), format!(r#"<button hx-get="/fixed/{path}/end"></button>"#)),
    ];
    let pages: Vec<Page> = (running.iter().chain(&straying).cloned())
        .map(|(library, html)| Page { library, sections: vec![(html, "null")] })
        .collect();
    let visits = visit(&pages);
    for ((_, html), visit) in running.iter().zip(&visits) {
        assert!(visit.marks > 0, "nothing ran in {html}");
    }
    for ((_, html), visit) in straying.iter().zip(&visits[running.len()..]) {
        assert!(visit.stray_requests().any(|url| url.starts_with("/elsewhere")), "{html}");
    }
}
