//! Lists a folder, one line per entry, in the layout that `--format` gives.
//!
//! ```sh
//! cargo run --example ls -- --format '{path:<40} {size:>8.1}' src
//! ```

use std::error::Error;
use std::ffi::OsString;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use slashfmt::{Template, TemplateError, args, fmt_placeholders, template, write_placeholders};

const USAGE: &str = r"usage: ls [--format TEMPLATE] [FOLDER]

The template is printed for each entry, and `\t` is a tab. Its placeholders are:
  {path}  {name}  {kind}  {size} in kB  {bytes}
A placeholder may have a format, as in '{name:<30} {size:>8.1}'.";

const NAMES: &[&str] = &["path", "name", "kind", "size", "bytes"];

static DEFAULT: Template = template!("{kind:<6} {size:>10.1} kB  {name}", NAMES);

#[derive(Default)]
struct Entry {
    path: String,
    name: String,
    kind: &'static str,
    bytes: u64,
}

impl Entry {
    fn line(&self, template: &Template) -> Result<String, TemplateError> {
        template.format(&args![
            self.path,
            self.name,
            self.kind,
            self.bytes as f64 / 1000.0,
            self.bytes
        ])
    }
}

fn main() -> ExitCode {
    let (template, folder) = match options(env::args_os().skip(1)) {
        Ok(Some(options)) => options,
        Ok(None) => {
            return finish(write_placeholders!(io::stdout(), "{USAGE}\n").map_err(Into::into));
        }
        Err(message) => {
            eprintln!("error: {message}");
            return ExitCode::from(2);
        }
    };
    finish(list(&template, &folder))
}

/// A closed pipe is no failure.
fn finish(result: Result<(), Box<dyn Error>>) -> ExitCode {
    match result {
        Err(error) if error.downcast_ref().map(io::Error::kind) != Some(ErrorKind::BrokenPipe) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// The template and the folder, or `None` for `--help`.
fn options(
    mut args: impl Iterator<Item = OsString>,
) -> Result<Option<(Template, PathBuf)>, String> {
    let (mut template, mut folder) = (DEFAULT.clone(), None);
    while let Some(arg) = args.next() {
        match arg.to_str() {
            Some("--help" | "-h") => return Ok(None),
            Some("--format") => {
                let flag = args.next().and_then(|flag| flag.into_string().ok());
                template = parse_flag(&flag.ok_or("--format needs a template, in UTF-8")?)?;
            }
            Some(arg) if arg.starts_with("--format=") => {
                template = parse_flag(&arg["--format=".len()..])?
            }
            _ if folder.is_none() && !arg.as_encoded_bytes().starts_with(b"-") => {
                folder = Some(arg)
            }
            _ => return Err(fmt_placeholders!("unexpected argument {arg:?}\n{USAGE}")),
        }
    }
    Ok(Some((template, folder.unwrap_or(".".into()).into())))
}

/// Filling it once finds a spec that does not suit its value, before anything is printed.
fn parse_flag(flag: &str) -> Result<Template, String> {
    Template::parse_named(flag, NAMES)
        .and_then(|template| Entry::default().line(&template).map(|_| template))
        .map_err(|error| fmt_placeholders!("in --format, {error:#}"))
}

fn list(template: &Template, folder: &Path) -> Result<(), Box<dyn Error>> {
    let entries =
        read(folder).map_err(|error| fmt_placeholders!("can't list {folder:?}: {error}"))?;
    let mut out = BufWriter::new(io::stdout().lock());
    for entry in entries {
        write_placeholders!(out, "{}\n", entry.line(template)?)?;
    }
    Ok(out.flush()?)
}

fn read(folder: &Path) -> io::Result<Vec<Entry>> {
    // A file's name must not move the cursor, or pass for two entries.
    let shown = |path: &Path| path.to_string_lossy().replace(char::is_control, "?");
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let metadata = entry.metadata()?;
        let kind = match metadata.file_type() {
            kind if kind.is_dir() => "folder",
            kind if kind.is_symlink() => "link",
            _ => "file",
        };
        let (path, name) = (shown(&entry.path()), shown(entry.file_name().as_ref()));
        entries.push(Entry { path, name, kind, bytes: metadata.len() });
    }
    entries.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(entries)
}
