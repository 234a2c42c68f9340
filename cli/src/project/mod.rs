//! What a project's Rust code says about its catalogs.
//!
//! `files` finds the `catalog!` calls, and `calls` those of the macros that they define. Both go by
//! `tokens`, and so see the code of every platform.

mod calls;
mod files;
mod tokens;

use std::collections::HashMap;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

pub use calls::Call;
pub use files::{Declaration, RustFile, package_name, package_of};

pub struct Project {
    files: Vec<RustFile>,
    pub declarations: Vec<Declaration>,
}

impl Project {
    /// The code below `roots`, none of which holds another.
    pub fn scan(roots: &[PathBuf]) -> Self {
        let files: Vec<RustFile> = roots.iter().flat_map(|root| files::below(root)).collect();
        Self { declarations: files.iter().flat_map(RustFile::declarations).collect(), files }
    }

    /// The files that can use `catalog`: those of its package, and of any that depends on that and has
    /// no macro of the same name.
    pub fn users(&self, catalog: &Declaration) -> Vec<&RustFile> {
        let name = package_name(&catalog.package);
        let depends = |package: &Path| {
            let has_own = self
                .declarations
                .iter()
                .any(|it| it.package == package && it.macro_name == catalog.macro_name);
            let manifest = fs::read_to_string(package.join("Cargo.toml")).unwrap_or_default();
            let mut words = manifest.split(|c: char| !c.is_alphanumeric() && c != '-' && c != '_');
            !has_own && words.any(|word| Some(word) == name.as_deref())
        };
        let mut known = HashMap::from([(&catalog.package, true)]);
        self.files
            .iter()
            .filter(|file| *known.entry(&file.package).or_insert_with(|| depends(&file.package)))
            .collect()
    }

    pub fn calls(&self, catalog: &Declaration) -> Vec<Call<'_>> {
        catalog
            .macro_name
            .as_ref()
            .map(|name| calls::calls(&self.users(catalog), name))
            .unwrap_or_default()
    }

    /// The other catalogs of the package whose macro has the same name, so that a call may be theirs.
    pub fn namesakes<'a>(
        &'a self,
        catalog: &'a Declaration,
    ) -> impl Iterator<Item = &'a Declaration> {
        self.declarations.iter().filter(|it| {
            it.package == catalog.package
                && it.macro_name == catalog.macro_name
                && !it.reads_like(catalog)
        })
    }

    /// Where the function or module `path` of `catalog` is named, after the name of the catalog's module.
    pub fn paths(&self, catalog: &Declaration, path: &[String]) -> Vec<(&RustFile, Range<usize>)> {
        let words: Vec<&String> = [&catalog.module].into_iter().chain(path).collect();
        let mut found = Vec::new();
        for file in self.users(catalog) {
            let Some(stream) = file.tokens(path.last().map(String::as_str).into_iter()) else {
                continue;
            };
            tokens::each_list(stream, &mut |list, _| {
                for window in list.windows(3 * words.len() - 2) {
                    let fits = |(at, token): (usize, _)| {
                        if at % 3 == 0 {
                            tokens::is_word(token, words[at / 3])
                        } else {
                            tokens::is_sign(token, ':')
                        }
                    };
                    if window.iter().enumerate().all(fits) {
                        let [first, last] = [&window[3], &window[window.len() - 1]]
                            .map(|it| it.span().byte_range());
                        found.push((file, first.start..last.end));
                    }
                }
            });
        }
        found
    }
}

impl Declaration {
    /// Whether both read the same files in the same way.
    pub fn reads_like(&self, other: &Self) -> bool {
        self.folder == other.folder && self.options.encode() == other.options.encode()
    }
}
