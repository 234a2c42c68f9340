//! A catalog's folder as it was first read, and as it would be after some changes.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use slashfmt_catalog::{Disk, Folder, FolderEntry};

use super::draft::Draft;
use super::write::{Change, require_same};
use crate::error::{Error, shown};

pub struct Snapshot {
    disk: Disk,
    /// The files that have been read. One that is not there has `None`.
    files: RefCell<BTreeMap<String, Option<Vec<u8>>>>,
}

impl Snapshot {
    pub fn new(folder: &Path) -> Self {
        Self { disk: Disk::at(folder), files: RefCell::default() }
    }

    pub fn path_of(&self, name: &str) -> PathBuf {
        self.disk.path_of(name)
    }

    fn content(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        if let Some(known) = self.files.borrow().get(name) {
            return Ok(known.clone());
        }
        let bytes = match self.disk.read(name) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            result => Some(result?),
        };
        self.files.borrow_mut().insert(name.to_owned(), bytes.clone());
        Ok(bytes)
    }

    /// The file `name`, which need not be there yet.
    pub fn draft(&self, name: &str) -> Result<Draft, Error> {
        let path = self.path_of(name);
        let unreadable = |error: io::Error| {
            Error::new(&format!("can't read {}: {error}", shown(&path)), "mend that first")
        };
        Draft::new(&path, self.content(name).map_err(unreadable)?)
    }

    /// Fails if a file is no longer as it was read.
    pub fn require_current(&self) -> Result<(), Error> {
        self.files
            .borrow()
            .iter()
            .try_for_each(|(name, bytes)| require_same(&self.path_of(name), bytes.as_deref()))
    }
}

/// The folder with these changes, of which any may be outside it.
pub struct Changed<'a>(pub &'a Snapshot, pub &'a [Change]);

impl Folder for Changed<'_> {
    fn label(&self) -> &str {
        self.0.disk.label()
    }

    fn entries(&self) -> Result<Box<dyn Iterator<Item = FolderEntry> + '_>, String> {
        let new = self.1.iter().filter(|change| change.before.is_none()).filter_map(|change| {
            let parts = change
                .path
                .strip_prefix(self.0.path_of(""))
                .ok()?
                .iter()
                .map(|it| it.to_string_lossy());
            Some(FolderEntry::file(&parts.collect::<Vec<_>>().join("/"), change.after.len()))
        });
        Ok(Box::new(self.0.disk.entries()?.chain(new)))
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        let path = self.0.path_of(name);
        match self.1.iter().find(|change| change.path == path) {
            Some(change) => Ok(change.after.clone()),
            None => self.0.content(name)?.ok_or(ErrorKind::NotFound.into()),
        }
    }
}
