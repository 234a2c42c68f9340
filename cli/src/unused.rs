//! `--used-in`: the keys that no file of the program names.
//!
//! It errs toward "used": a key counts if it stands between any two quotes, in a comment too.

use std::collections::HashSet;
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use slashfmt_catalog::model::{Catalog, Code, Finding, Signature};
use slashfmt_catalog::{quoted, rust_name};
use walkdir::{DirEntry, WalkDir};

use crate::error::{Error, require_folder};

/// A larger file is not source code.
const MAX_BYTES: u64 = 16 << 20;

/// What the files name.
#[derive(Default)]
struct Mentions {
    strings: HashSet<String>,
    /// What follows `::`, as a call of the function style does.
    functions: HashSet<String>,
}

/// A notice for each unused key. The catalog's own `folder` is passed over.
pub fn keys(catalog: &Catalog, sources: &[PathBuf], folder: &Path) -> Result<Vec<Finding>, Error> {
    let (mut named, own) = (Mentions::default(), fs::canonicalize(folder).ok());

    sources
        .iter()
        .filter(|source| !source.is_file())
        .try_for_each(|source| require_folder(source))?;
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().as_encoded_bytes();
        let is_built = name.starts_with(b".") || name == b"target" || name == b"node_modules";
        let is_own = entry.file_type().is_dir() && fs::canonicalize(entry.path()).ok() == own;
        !is_own && (entry.depth() == 0 || !is_built)
    };
    for entry in
        sources.iter().flat_map(|source| WalkDir::new(source).into_iter().filter_entry(is_wanted))
    {
        let path =
            entry.map_err(|error| unreadable(error.path().unwrap_or(folder), &error))?.into_path();
        // A link to a file is followed, and one to a folder is not.
        if fs::metadata(&path).is_ok_and(|it| it.is_file() && it.len() <= MAX_BYTES) {
            let bytes = fs::read(&path).map_err(|error| unreadable(&path, &error))?;
            named.add(&String::from_utf8_lossy(&bytes));
        }
    }
    let referenced: HashSet<&str> = catalog.signatures.iter().flat_map(references).collect();
    let source = catalog.locales[catalog.source].tag.to_string();
    let unused = catalog
        .signatures
        .iter()
        .filter(|signature| !named.has(&signature.key) && !referenced.contains(&*signature.key));
    Ok(unused.map(|signature| notice(signature, &source)).collect())
}

/// The words of a Fluent message that may refer to other messages.
fn references(signature: &Signature) -> impl Iterator<Item = &str> {
    let is_fluent = signature.document.path.to_ascii_lowercase().ends_with(".ftl");
    let placeables = signature.message.written.split('{').skip(1).filter(move |_| is_fluent);
    placeables.filter_map(|inside| Some(inside.split_once('}')?.0.trim()))
}

fn unreadable(path: &Path, error: &dyn Display) -> Error {
    let title = format!("can't read {}: {error}", quoted(&path.to_string_lossy()));
    Error::new(&title, "keys that only it names would be reported as unused")
}

fn notice(signature: &Signature, source: &str) -> Finding {
    let message = format!("no source file names `{}`", signature.label());
    let help = "remove it from every locale, unless the program puts the key together as it runs";
    Finding {
        file: Some(signature.document.path.as_str().into()),
        document: Some(signature.document.clone()),
        locale: Some(source.into()),
        key: Some(signature.key.clone()),
        ..Finding::new(Code::UnusedKey, message, signature.span, help).fault_if(false)
    }
}

impl Mentions {
    fn add(&mut self, text: &str) {
        for quote in ['"', '\''] {
            self.strings.extend(text.split(quote).skip(1).map(str::to_owned));
        }
        self.strings.extend(escaped_strings(text));
        let name = |rest: &str| {
            rest.trim_start_matches("r#")
                .chars()
                .take_while(|&c| c.is_alphanumeric() || c == '_')
                .collect()
        };
        self.functions.extend(text.split("::").skip(1).map(name));
        // A raw string may hold quotes.
        self.strings.extend(
            text.split("#\"").skip(1).filter_map(|rest| Some(rest.split_once("\"#")?.0.to_owned())),
        );
    }

    fn has(&self, key: &str) -> bool {
        // A call has the context and the two msgids of gettext in strings of their own.
        if key.contains(['\0', '\u{4}']) {
            return key.split(['\0', '\u{4}']).all(|part| self.strings.contains(part));
        }
        let (parent, last) = key.rsplit_once('.').unwrap_or(("", key));
        // `t!("id", "attribute")` names a key in two strings.
        self.strings.contains(key)
            || (self.strings.contains(parent) && self.strings.contains(last) && !parent.is_empty())
            || rust_name(last).is_ok_and(|name| self.functions.contains(&name))
    }
}

/// The text between each two double quotes that have no backslash, with Rust's usual escapes resolved.
fn escaped_strings(text: &str) -> Vec<String> {
    let (mut strings, mut current, mut chars) = (Vec::new(), String::new(), text.chars());
    while let Some(c) = chars.next() {
        match (c, if c == '\\' { chars.next() } else { None }) {
            ('"', _) => strings.push(std::mem::take(&mut current)),
            (_, Some('n')) => current.push('\n'),
            (_, Some('t')) => current.push('\t'),
            (_, Some('\n' | '\r')) => chars = chars.as_str().trim_ascii_start().chars(),
            (_, escaped) => current.push(escaped.unwrap_or(c)),
        }
    }
    strings
}
