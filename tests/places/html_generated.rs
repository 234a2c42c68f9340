//! Generated templates, filled with hostile values and given to html5ever and node.

use fastrand::Rng;
use scraper::{Html, Node};
use slashfmt::Layer;
use slashfmt_core::html::HtmlContext;
use slashfmt_core::syntax::Compiled;
use slashfmt_places::html_tokens;
use slashfmt_runtime::__private::{Arg, HtmlArg, format_html};

use crate::html::{compile, contexts};
use crate::support::{Judged, count, fill, verdicts};
use crate::{programs, random};

#[rustfmt::skip]
const HOSTILE: &[&str] = &[
    "\"", "'", "<", ">", "&", " ", "\n", "\r", "\t", "\\", "/", "..", ".", "-", "--", "!", "]]", "=", ":", "`", "é", "\u{2028}",
    "</script>", "<!--", "<script>", "</title>", "<img src=x onerror=m()>", " onclick=m() ", "');m();('", "m()",
    "javascript:m()", "java", "script", "/script ", "title", "#106;", "data:text/html,a", "a", "1",
];

/// What breaks a template's syntax, or changes the tokenizer's state.
#[rustfmt::skip]
const NOISE: &[&str] = &[
    "<", ">", "</", "<!--", "-->", "--!>", "-", "<!", "<?", "<![CDATA[", "]]>", "'", "\"", "=", " ", "/", "&", "&amp;", "§",
    "<script>", "</script>", "<svg>", "</svg>", "<math>", "<title>", "</title>", "<noscript>", "</noscript>", "<a href='", "<p ",
];

