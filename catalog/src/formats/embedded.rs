//! The files that a program was compiled from.

use std::collections::BTreeSet;
use std::io;

use super::folder::Folder;

/// A folder in memory: each file's path from it, with `/` between the parts, and its bytes. The list
/// is sorted by path.
#[derive(Clone, Copy, Debug)]
pub struct EmbeddedFolder<'a>(pub &'a [(&'a str, &'a [u8])]);

impl EmbeddedFolder<'_> {
    /// The paths that start with `prefix`, without it.
    fn below(&self, prefix: &str) -> impl Iterator<Item = &str> {
        let first = self.0.partition_point(|(path, _)| *path < prefix);
        self.0[first..].iter().map_while(move |(path, _)| path.strip_prefix(prefix))
    }

    fn entries(&self, prefix: &str) -> Vec<String> {
        let names: BTreeSet<&str> =
            self.below(prefix).filter_map(|path| path.split('/').next()).collect();
        names.into_iter().map(str::to_owned).collect()
    }
}

impl Folder for EmbeddedFolder<'_> {
    fn label(&self) -> &str {
        ""
    }

    fn names(&self) -> Result<Vec<String>, String> {
        Ok(self.entries(""))
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        let index = self
            .0
            .binary_search_by_key(&name, |(path, _)| path)
            .map_err(|_| io::ErrorKind::NotFound)?;
        Ok(self.0[index].1.to_vec())
    }

    fn is_folder(&self, name: &str) -> bool {
        self.below(&format!("{name}/")).next().is_some()
    }

    fn names_in(&self, subfolder: &str) -> io::Result<Vec<String>> {
        Ok(self.entries(&format!("{subfolder}/")))
    }
}
