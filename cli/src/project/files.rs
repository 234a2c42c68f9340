//! The Rust files of a project, and the `catalog!` calls in them.

use std::cell::OnceCell;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ignore::WalkBuilder;
use proc_macro2::{TokenStream, TokenTree};
use slashfmt_catalog::model::Document;
use slashfmt_catalog::{Options, printable};

use super::tokens::{self, Invocation};
use crate::terminal::note;

/// A larger file is not one that a person wrote.
const MAX_BYTES: u64 = 16 << 20;

pub struct RustFile {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    pub document: Arc<Document>,
    /// The folder of its `Cargo.toml`.
    pub package: PathBuf,
    tokens: OnceCell<Option<TokenStream>>,
}

/// A call of `catalog!`.
#[derive(Clone)]
pub struct Declaration {
    pub folder: PathBuf,
    pub options: Options,
    pub macro_name: Option<String>,
    /// The name of the module that it stands in.
    pub module: String,
    pub file: PathBuf,
    pub package: PathBuf,
}

/// The Rust files below `root` that git does not ignore, sorted by path.
pub fn below(root: &Path) -> Vec<RustFile> {
    let mut walk = WalkBuilder::new(root);
    walk.require_git(false).sort_by_file_name(Ord::cmp);
    walk.filter_entry(|entry| {
        entry.file_name() != "node_modules" && !entry.path().join("CACHEDIR.TAG").exists()
    });
    let paths = walk.build().flatten().map(ignore::DirEntry::into_path);
    paths
        .filter(|path| path.extension().is_some_and(|it| it == "rs"))
        .filter_map(|path| RustFile::read(&path))
        .collect()
}

/// `path` without the `.` and the `name/..` that a call's folder may have, if it is still the same.
fn tidy(path: &Path) -> PathBuf {
    let mut short = PathBuf::new();
    for part in path.components().filter(|part| part.as_os_str() != ".") {
        if part.as_os_str() == ".." && short.file_name().is_some() {
            short.pop();
        } else {
            short.push(part);
        }
    }
    let short = if short.as_os_str().is_empty() { ".".into() } else { short };
    if fs::canonicalize(&short).ok() == fs::canonicalize(path).ok() {
        short
    } else {
        path.to_owned()
    }
}

/// The nearest folder at or above `start` that has a `Cargo.toml`.
pub fn package_of(start: &Path) -> Option<PathBuf> {
    let depth = fs::canonicalize(start).ok()?.components().count();
    let above = std::iter::successors(Some(start.to_owned()), |folder| Some(folder.join("..")));
    above.take(depth).find(|folder| folder.join("Cargo.toml").is_file()).map(|folder| tidy(&folder))
}

/// The name of the package in `folder`.
pub fn package_name(folder: &Path) -> Option<String> {
    let manifest = fs::read_to_string(folder.join("Cargo.toml")).ok()?;
    let manifest: toml::Table = manifest.parse().ok()?;
    Some(manifest.get("package")?.get("name")?.as_str()?.to_owned())
}

impl RustFile {
    fn read(path: &Path) -> Option<Self> {
        fs::metadata(path).ok().filter(|it| it.is_file() && it.len() <= MAX_BYTES)?;
        let (bytes, package, path) =
            (fs::read(path).ok()?, package_of(path.parent()?)?, tidy(path));
        let document =
            Document::new(&path.to_string_lossy(), &String::from_utf8_lossy(&bytes), |_, at| {
                at.clone()
            });
        Some(Self { path, bytes, document: Arc::new(document), package, tokens: OnceCell::new() })
    }

    /// Its tokens, if it has any of the `words`. One that is not Rust gets a note.
    pub fn tokens<'a>(&self, mut words: impl Iterator<Item = &'a str>) -> Option<&TokenStream> {
        words.find(|word| self.document.text.contains(word))?;
        let parse = || {
            let path = printable(&self.document.path);
            let say = |_| {
                note(&format!(
                    "note: `{path}` is not read, since a bracket or a quote in it is not closed"
                ))
            };
            self.document.text.parse().map_err(say).ok()
        };
        self.tokens.get_or_init(parse).as_ref()
    }

    /// Whether `tokens` has found that it is not Rust.
    pub fn is_broken(&self) -> bool {
        matches!(self.tokens.get(), Some(None))
    }

    pub fn declarations(&self) -> Vec<Declaration> {
        let calls =
            self.tokens(["catalog!"].into_iter()).map(tokens::invocations).unwrap_or_default();
        calls
            .into_iter()
            .filter(|call| call.name == "catalog")
            .filter_map(|call| self.declaration(call))
            .collect()
    }

    /// It is `None` for another library's macro of that name, which has no `source`.
    fn declaration(
        &self,
        Invocation { arguments, context, .. }: Invocation,
    ) -> Option<Declaration> {
        let folder = tokens::text(arguments[0].first()?)?.value;
        let (mut options, mut macro_name) = (Options::default(), None);
        for argument in &arguments[1..] {
            let [TokenTree::Ident(name), _, value] = &argument[..] else { continue };
            let value = tokens::text(value).map_or_else(|| value.to_string(), |text| text.value);
            if !options.set(&name.to_string(), &value) && name == "macro_name" {
                macro_name = Some(value);
            }
        }
        let named = if self.path.ends_with("mod.rs") { self.path.parent()? } else { &self.path };
        let module = context
            .module
            .unwrap_or_else(|| named.file_stem().unwrap_or_default().to_string_lossy().into());
        let (folder, file, package) =
            (tidy(&self.package.join(folder)), self.path.clone(), self.package.clone());
        (!options.source.is_empty()).then_some(Declaration {
            folder,
            options,
            macro_name,
            module,
            file,
            package,
        })
    }
}