fn pick(rng: &mut Rng, choices: &[&'static str]) -> &'static str {
    choices[rng.usize(..choices.len())]
}

fn element(rng: &mut Rng, depth: u8) -> String {
    let names = [
        "p",
        "a",
        "div",
        "pre",
        "title",
        "textarea",
        "svg",
        "math",
        "foreignObject",
        "noscript",
        "style",
        "xmp",
        "iframe",
    ];
    let name = pick(rng, &names);
    let mut code = format!("<{name}");
    for _ in 0..rng.u8(..3) {
        let name = pick(
            rng,
            &["title", "class", "data-a", "href", "href", "src", "href", "onclick", "style"],
        );
        let quote = pick(rng, &["\"", "\"", "\"", "'", "'", "'", ""]);
        let start = pick(rng, &["", "", "/", "/", "/a/", "https://a/", "?q=", "java"]);
        let value = random::text(rng, &["§", "§", "§", "a", "/", ".", ":", "?", " "], 3);
        code += &format!(" {name}={quote}{start}{value}{quote}");
    }
    format!("{code}>{}</{name}>", content(rng, depth))
}

fn content(rng: &mut Rng, depth: u8) -> String {
    let piece = |_| match rng.u8(..12) {
        0..4 if depth > 0 => element(rng, depth - 1),
        4 => random::text(rng, NOISE, 3),
        5 => format!("<!--{}-->", random::text(rng, &["a", "-", "<p>", ">", " ", "§"], 2)),
        6 => format!(
            "<script>{}</script>",
            random::text(rng, &["f(§);", "f('§');", "<!--\n", "'<script>';", "a<§;"], 2)
        ),
        _ => pick(rng, &["§", "§", "text", "\n"]).into(),
    };
    (0..2).map(piece).collect()
}

/// The elements and attributes of a page, and whether a URL in it would run.
fn shape(page: &str) -> (Vec<String>, bool) {
    let (mut names, mut runs) = (Vec::new(), false);
    // Text in front keeps a value of white space from deciding where the body starts.
    for node in Html::parse_document(&format!("x{page}")).tree.root().descendants() {
        if let Node::Element(element) = node.value() {
            let mut attributes: Vec<&str> = element.attrs().map(|(name, _)| name).collect();
            attributes.sort_unstable();
            names.push(format!("{} {} {attributes:?}", node.ancestors().count(), element.name()));
            let urls = ["href", "src"]
                .into_iter()
                .filter_map(|name| url::Url::parse(element.attr(name)?).ok());
            runs |= urls.into_iter().any(|url| matches!(url.scheme(), "javascript" | "data"));
        }
    }
    (names, runs)
}

fn format(code: &str, contexts: &[HtmlContext], value: &str) -> String {
    let ((text, slots), bytes) = (compile(code), contexts.iter().map(|&context| context as u8));
    let template = Compiled { text: &text, slots: &slots };
    format_html(&template, &bytes.collect::<Vec<_>>(), &[HtmlArg::Value(Arg::Str(value))]).into()
}

/// Text reopens an `<a>` that the parser has closed, so an empty value may change the tree by itself.
fn is_alike(page: &str, plain: impl Fn(&str) -> Option<String>) -> bool {
    let found = shape(page);
    !found.1 && ["1", ""].into_iter().filter_map(plain).any(|plain| shape(&plain).0 == found.0)
}

#[test]
fn no_value_changes_the_tree() {
    let (mut rng, templates) = (Rng::with_seed(9), count(400));
    let (mut placed, mut accepted, mut refused, mut unguarded_breaks) = (0, 0, 0, 0);
    for _ in 0..templates {
        let code = element(&mut rng, 1) + &content(&mut rng, 1) + "§";
        assert!(!verdicts(&[Layer::Html], &code).contains(&Judged::Refused), "{code}");
        let contexts = contexts(&code).ok();
        placed += usize::from(contexts.is_some());
        // A value in a name changes that name, which `html.rs` tests.
        let is_in_name = shape(&code.replace('§', "1")).0 != shape(&code.replace('§', "2")).0
            || shape(&code.replace('§', "b")).0 != shape(&code.replace('§', "i")).0;
        for _ in 0..4 {
            let value = random::text(&mut rng, HOSTILE, 2);
            if let Some(contexts) = &contexts {
                let page = format(&code, contexts, &value);
                assert!(
                    is_alike(&page, |plain| Some(format(&code, contexts, plain))),
                    "{code:?} gave {page:?}"
                );
            }
            let plain = |plain: &str| Some(code.replace('§', plain));
            match fill(&[Layer::Html], &code, &[&value]) {
                _ if is_in_name => {}
                Ok(page) => {
                    assert!(is_alike(&page, plain), "{code:?} gave {page:?}");
                    accepted += 1;
                }
                Err(_) => {
                    let escaped = fill(&[Layer::Html], "§", &[&value]).unwrap();
                    unguarded_breaks += usize::from(!is_alike(&code.replace('§', &escaped), plain));
                    refused += 1;
                }
            }
        }
    }
    println!(
        "HTML: {templates} templates, {placed} for fmt_html!; the layer accepted {accepted} fillings and refused {refused}, of which {unguarded_breaks} break the page"
    );
    assert!(placed > templates / 10 && accepted > templates && unguarded_breaks > 0);
}

#[test]
fn script_values_arrive_in_node() {
    if !programs::installed(&["node"]) {
        return;
    }
    #[rustfmt::skip]
    let statements = [
        "f(§);", "f([§][0]);", "f({a: §}.a);", "f(`${§}`);", "f(1 <2 ? § : 0);", "f('' + §);", "f('§');", "f(\"§\");",
        "/* ' */", "// \"\n", "/'/.test('');", "'</p>';", "<!--\n", "if (1) { f(§) }",
    ];
    let (mut rng, mut cases) = (Rng::with_seed(10), Vec::new());
    for _ in 0..count(400) {
        let code =
            format!("<p>It's</p><script>{}f(§)</script>", random::text(&mut rng, &statements, 3));
        let (value, calls) = (random::text(&mut rng, HOSTILE, 4), code.matches('§').count());
        let quoted = code.replace("f(§)", "f('§')");
        let pages = [
            contexts(&code).ok().map(|contexts| format(&code, &contexts, &value)),
            fill(&[Layer::JavaScriptString], &code, &[&value]).ok(),
            fill(&[Layer::JsonString], &code, &[&value])
                .ok()
                .filter(|_| !code.contains("'§") && !code.contains("\"§")),
            fill(&[Layer::Html], &quoted, &[&value])
                .ok()
                .filter(|_| quoted.matches("§'").count() == calls),
        ];
        cases.extend(
            pages.into_iter().flatten().map(|page| (script_of(&page), vec![value.clone(); calls])),
        );
    }
    // Without a guard, the marker does run.
    cases.push(("f('');m();('')".into(), vec![String::new(), "marker".into()]));
    let runner = "console.log(JSON.stringify(JSON.parse(require('fs').readFileSync(0, 'utf8')).map(([code]) => {
        const seen = []; new Function('f', 'm', code)(value => seen.push(value), () => seen.push('marker')); return seen })))";
    let output = programs::run(
        &std::env::temp_dir(),
        &["node", "-e", runner],
        &serde_json::to_string(&cases).unwrap(),
    );
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let seen: Vec<Vec<String>> = serde_json::from_slice(&output.stdout).unwrap();
    println!("HTML: {} scripts", cases.len());
    assert!(seen.len() == cases.len() && cases.len() > count(400));
    cases
        .iter()
        .zip(&seen)
        .for_each(|((code, expected), seen)| assert_eq!(seen, expected, "{code}"));
}

fn script_of(page: &str) -> String {
    let page = Html::parse_document(page);
    page.select(&"script".try_into().unwrap()).next().unwrap().text().collect()
}

#[test]
fn no_text_makes_the_reader_panic() {
    let (mut rng, pieces) = (Rng::with_seed(11), [NOISE, HOSTILE, &["§"; 8]].concat());
    for _ in 0..count(2000) {
        let code = random::text(&mut rng, &pieces, 12);
        let value = random::text(&mut rng, HOSTILE, 2);
        assert!(!verdicts(&[Layer::Html], &code).contains(&Judged::Refused), "{code}");
        let _ =
            (fill(&[Layer::Html], &code, &[&value]), fill(&[Layer::JsonString], &code, &[&value]));
        let (text, slots) = compile(&code);
        html_tokens(&Compiled { text: &text, slots: &slots }, drop);
        if let Ok(contexts) = contexts(&code) {
            format(&code, &contexts, &value);
        }
    }
}
