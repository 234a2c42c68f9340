//! Measures slashfmt against its peers, and prints a table of ratios.
//!
//! ```text
//! cargo run --release -- [GROUP…] [--only TEXT] [--chart FILE] [--catalog FOLDER] [--fluent FOLDER]
//!     [--wasm-toolchain FOLDER]
//! ```
//!
//! With no group, all are run. `--only` keeps the rows whose name holds the text.

mod builds;
mod bundles;
mod catalogs;
mod chart;
mod escaping;
mod fluent_builds;
mod html;
mod limits;
mod manipulation;
mod report;
mod scratch;
mod specs;
mod templates;
mod texts;
mod timing;
mod wasm;

use std::path::PathBuf;
use std::process::ExitCode;

use report::Report;

// Its macro has to stand at the root of the crate.
rust_i18n::i18n!("locales/rust-i18n");

type Group = (&'static str, fn(&mut Report));

const GROUPS: &[Group] = &[
    ("templates", templates::run),
    ("specs", specs::run),
    ("catalogs", catalogs::run),
    ("bundles", bundles::run),
    ("escaping", escaping::run),
    ("wasm", wasm::run),
    ("html", html::run),
    ("manipulation", manipulation::run),
    ("limits", limits::run),
    ("builds", builds::run),
    ("fluent-builds", fluent_builds::run),
];

/// The command line.
#[derive(Default)]
struct CommandLine {
    groups: Vec<String>,
    only: String,
    chart: Option<PathBuf>,
    /// A folder of JSON files with `{0}` placeholders and an `en-us.json`, to time the build and the check of.
    catalog: Option<PathBuf>,
    /// A folder with a folder for each locale, `en` among them, and one `.ftl` file in each.
    fluent: Option<PathBuf>,
    /// The absolute path of a folder with a `cargo` and a `rustc` that have the wasm target.
    wasm_toolchain: Option<PathBuf>,
}

fn options() -> Option<CommandLine> {
    let (mut options, mut args) = (CommandLine::default(), std::env::args().skip(1));
    while let Some(arg) = args.next() {
        match arg.as_str() {
            "--only" => options.only = args.next()?,
            "--chart" => options.chart = Some(args.next()?.into()),
            "--catalog" => options.catalog = Some(args.next()?.into()),
            "--wasm-toolchain" => options.wasm_toolchain = Some(args.next()?.into()),
            "--fluent" => options.fluent = Some(args.next()?.into()),
            _ => options.groups.push(GROUPS.iter().find(|group| group.0 == arg)?.0.into()),
        }
    }
    Some(options)
}

fn main() -> ExitCode {
    let Some(options) = options() else {
        let groups: Vec<&str> = GROUPS.iter().map(|group| group.0).collect();
        eprintln!(
            "usage: [{}]… [--only TEXT] [--chart FILE] [--catalog FOLDER] [--fluent FOLDER] \
             [--wasm-toolchain FOLDER]",
            groups.join(" | ")
        );
        return ExitCode::FAILURE;
    };
    let mut report = Report::new(&options);
    for (name, run) in GROUPS {
        if options.groups.is_empty() || options.groups.iter().any(|group| group == name) {
            run(&mut report);
        }
    }
    if let Some(path) = &options.chart {
        std::fs::write(path, chart::draw(&report)).expect("the chart can be written");
    }
    ExitCode::SUCCESS
}
