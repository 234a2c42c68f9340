//! A seeded Fluent catalog, and the calls that print all of it.
//!
//! It keeps clear of the documented differences from fluent-bundle: exact variants come first,
//! `NUMBER` prints only whole numbers without groups, and a term uses no other term.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use fastrand::Rng;

/// Each has its own shape for every message. CLDR lacks the last.
const LOCALES: [&str; 5] = ["en", "ja", "pl", "ru", "tlh"];

pub const MESSAGES: usize = 60;
const TERMS: usize = 4;

/// The first messages are small, and the others refer to them.
const SHARED: usize = 6;

/// The source only lays down the arguments.
const SOURCE: &str =
    "{ $n ->\n [one] {$who}\n *[other] {$g}\n } {$n} { $k ->\n [0] -\n *[other] {$k}\n }";

const TEXTS: [&str; 9] =
    ["a", "two words", "é名😀", " ", "\\n", "\"(", "x\n    y", "x\n\n      z\n    w", "a\t[*.#"];

const LITERALS: [&str; 8] =
    [r#""""#, r#""{ }""#, r#""\"\\""#, r#""\u00A0\U01F600""#, "007", "-1.50", "0.0", r#"{ "n" }"#];

const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

const CASES: [&str; 6] =
    ["", r#"(case: "gen")"#, r#"(case: "one")"#, "(case: 1)", "(case: 5)", "(case: 22, other: 1)"];

/// What a pattern may use.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Term,
    Shared,
    Message,
}

pub fn write(folder: &Path) {
    let (catalog, mut random) = (folder.join("fluent"), Rng::with_seed(10));
    fs::create_dir_all(&catalog).unwrap();
    fs::write(catalog.join("de.ftl"), messages(|_| SOURCE.to_owned())).unwrap();
    for locale in LOCALES {
        let mut text = String::new();
        for term in 0..TERMS {
            let (value, gender) =
                (pattern(&mut random, Place::Term, 2), ["female", "male", "x"][random.usize(..3)]);
            writeln!(text, "# A term\n-t{term} = {value}\n    .gender = {gender}\n").unwrap();
        }
        text += &messages(|index| match index {
            ..SHARED => pattern(&mut random, Place::Shared, 1),
            _ => pattern(&mut random, Place::Message, 2),
        });
        fs::write(catalog.join(format!("{locale}.ftl")), text).unwrap();
    }
    let modules = [("plain", false, "f64"), ("isolated", true, "i64")].map(|(name, isolate, number)| {
        let call = |index| format!("({0:?}, t!(locale, {0:?}, n, k, who, g).into_owned()),\n", key(index));
        format!(
            "mod {name} {{
                slashfmt::catalog!({catalog:?}, source = \"de\", macro_name = \"t\", unused = \"allow\", isolate = {isolate});
                pub fn texts(tag: &str, n: {number}, k: u32, who: &str, g: &str) -> Vec<(&'static str, String)> {{
                    let locale: Locale = tag.parse().unwrap();
                    vec![{}]
                }}
            }}\n",
            (0..MESSAGES).map(call).collect::<String>(),
        )
    });
    let code =
        format!("const LOCALES: [&str; {}] = {LOCALES:?};\n{}", LOCALES.len(), modules.concat());
    fs::write(folder.join("fluent.rs"), code).unwrap();
}

/// Every third is an attribute of the one before it.
pub fn key(index: usize) -> String {
    if index % 3 == 2 { format!("m{}.label", index - 1) } else { format!("m{index}") }
}

fn messages(mut value: impl FnMut(usize) -> String) -> String {
    let line = |index| {
        let key = key(index);
        let head = key.find('.').map_or(key.clone(), |dot| format!("    {}", &key[dot..]));
        format!("{head} = {}\n", value(index))
    };
    (0..MESSAGES).map(line).collect()
}

/// `depth` is how many selectors may still nest.
fn pattern(random: &mut Rng, place: Place, depth: usize) -> String {
    let mut text = random.choice(["", "", "\n    "]).unwrap().to_owned();
    for _ in 0..random.usize(1..4) {
        text += &match (random.usize(..8), place) {
            (0 | 1, _) if depth > 0 => selector(random, place, depth - 1),
            (2, _) => format!("{{ {} }}", random.choice(LITERALS).unwrap()),
            (3 | 4, Place::Shared | Place::Message) => {
                let printed =
                    ["$n", "$k", "$who", "$g", "{ $who }", r#"NUMBER($k, useGrouping: "false")"#];
                format!("{{{}}}", random.choice(printed).unwrap())
            }
            (5, Place::Shared | Place::Message) => {
                format!("{{ -t{}{} }}", random.usize(..TERMS), random.choice(CASES).unwrap())
            }
            (6, Place::Message) => format!("{{ {} }}", key(random.usize(..SHARED))),
            _ => random.choice(TEXTS).unwrap().to_owned(),
        };
    }
    if text.trim().is_empty() { "text".to_owned() } else { text }
}

fn selector(random: &mut Rng, place: Place, depth: usize) -> String {
    let with_categories = |first: &[&'static str]| [first, &CATEGORIES].concat();
    let (value, mut keys) = match random.usize(..7) {
        _ if place == Place::Term => ("$case".to_owned(), with_categories(&["5", "gen"])),
        0 => ("$g".to_owned(), vec!["female", "male", "other"]),
        1 => (format!("-t{}.gender", random.usize(..TERMS)), vec!["female", "male"]),
        2 => (r#"NUMBER($k, type: "ordinal")"#.to_owned(), with_categories(&[])),
        3 => ("NUMBER($n, minimumFractionDigits: 1)".to_owned(), with_categories(&[])),
        4 => ("$k".to_owned(), with_categories(&["0", "21"])),
        _ => ("$n".to_owned(), with_categories(&["0", "1", "-1"])),
    };
    let kept = random.choice(keys.clone());
    keys.retain(|&key| Some(key) == kept || random.u8(..3) == 0);
    let default = random.usize(..keys.len());
    let mut text = format!("{{ {value} ->\n");
    for (index, key) in keys.iter().enumerate() {
        let star = if index == default { "*" } else { " " };
        writeln!(text, "   {star}[{key}] {}", pattern(random, place, depth)).unwrap();
    }
    text + "    }"
}
