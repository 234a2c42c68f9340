//! The files that a program was compiled from.

use std::io;

use super::entries::{Folder, FolderEntry};

/// A folder in memory: each file's path from it, with `/` between the parts, and its bytes. The list
/// is sorted by path.
#[derive(Clone, Copy, Debug)]
pub struct EmbeddedFolder<'a>(pub &'a [(&'a str, &'a [u8])]);

impl Folder for EmbeddedFolder<'_> {
    fn label(&self) -> &str {
        ""
    }

    fn entries(&self) -> Result<Box<dyn Iterator<Item = FolderEntry> + '_>, String> {
        Ok(Box::new(self.0.iter().map(|(name, bytes)| FolderEntry::file(name, bytes.len()))))
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        let index = self
            .0
            .binary_search_by_key(&name, |(path, _)| path)
            .map_err(|_| io::ErrorKind::NotFound)?;
        Ok(self.0[index].1.to_vec())
    }
}
