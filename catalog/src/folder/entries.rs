//! Where a catalog's files come from.

use std::io;

/// A folder of translation files. Tests and fuzzers keep one in memory.
pub trait Folder {
    /// The folder's path as the user wrote it. Errors show this, so they are the same on any
    /// machine.
    fn label(&self) -> &str;

    /// The files and folders below it. Those that are hidden may be left out.
    ///
    /// # Errors
    ///
    /// A complete error message that says why the folder itself can't be listed.
    fn entries(&self) -> Result<Box<dyn Iterator<Item = FolderEntry> + '_>, String>;

    /// The bytes of one file.
    ///
    /// # Errors
    ///
    /// If it can't be read, or is not worth reading: `FileTooLarge`.
    fn read(&self, name: &str) -> io::Result<Vec<u8>>;
}

/// Something below a [`Folder`].
#[derive(Debug)]
pub struct FolderEntry {
    /// Its path from the folder, with `/` on every system.
    pub name: String,
    /// The size of a file, `None` for a folder, or why it can't be read.
    pub size: io::Result<Option<u64>>,
}

impl FolderEntry {
    /// A file of `size` bytes.
    #[must_use]
    pub fn file(name: &str, size: usize) -> Self {
        Self { name: name.to_owned(), size: Ok(Some(size as u64)) }
    }
}
