//! What a project's Rust code says about its catalogs.
//!
//! `files` finds the `catalog!` calls, and `calls` those of the macros that they define. Both go by
//! `tokens`, and so see the code of every platform.

mod calls;
mod files;
mod package;
mod tokens;

use std::ops::Range;
use std::path::Path;

use self::package::Package;
use crate::error::{Error, shown};

pub use calls::Call;
pub use files::{Declaration, RustFile};
pub use package::{package_of, workspace_of};

pub struct Project {
    files: Vec<RustFile>,
    pub declarations: Vec<Declaration>,
}

impl Project {
    /// The code below the absolute paths `roots`, none of which holds another.
    pub fn scan(roots: &[&Path]) -> Self {
        let files: Vec<RustFile> = roots.iter().flat_map(|root| files::below(root)).collect();
        Self { declarations: files.iter().flat_map(RustFile::declarations).collect(), files }
    }

    /// The files that can use `catalog`: those of its package, and of any that depends on that.
    fn users(&self, catalog: &Declaration) -> Vec<&RustFile> {
        let Package { folder, name, .. } = &*catalog.package;
        let is_user = |it: &Package| {
            it.folder == *folder || it.crates.values().any(|used| Some(used) == name.as_ref())
        };
        self.files.iter().filter(|file| is_user(&file.package)).collect()
    }

    /// Fails if a file in which `calls` or `paths` has looked is not Rust.
    pub fn require_readable(&self, catalog: &Declaration) -> Result<(), Error> {
        let Some(file) = self.users(catalog).into_iter().find(|it| it.is_broken()) else {
            return Ok(());
        };
        let summary = format!("{} may have calls, but can't be read", shown(&file.path));
        Err(Error::new(&summary, "nothing was changed; mend it first"))
    }

    /// Whether a path that starts with `first` may lead to `catalog`. One that names no crate leads to the
    /// file's own package, if that has a catalog with the same name.
    fn leads_to(&self, catalog: &Declaration, file: &RustFile, first: &str) -> bool {
        let is_nearer = |it: &Declaration| {
            it.package.folder == file.package.folder && it.name() == catalog.name()
        };
        match file.origin(first) {
            Some(package) => Some(package) == catalog.package.name.as_ref(),
            None => {
                file.package.folder == catalog.package.folder
                    || !self.declarations.iter().any(is_nearer)
            }
        }
    }

    pub fn calls(&self, catalog: &Declaration) -> Vec<Call<'_>> {
        let Some(name) = &catalog.macro_name else { return Vec::new() };
        calls::calls(&self.users(catalog), name, &|file, first| self.leads_to(catalog, file, first))
    }

    /// The other catalogs of the package whose macro or module has the same name, so that a call may be theirs.
    pub fn namesakes<'a>(
        &'a self,
        catalog: &'a Declaration,
    ) -> impl Iterator<Item = &'a Declaration> {
        self.declarations.iter().filter(|it| {
            it.package.folder == catalog.package.folder
                && it.name() == catalog.name()
                && !it.reads_like(catalog)
        })
    }

    /// Where the function or module `path` of `catalog` is named, after the name of the catalog's module,
    /// and whether it is imported there.
    pub fn paths(
        &self,
        catalog: &Declaration,
        path: &[String],
    ) -> Vec<(&RustFile, Range<usize>, bool)> {
        let words: Vec<&String> = [&catalog.module].into_iter().chain(path).collect();
        let mut found = Vec::new();
        for file in self.users(catalog) {
            let Some(stream) = file.tokens(path.last().map(String::as_str).into_iter()) else {
                continue;
            };
            tokens::each_list(stream, &mut |list, _| {
                for (at, window) in list.windows(3 * words.len() - 2).enumerate() {
                    let fits = |(at, token): (usize, _)| {
                        if at % 3 == 0 {
                            tokens::is_word(token, words[at / 3])
                        } else {
                            tokens::is_sign(token, ':')
                        }
                    };
                    if !window.iter().enumerate().all(fits) {
                        continue;
                    }
                    let (before, path) = list.split_at(tokens::path_start(list, at));
                    let is_import = before.last().is_some_and(|it| tokens::is_word(it, "use"))
                        && list.get(at + window.len()).is_some_and(|it| tokens::is_sign(it, ';'));
                    let [first, last] =
                        [&window[3], &window[window.len() - 1]].map(|it| it.span().byte_range());
                    if self.leads_to(catalog, file, &path[0].to_string()) {
                        found.push((file, first.start..last.end, is_import));
                    }
                }
            });
        }
        found
    }
}

impl Declaration {
    /// What its calls name: its macro, or else its module.
    fn name(&self) -> (bool, &String) {
        (self.macro_name.is_some(), self.macro_name.as_ref().unwrap_or(&self.module))
    }

    /// Whether both read the same files in the same way.
    pub fn reads_like(&self, other: &Self) -> bool {
        self.folder == other.folder && self.options.encode() == other.options.encode()
    }
}
