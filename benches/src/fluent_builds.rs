//! An application with a Fluent catalog, against i18n-embed-fl: start-up, size and build time.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::builds::{build_ratio, build_ratio_of_equals, main_calling};
use crate::report::{Report, Target};
use crate::scratch::{Scratch, slashfmt};
use crate::timing;

/// The number of translated messages that COSMIC Files, the model for this application, asks for.
const CALLS: usize = 432;

const PEER: &str = r#"
i18n-embed = { version = "0.16", features = ["fluent-system"] }
i18n-embed-fl = "0.10"
rust-embed = "8"
"#;

const OUR_SETUP: &str = r#"
mod messages {
    slashfmt::catalog!("i18n", source = "en", macro_name = "t", faults = "fallback");
}
macro_rules! fl {
    ($key:literal $(, $arg:expr)*) => { messages::t!($key $(, $arg)*).into_owned() };
}
fn choose(tag: &str) {
    slashfmt::set_locale(tag);
}
"#;

const THEIR_SETUP: &str = r#"
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};
#[derive(rust_embed::RustEmbed)]
#[folder = "i18n"]
struct Files;
static LOADER: std::sync::LazyLock<FluentLanguageLoader> =
    std::sync::LazyLock::new(|| fluent_language_loader!());
macro_rules! fl {
    ($key:literal $(, $arg:expr)*) => { i18n_embed_fl::fl!(LOADER, $key $(, $arg)*) };
}
fn choose(tag: &str) {
    i18n_embed::select(&*LOADER, &Files, &[tag.parse().unwrap()]).unwrap();
    LOADER.set_use_isolating(false);
}
"#;

/// With a tag, it prints one message in that locale. Without, it prints all in the source locale.
const MAIN: &str = r#"
fn main() {
    let tag = std::env::args().nth(1);
    choose(tag.as_deref().unwrap_or("en"));
    if tag.is_some() { println!("{}", f0()) } else { print_all() }
}
"#;

/// The text of each locale's file.
type FluentFiles = BTreeMap<String, String>;

fn read_catalog(folder: &Path) -> FluentFiles {
    let entries = |folder: &Path| std::fs::read_dir(folder).unwrap().map(Result::unwrap);
    let read = |locale: std::fs::DirEntry| {
        let file = entries(&locale.path()).next().expect("a locale has a file").path();
        (locale.file_name().into_string().unwrap(), std::fs::read_to_string(file).unwrap())
    };
    entries(folder).map(read).collect()
}

/// 40 locales, in which every tenth message has an argument and every fiftieth a plural.
fn made_up_catalog(messages: usize) -> FluentFiles {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut message = |key: usize| {
        let text: String = (0..rng.usize(5..50)).map(|_| rng.lowercase()).collect();
        let end = match key % 50 {
            1 => " { $count ->\n    [one] one\n   *[other] { $count }\n}",
            9 | 19 | 29 | 39 | 49 => " { $name }",
            _ => "",
        };
        format!("message-{key} = {text}{end}\n")
    };
    let tags = (100..138).map(|region| format!("de-{region}")).chain(["de".into(), "en".into()]);
    tags.map(|tag| (tag, (0..messages).map(&mut message).collect())).collect()
}

/// A call for each message of `source` that has a value and no attributes.
fn calls(source: &str) -> Vec<String> {
    let mut messages: Vec<String> = Vec::new();
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        match messages.last_mut() {
            Some(last) if line.is_empty() || line.starts_with([' ', '}']) => {
                *last += &format!("\n{line}")
            }
            _ => messages.push(line.to_owned()),
        }
    }
    let call = |message: &String| {
        let (key, text) = message.split_once('=')?;
        let is_end = |c: char| !c.is_ascii_alphanumeric() && c != '_';
        let names: BTreeSet<&str> =
            text.split('$').skip(1).filter_map(|rest| rest.split(is_end).next()).collect();
        let args: String = names.iter().map(|name| format!(", {name} = 7")).collect();
        let has_attributes = text.lines().any(|line| line.trim_start().starts_with('.'));
        (!key.starts_with('-') && !has_attributes).then(|| format!("fl!({:?}{args})", key.trim()))
    };
    messages.iter().filter_map(call).collect()
}

/// A program with `count` calls, through slashfmt or else through i18n-embed-fl.
fn application(catalog: &FluentFiles, count: usize, ours: bool) -> Scratch {
    let calls = calls(&catalog["en"]);
    let function =
        |site: usize| format!("fn f{site}() -> String {{ {} }}\n", calls[site % calls.len()]);
    let functions: String = (0..count).map(function).collect();
    let print_all = main_calling(count, "").replace("fn main", "fn print_all");
    let (dependency, setup) =
        if ours { (slashfmt(&["catalog"]), OUR_SETUP) } else { (PEER.to_owned(), THEIR_SETUP) };
    let program = Scratch::new(&dependency, &[setup, &functions, &print_all, MAIN].concat());
    program.write("i18n.toml", "fallback_language = \"en\"\n[fluent]\nassets_dir = \"i18n\"\n");
    for (tag, text) in catalog {
        program.write(&format!("i18n/{tag}/user.ftl"), text);
    }
    program
}

pub fn run(report: &mut Report<'_>) {
    report.table("An application with a Fluent catalog, lower is better", &["ratio"]);
    let catalog =
        report.options.fluent.as_deref().map_or_else(|| made_up_catalog(400), read_catalog);
    let both = LazyCell::new(|| [true, false].map(|ours| application(&catalog, CALLS, ours)));
    let released = LazyCell::new(|| both.each_ref().map(Scratch::release_program));

    report.row("from process start to the first message ÷ i18n-embed-fl", &[Target::None], |_| {
        let first = |program: &PathBuf| Command::new(program).arg("de").output().unwrap();
        let [ours, theirs] = released.each_ref().map(std::slice::from_ref);
        assert!(first(&ours[0]).status.success() && first(&ours[0]) == first(&theirs[0]));
        Some(timing::ratio((ours, first), (theirs, first)))
    });
    report.row("size of the release program ÷ i18n-embed-fl", &[Target::None], |_| {
        let [ours, theirs] = released.each_ref().map(|program| program.metadata().unwrap().len());
        eprintln!("bytes: {ours} and {theirs}");
        Some(ours as f64 / theirs as f64)
    });
    report.row("debug build with 432 calls ÷ i18n-embed-fl", &[Target::AtMost(1.0)], |_| {
        build_ratio_of_equals(&both)
    });
    report.row("debug build of 5,000 messages and calls ÷ 500", &[Target::AtMost(12.0)], |_| {
        build_ratio(&[5000, 500].map(|count| application(&made_up_catalog(count), count, true)))
    });
}
