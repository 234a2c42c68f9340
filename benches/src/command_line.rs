//! The groups and options that a run was given.

use std::path::PathBuf;

#[derive(Default)]
pub struct CommandLine {
    pub groups: Vec<String>,
    pub only: String,
    pub chart: Option<PathBuf>,
    /// A folder of JSON files with `{0}` placeholders and an `en-us.json`, to time the build and the check of.
    pub catalog: Option<PathBuf>,
    /// A folder with a folder for each locale, `en` among them, and one `.ftl` file in each.
    pub fluent: Option<PathBuf>,
    /// A folder with a `.po` file for each locale, to time the check of.
    pub po: Option<PathBuf>,
    /// The absolute path of a folder with a `cargo` and a `rustc` that have the wasm target.
    pub wasm_toolchain: Option<PathBuf>,
}

/// `None` if an argument is neither an option nor one of `groups`.
pub fn parse(groups: &[&str]) -> Option<CommandLine> {
    let (mut options, mut args) = (CommandLine::default(), std::env::args().skip(1));
    while let Some(arg) = args.next() {
        match arg.as_str() {
            "--only" => options.only = args.next()?,
            "--chart" => options.chart = Some(args.next()?.into()),
            "--catalog" => options.catalog = Some(args.next()?.into()),
            "--wasm-toolchain" => options.wasm_toolchain = Some(args.next()?.into()),
            "--po" => options.po = Some(args.next()?.into()),
            "--fluent" => options.fluent = Some(args.next()?.into()),
            group if groups.contains(&group) => options.groups.push(arg),
            _ => return None,
        }
    }
    Some(options)
}
