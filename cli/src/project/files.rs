//! The Rust files of a project, and the `catalog!` calls in them.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use ignore::WalkBuilder;
use proc_macro2::{TokenStream, TokenTree};
use slashfmt_catalog::model::Document;
use slashfmt_catalog::{Options, printable};

use super::package::{Package, package_of};
use super::tokens::{self, Invocation};
use crate::terminal::note;

/// A larger file is not one that a person wrote.
const MAX_BYTES: u64 = 16 << 20;

pub struct RustFile {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    pub document: Arc<Document>,
    pub package: Rc<Package>,
    tokens: OnceCell<Option<TokenStream>>,
    /// For each word that a `use` takes from another crate, that crate's package.
    imports: OnceCell<HashMap<String, String>>,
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
    pub package: Rc<Package>,
}

/// The Rust files below the absolute path `root` that git does not ignore, sorted by path.
pub fn below(root: &Path) -> Vec<RustFile> {
    let mut walk = WalkBuilder::new(root);
    walk.require_git(false).sort_by_file_name(Ord::cmp);
    walk.filter_entry(|entry| {
        let is_folder = entry.file_type().is_some_and(|it| it.is_dir());
        !is_folder
            || (entry.file_name() != "node_modules" && !entry.path().join("CACHEDIR.TAG").exists())
    });
    let paths = walk.build().flatten().map(ignore::DirEntry::into_path);
    let mut packages = HashMap::new();
    let read = |path: PathBuf| {
        let folder = package_of(path.parent()?)?.to_owned();
        let package = packages
            .entry(folder)
            .or_insert_with_key(|folder| Rc::new(Package::read(&from_here(folder))));
        RustFile::read(from_here(&path), package.clone())
    };
    paths.filter(|path| path.extension().is_some_and(|it| it == "rs")).filter_map(read).collect()
}

/// The way from the working directory to an absolute `path` whose folders are no links.
fn from_here(path: &Path) -> PathBuf {
    let way = fs::canonicalize(".").ok().and_then(|here| pathdiff::diff_paths(path, here));
    way.map_or_else(
        || path.to_owned(),
        |way| if way.as_os_str().is_empty() { ".".into() } else { way },
    )
}

impl RustFile {
    fn read(path: PathBuf, package: Rc<Package>) -> Option<Self> {
        fs::metadata(&path).ok().filter(|it| it.is_file() && it.len() <= MAX_BYTES)?;
        let bytes = fs::read(&path).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        let document = Arc::new(Document::new(&path.to_string_lossy(), &text, |_, at| at.clone()));
        Some(Self {
            path,
            bytes,
            document,
            package,
            tokens: OnceCell::new(),
            imports: OnceCell::new(),
        })
    }

    /// The package that a path with this `first` word leads into, if the path or a `use` names one.
    pub fn origin(&self, first: &str) -> Option<&String> {
        let imports = self.imports.get_or_init(|| {
            let all =
                self.tokens.get().and_then(Option::as_ref).map(tokens::imports).unwrap_or_default();
            let foreign = |(word, root)| Some((word, self.package.crates.get(&root)?.clone()));
            all.into_iter().filter_map(foreign).collect()
        });
        imports.get(first).or(self.package.crates.get(first))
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
            (self.package.folder.join(folder), self.path.clone(), self.package.clone());
        let folder = fs::canonicalize(&folder).map_or(folder, |real| from_here(&real));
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
