//! Generated templates, filled with hostile values and given to html5ever and node.

use fastrand::Rng;
use scraper::{Html, Node};
use slashfmt::Layer;
use slashfmt_core::syntax::Compiled;
use slashfmt_places::html_tokens;

use crate::pages::{Page, compile};
use crate::support::{count, fill};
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
            &[
                "title",
                "class",
                "data-a",
                "href",
                "href",
                "src",
                "href",
                "onclick",
                "style",
                "srcset",
                "hx-confirm",
                "x-data",
            ],
        );
        let quote = pick(rng, &["\"", "\"", "\"", "'", "'", "'", ""]);
        let start = pick(rng, &["", "", "/", "/", "/a/", "https://a/", "?q=", "java", "a:", "f("]);
        let value = random::text(rng, &["§", "§", "§", "¥", "a", "/", ".", ":", "?", " "], 3);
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
            random::text(
                rng,
                &["f(§);", "f('§');", "<!--\n", "'<script>';", "a<§;", "a<b;", "a<¥;"],
                2
            )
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

/// Text reopens an `<a>` that the parser has closed, so an empty value may change the tree by itself.
fn is_alike(page: &str, plain: impl Fn(&str) -> Option<String>) -> bool {
    let found = shape(page);
    !found.1 && ["1", ""].into_iter().filter_map(plain).any(|plain| shape(&plain).0 == found.0)
}

/// Where a piece may end up. In `<svg>`, the same bytes are parsed in another way.
const PARENTS: [&str; 4] = ["", "<svg>", "<math>", "<svg><foreignObject>"];

#[test]
fn no_value_changes_the_tree() {
    let (mut rng, templates) = (Rng::with_seed(9), count(1000));
    let (mut placed, mut accepted, mut unchecked_breaks) = (0, 0, 0);
    for _ in 0..templates {
        let code = element(&mut rng, 1) + &content(&mut rng, 1) + "§";
        let read = Page::read(&code).ok();
        placed += usize::from(read.is_some());
        for parent in PARENTS {
            let value = random::text(&mut rng, HOSTILE, 2);
            let within = |piece: String| format!("{parent}{piece}");
            let layered =
                fill(&[Layer::Html], &code, &[&value]).ok().filter(|_| !code.contains('¥'));
            let Some(read) = &read else {
                assert_eq!(layered, None, "{code:?}");
                let escaped = fill(&[Layer::Html], "§", &[&value]).unwrap();
                let with = |value: &str| within(code.replace(['§', '¥'], value));
                unchecked_breaks +=
                    usize::from(!is_alike(&with(&escaped), |plain| Some(with(plain))));
                continue;
            };
            let page = within(read.fill(&value, rng.choice([1.0, 2.0, 7.0]).unwrap()));
            assert!(
                is_alike(&page, |plain| Some(within(read.fill(plain, 1.0)))),
                "{code:?} gave {page:?}"
            );
            // What the layer accepts, it writes as `fmt_html!` does, but for a first line feed.
            let is_plain = read.places.iter().all(|place| place.required.is_none());
            if let Some(layered) = layered.filter(|_| {
                is_plain
                    && !code.contains('\n')
                    && !value.contains('\n')
                    && !code.contains("script")
            }) {
                assert_eq!(within(layered), page, "{code:?}");
                accepted += 1;
            }
        }
    }
    println!(
        "HTML: {templates} templates, {placed} for fmt_html!; the layer accepted {accepted} fillings; without checks, {unchecked_breaks} break the page"
    );
    assert!(placed > templates / 5 && accepted > templates / 20 && unchecked_breaks > 0);
}

/// Values can't lead a link to another site, or to a path of another shape.
#[test]
fn a_url_keeps_its_host_and_its_depth() {
    let (mut rng, mut kept) = (Rng::with_seed(12), 0);
    let base = url::Url::parse("https://example.org/a/b/c").unwrap();
    for _ in 0..count(4000) {
        let start =
            pick(&mut rng, &["/", "./", "a", "https://example.org/", "//§.example.org/", "?"]);
        let rest = random::text(
            &mut rng,
            &["§", "§", "§", "/", "/", "\\", "a", ".", "%2e", "%", "?", "\t", ":"],
            4,
        );
        let code = format!("<a href='{start}{rest}'>");
        let Ok(read) = Page::of_strings(&code) else { continue };
        let link = |value: &str| {
            let page = Html::parse_fragment(&read.fill(value, 0.0));
            let link = page
                .select(&"a".try_into().unwrap())
                .next()
                .unwrap()
                .attr("href")
                .unwrap()
                .to_owned();
            base.join(&link).ok().filter(|url| url.as_str() != "about:invalid")
        };
        let shape = |url: url::Url| {
            (
                url.host_str().map(|host| host.ends_with("example.org")),
                url.path().matches('/').count(),
            )
        };
        let value = random::text(
            &mut rng,
            &["", ".", "..", "/", "\\", "2e", "e", "a", ":", "@", "?", " ", "\t"],
            2,
        );
        if let Some(url) = link(&value) {
            assert_eq!(Some(shape(url)), link("x").map(shape), "{code} with {value:?}");
            kept += 1;
        }
    }
    assert!(kept > count(4000) / 3);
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
        let pages = [
            Page::read(&code).ok().map(|read| read.fill(&value, 0.0)),
            fill(&[Layer::JavaScriptString], &code, &[&value]).ok(),
            fill(&[Layer::JsonString], &code, &[&value])
                .ok()
                .filter(|_| !code.contains("'§") && !code.contains("\"§")),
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
        let _ =
            (fill(&[Layer::Html], &code, &[&value]), fill(&[Layer::JsonString], &code, &[&value]));
        let (text, slots) = compile(&code);
        html_tokens(&Compiled { text: &text, slots: &slots }, drop);
        if let Ok(read) = Page::read(&code) {
            read.fill(&value, f64::NAN);
        }
    }
}
