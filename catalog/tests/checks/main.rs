//! The reader and the checks, on folders that are kept in memory.

mod as_written;
mod dotnet;
mod files;
mod fluent;
mod fluent_limits;
mod limits;
mod listing;
mod macro_style;
mod ordinals;
mod packing;
mod plurals;
mod reading;
mod rust_i18n;
mod shapes;
mod toml_tables;
mod yaml;
mod yaml_limits;

use std::io;

use slashfmt_catalog::model::FolderLocale;
use slashfmt_catalog::{Error, Folder, FolderEntry, Member, Options, compile, functions};
use slashfmt_runtime::__private::Arg;
use slashfmt_runtime::__private::locale::{MessageTable, format_plural};

struct Memory<'a, T>(&'a [(&'a str, T)]);

impl<T: AsRef<[u8]>> Folder for Memory<'_, T> {
    fn label(&self) -> &str {
        "locales"
    }

    fn entries(&self) -> Result<Box<dyn Iterator<Item = FolderEntry> + '_>, String> {
        Ok(Box::new(
            self.0.iter().map(|(name, bytes)| FolderEntry::file(name, bytes.as_ref().len())),
        ))
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        let file = self.0.iter().find(|(other, _)| *other == name);
        file.map(|(_, bytes)| bytes.as_ref().to_vec()).ok_or(io::ErrorKind::NotFound.into())
    }
}

fn english() -> Options {
    Options { source: "en".to_owned(), ..Options::default() }
}

/// A catalog as functions.
#[derive(Debug)]
struct Packed {
    locales: Vec<FolderLocale>,
    members: Vec<Member>,
    warning: Option<String>,
}

fn run(files: &[(&str, impl AsRef<[u8]>)], options: &Options) -> Result<Packed, Vec<Error>> {
    let catalog = compile(&Memory(files), options)?;
    let members = functions(catalog.messages)?;
    Ok(Packed { locales: catalog.locales, members, warning: catalog.warning })
}

/// The first line of each error.
fn titles_with(files: &[(&str, impl AsRef<[u8]>)], options: &Options) -> Vec<String> {
    let errors = run(files, options).err().unwrap_or_default();
    errors.iter().map(|error| error.message.lines().next().unwrap().to_owned()).collect()
}

fn titles(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<String> {
    titles_with(files, &english())
}

/// `file:line:column` of each error.
fn places(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<String> {
    let place = |error: &Error| {
        Some(error.message.split_once("--> locales/")?.1.lines().next()?.to_owned())
    };
    run(files, &english()).unwrap_err().iter().filter_map(place).collect()
}

/// The first message of a catalog with one locale, with `<0>` for its first argument.
fn first_text(catalog: &Packed) -> String {
    let Member::Function(function) = &catalog.members[0] else { panic!("a module comes first") };
    if function.arity == 0 {
        return MessageTable(&function.table).body(0).as_str().to_owned();
    }
    let marks: Vec<String> = function.used.iter().map(|position| format!("<{position}>")).collect();
    let args: Vec<Arg<'_>> = marks.iter().map(|mark| Arg::Str(mark)).collect();
    format_plural(&function.table, 0, 2, &args)
}

/// `text` and a comment, in YAML or Fluent, that make a file of `size` bytes.
fn padded(text: &str, size: usize) -> String {
    format!("{text}# {}", "x".repeat(size - text.len() - "# ".len()))
}

const NONE: [&str; 0] = [];
