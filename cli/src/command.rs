//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
use slashfmt_catalog::Syntax;

/// Checks translation files: gettext, Fluent, ICU, i18next, rust-i18n, and slashfmt's TOML, JSON and YAML.
#[derive(Parser)]
#[command(
    name = "slashfmt",
    version,
    after_help = "\
Examples:
  slashfmt check i18n                      every fault and notice, with excerpts
  slashfmt status i18n                     how far each language is
  slashfmt show i18n copied --locale ru    every form of one message"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: CliCommand,
}

#[derive(Subcommand)]
pub enum CliCommand {
    Check(Check),
    Status(Status),
    Show(Show),
}

/// List every fault and notice, with its place and its fix
#[derive(Args)]
#[command(after_help = "\
Exit status: 0 for no faults, 1 for faults, 2 if the check could not run.

Examples:
  slashfmt check i18n
  slashfmt check i18n --only ru,pl
  slashfmt check i18n --used-in src --format github")]
pub struct Check {
    #[command(flatten)]
    pub catalog: CatalogFlags,
    /// Report only on these locales
    #[arg(long, value_name = "LOCALES", value_delimiter = ',', help_heading = None)]
    pub only: Vec<String>,
    /// Also report keys that no file in this folder names
    #[arg(long, value_name = "FOLDER", help_heading = None)]
    pub used_in: Vec<PathBuf>,
    /// Let notices fail the check too
    #[arg(long, help_heading = None)]
    pub strict: bool,
    /// How to print the findings
    #[arg(long, value_enum, default_value_t = CheckFormat::Text, help_heading = None)]
    pub format: CheckFormat,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum CheckFormat {
    /// With excerpts
    Text,
    /// An object a line
    Json,
    /// Annotations for GitHub Actions
    Github,
}

/// Show how far each locale is translated
#[derive(Args)]
#[command(after_help = "\
Examples:
  slashfmt status i18n
  slashfmt status i18n --format json")]
pub struct Status {
    #[command(flatten)]
    pub catalog: CatalogFlags,
    /// Show only these locales
    #[arg(long, value_name = "LOCALES", value_delimiter = ',', help_heading = None)]
    pub only: Vec<String>,
    /// How to print the rows
    #[arg(long, value_enum, default_value_t = StatusFormat::Text, help_heading = None)]
    pub format: StatusFormat,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum StatusFormat {
    /// A table
    Text,
    /// An object a line
    Json,
}

/// Print one message as the program would, in each of its forms
#[derive(Args)]
#[command(after_help = "\
Exit status: 0, or 1 if the message or its file has a fault, or 2 if it could not be shown.

Examples:
  slashfmt show i18n copied --locale ru
  slashfmt show i18n copied --locale ru items=21 from=a to=b")]
pub struct Show {
    #[command(flatten)]
    pub catalog: CatalogFlags,
    /// The message's key, or its msgid
    #[arg(help_heading = None)]
    pub key: String,
    /// Values for its placeholders; a numbered one is written 1=VALUE
    #[arg(value_name = "NAME=VALUE", help_heading = None)]
    pub values: Vec<String>,
    /// The locale [default: the source]
    #[arg(long, help_heading = None)]
    pub locale: Option<String>,
    /// The msgctxt of a gettext message
    #[arg(long, help_heading = None)]
    pub context: Option<String>,
}

/// The folder, and the options of `catalog!`.
#[derive(Args)]
#[command(next_help_heading = "How the project reads its files")]
pub struct CatalogFlags {
    /// The folder of translation files
    #[arg(help_heading = None)]
    pub folder: PathBuf,
    /// The locale that the others are translated from [default: en, or the only English one]
    #[arg(long, value_name = "LOCALE")]
    pub source: Option<String>,
    /// How the texts are written; gettext and Fluent need no flag
    #[arg(long, value_parser = Syntax::NAMES)]
    pub syntax: Option<String>,
    /// Let a text drop a placeholder
    #[arg(long, value_parser = ["allow"])]
    pub unused: Option<String>,
    /// Make a plural's missing or spare form only a notice
    #[arg(long, value_parser = ["lenient"])]
    pub plurals: Option<String>,
    /// Make a message that is not translated a fault
    #[arg(long, value_parser = ["deny"])]
    pub missing: Option<String>,
    /// Make a key that the source lacks a fault
    #[arg(long, value_parser = ["deny"])]
    pub unknown: Option<String>,
    /// The keys of the messages that are HTML, such as '*_html'
    #[arg(long, value_name = "PATTERN")]
    pub html: Option<String>,
    /// Of the files in each locale's folder, read only NAME.*
    #[arg(long, value_name = "NAME")]
    pub domain: Option<String>,
    /// Read only the keys that match, such as 'tray.*'
    #[arg(long, value_name = "PATTERN")]
    pub keys: Option<String>,
}
