//! The command line.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::{Args, Parser, Subcommand, ValueEnum};
use slashfmt_catalog::Syntax;

/// Checks and edits translation files: gettext, Fluent, ICU, i18next, rust-i18n, and slashfmt's TOML, JSON and YAML.
#[derive(Parser)]
#[command(
    name = "slashfmt",
    version,
    after_help = "\
Examples:
  slashfmt check i18n                      every fault and notice, with excerpts
  slashfmt status i18n                     how far each language is
  slashfmt show i18n copied --locale ru    every form of one message
  slashfmt sync                            note what is translated, to find stale texts later
  slashfmt add fr                          start a language"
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
    Sync(SyncCommand),
    Accept(Accept),
    Add(Add),
    Rename(Rename),
    /// Write the .pot of a gettext catalog from the calls in the code
    Extract(EditFlags),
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
    pub folder: FolderArgument,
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
    pub folder: FolderArgument,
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
#[command(override_usage = "slashfmt show [OPTIONS] [FOLDER] <KEY> [NAME=VALUE]...")]
#[command(after_help = "\
Exit status: 0, or 1 if the message or its file has a fault, or 2 if it could not be shown.

Examples:
  slashfmt show i18n copied --locale ru
  slashfmt show i18n copied --locale ru items=21 from=a to=b")]
pub struct Show {
    /// The message's key or msgid, and values for its placeholders; a numbered one is written 1=VALUE
    #[arg(value_name = "KEY", required = true, help_heading = None)]
    pub words: Vec<OsString>,
    /// The folder of translation files, which may also stand before the key [default: those of the catalog! calls]
    #[arg(long, help_heading = None)]
    pub folder: Option<PathBuf>,
    #[command(flatten)]
    pub catalog: CatalogFlags,
    /// The locale [default: the source]
    #[arg(long, help_heading = None)]
    pub locale: Option<String>,
    /// The msgctxt of a gettext message
    #[arg(long, help_heading = None)]
    pub context: Option<String>,
}

// The commands that only read take their folder in either way.
#[derive(Args)]
pub struct FolderArgument {
    /// The folder of translation files [default: those of the catalog! calls here and below]
    #[arg(help_heading = None)]
    folder: Option<PathBuf>,
    #[arg(long = "folder", value_name = "FOLDER", conflicts_with = "folder", hide = true)]
    flag: Option<PathBuf>,
}

impl FolderArgument {
    pub fn path(&self) -> Option<&Path> {
        self.folder.as_deref().or(self.flag.as_deref())
    }
}

/// Record which source text each translation was made from, in slashfmt.lock
#[derive(Args)]
pub struct SyncCommand {
    /// Also remove the translations of keys that the source lacks
    #[arg(long)]
    pub prune: bool,
    #[command(flatten)]
    pub edit: EditFlags,
}

/// Keep the stale translations of some keys, as after mending a typo in the source
#[derive(Args)]
pub struct Accept {
    /// The messages' keys
    #[arg(value_name = "KEY", required = true)]
    pub names: Vec<String>,
    /// Keep only those of these locales
    #[arg(long, value_name = "LOCALES", value_delimiter = ',')]
    pub only: Vec<String>,
    #[command(flatten)]
    pub edit: EditFlags,
}

/// Start a language: write its files, with every message untranslated
#[derive(Args)]
pub struct Add {
    /// Its tag, such as fr or pt-BR
    pub locale: String,
    #[command(flatten)]
    pub edit: EditFlags,
}

/// Rename a key in every locale, in references, in the lock and in the calls
#[derive(Args)]
pub struct Rename {
    /// The key of a message, of a table of messages, or of a Fluent term
    #[arg(allow_hyphen_values = true)]
    pub old: String,
    /// Its new key
    #[arg(allow_hyphen_values = true)]
    pub new: String,
    #[command(flatten)]
    pub edit: EditFlags,
}

// What every command that edits files takes.
#[derive(Args)]
pub struct EditFlags {
    /// The folder of translation files [default: that of the catalog! call here or below]
    #[arg(long)]
    pub folder: Option<PathBuf>,
    /// Change nothing: print the difference, and exit with 1 if there is one
    #[arg(long)]
    pub check: bool,
    #[command(flatten)]
    pub catalog: CatalogFlags,
}

// The options of `catalog!`.
#[derive(Args)]
#[command(next_help_heading = "How to read the files, in place of what catalog! says")]
pub struct CatalogFlags {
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

impl CatalogFlags {
    /// Each option that is given, and its value.
    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        let all = [
            ("source", &self.source),
            ("syntax", &self.syntax),
            ("unused", &self.unused),
            ("plurals", &self.plurals),
            ("missing", &self.missing),
            ("unknown", &self.unknown),
            ("html", &self.html),
            ("domain", &self.domain),
            ("keys", &self.keys),
        ];
        all.into_iter().filter_map(|(name, value)| Some((name, value.as_deref()?)))
    }
}
