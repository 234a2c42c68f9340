//! Measures slashfmt against its peers, and prints a table of ratios.
//!
//! ```text
//! cargo run --release -- [GROUP…] [--only TEXT] [--chart FILE] [--catalog FOLDER] [--fluent FOLDER]
//!     [--po FOLDER] [--wasm-toolchain FOLDER]
//! ```
//!
//! With no group, all are run. `--only` keeps the rows whose name holds the text.

mod builds;
mod bundles;
mod catalogs;
mod chart;
mod command_line;
mod commands;
mod escaping;
mod fluent_builds;
mod formats;
mod html;
mod limits;
mod manipulation;
mod negotiation;
mod pages;
mod program;
mod report;
mod scratch;
mod specs;
mod templates;
mod texts;
mod timing;
mod wasm;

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
    ("program", program::run),
    ("formats", formats::run),
    ("negotiation", negotiation::run),
    ("commands", commands::run),
    ("escaping", escaping::run),
    ("wasm", wasm::run),
    ("html", html::run),
    ("pages", pages::run),
    ("manipulation", manipulation::run),
    ("limits", limits::run),
    ("builds", builds::run),
    ("fluent-builds", fluent_builds::run),
];

fn main() -> ExitCode {
    let groups: Vec<&str> = GROUPS.iter().map(|group| group.0).collect();
    let Some(options) = command_line::parse(&groups) else {
        eprintln!(
            "usage: [{}]… [--only TEXT] [--chart FILE] [--catalog FOLDER] [--fluent FOLDER] \
             [--po FOLDER] [--wasm-toolchain FOLDER]",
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
